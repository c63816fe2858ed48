"""From a path to bytes, and from bytes to text, for every format."""

import gzip
import io
import shutil
import sys
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, BinaryIO, TextIO, cast

import ftfy

from engine.errors import EngineError

STANDARD_INPUT = "-"

_SAMPLE_BYTES = 1 << 22


def name_of(path: Path) -> str:
    return "standard input" if str(path) == STANDARD_INPUT else str(path)


def decode(data: bytes, name: str) -> str:
    """Reads UTF-8, UTF-16 or Windows-1252. Line ends stay as they are."""
    with _failures(name):
        return ftfy.guess_bytes(data)[0].removeprefix("\ufeff")


@contextmanager
def open_bytes(path: Path) -> Iterator[IO[bytes]]:
    """A file that can be read more than once, even if it is gzipped or comes through a pipe."""
    with _failures(name_of(path)), ExitStack() as stack:
        piped = str(path) == STANDARD_INPUT
        file: IO[bytes] = sys.stdin.buffer if piped else stack.enter_context(path.open("rb"))
        if piped or not file.seekable():
            pipe, file = file, stack.enter_context(tempfile.TemporaryFile())
            shutil.copyfileobj(pipe, file)
            file.seek(0)
        magic = file.read(2)
        file.seek(0)
        if magic == b"\x1f\x8b":
            file = cast(IO[bytes], stack.enter_context(gzip.GzipFile(fileobj=file, mode="rb")))
        yield file


@contextmanager
def as_text(file: IO[bytes], name: str) -> Iterator[TextIO]:
    """The whole of `file` as `decode` would read it, with every line end as "\\n"."""
    with _failures(name):
        file.seek(0)
        sample = file.read(_SAMPLE_BYTES) + file.readline(_SAMPLE_BYTES)
        # UTF-16 has its line end in half a character.
        encoding = ftfy.guess_bytes(sample + b" " * (len(sample) % 2))[1]
        file.seek(0)
        text = io.TextIOWrapper(
            cast(BinaryIO, file), {"utf-8": "utf-8-sig"}.get(encoding, encoding)
        )
        try:
            yield text
        finally:
            if not file.closed:
                text.detach()


@contextmanager
def open_lines(path: Path) -> Iterator[TextIO]:
    with open_bytes(path) as file, as_text(file, name_of(path)) as text:
        yield text


@contextmanager
def _failures(name: str) -> Iterator[None]:
    try:
        yield
    except UnicodeError as error:
        raise EngineError("input", f"{name}: {error}. Save the file as UTF-8.") from error
    except (OSError, EOFError, zlib.error) as error:
        raise EngineError(
            "input", f"{name}: {getattr(error, 'strerror', None) or error}"
        ) from error
