"""The output of `rte batch`: never another run's file, and able to go on after a kill.

While a run is unfinished, a hidden file beside the output holds a digest of its input and options.
"""

import fcntl
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, NamedTuple

from engine.errors import EngineError
from engine.formats import Example
from rtetui import result_rows


class Output(NamedTuple):
    file: IO[bytes]
    done: int
    """How many results it already has."""


@contextmanager
def open_results(
    path: Path, format: str, digest: str, examples: Iterable[Example], *, overwrite: bool
) -> Iterator[Output]:
    """Leaving the context without an exception marks the run as finished."""
    header = result_rows.header(format)
    if str(path) == "-":
        sys.stdout.buffer.write(header)
        yield Output(sys.stdout.buffer, 0)
    elif path.is_char_device() or path.is_fifo() or path.parts[:2] == ("/", "dev"):
        with path.open("ab") as stream:
            stream.write(header)
            yield Output(stream, 0)
    else:
        marker = path.with_name(f".{path.name}.unfinished")
        with _claim(path) as file:
            done, size = 0, 0
            if not overwrite and path.stat().st_size:
                if not marker.exists() or marker.read_text() != digest:
                    raise _taken(path, "is not an unfinished run of this same command")
                done, size = _whole_rows(path, format, examples)
            file.truncate(size)
            marker.write_text(digest)
            if not size:
                file.write(header)
            yield Output(file, done)
            file.flush()
            marker.unlink(missing_ok=True)


@contextmanager
def _claim(path: Path) -> Iterator[IO[bytes]]:
    try:
        file = path.open("ab")
    except OSError as error:
        raise EngineError("input", f"{path}: {error.strerror}") from error
    with file:
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise EngineError("input", f"Another run is writing {path}.") from None
        yield file


def _whole_rows(path: Path, format: str, examples: Iterable[Example]) -> tuple[int, int]:
    """How many rows are whole, and where they end. A kill can cut the last one short."""
    with path.open("rb") as file:
        header = result_rows.header(format)
        if file.read(len(header)) != header:
            raise _taken(path, "was changed after its run stopped")
        done, size, problems = 0, len(header), iter(examples)
        for line in file:
            if line.endswith(b"\n"):
                example = next(problems, None)
                if not (example and result_rows.answers(line, example.problem, format)):
                    raise _taken(path, "was changed after its run stopped")
                done, size = done + 1, size + len(line)
    return done, size


def _taken(path: Path, why: str) -> EngineError:
    return EngineError("input", f"{path} exists, and {why}. Name another, or add --overwrite.")
