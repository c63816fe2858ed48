"""Problem files: loading any format, and saving edits to `.rte` files."""

import hashlib
import os
import shutil
import threading
from pathlib import Path

from engine.errors import EngineError
from engine.formats import read_examples, rte
from engine.formats.text import decode
from server import protocol
from server.user_files import ordinary_file, read_bytes

_SAVING = threading.Lock()


def _editable(path: Path) -> bool:
    return path.suffix.lower() == ".rte"


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _describe(path: Path, data: bytes) -> protocol.ProblemFile:
    document = rte.parse(decode(data, str(path)))
    problems = tuple(document.problems(str(path)))
    shared = tuple(entry.text for entry in document.axioms)
    return protocol.ProblemFile(str(path), problems, shared, True, _digest(data))


def load(params: protocol.FileParams) -> protocol.ProblemFile:
    path = ordinary_file(params.path)
    if _editable(path):
        return _describe(path, read_bytes(path))
    examples = list(read_examples(path))
    if flaw := next((example.flaw for example in examples if example.flaw), None):
        raise EngineError("input", flaw)
    problems = tuple(example.problem for example in examples)
    two_way = any(example.binary for example in examples)
    return protocol.ProblemFile(str(path), problems, (), False, "", two_way)


def save(params: protocol.SaveParams) -> protocol.ProblemFile:
    path = ordinary_file(params.path)
    if not _editable(path):
        raise EngineError("input", f"{path}: only .rte files can be saved")
    with _SAVING:
        text = decode(_expected_content(path, params.digest), str(path))
        for edit in params.edits:
            if edit.index is None:
                text = rte.append_problem(text, edit.problem)
            else:
                text = rte.replace_problem(text, edit.index, edit.problem)
        data = text.encode()
        saved = _describe(path, data)  # Never write what would not open again.
        try:
            _replace(path.resolve(), data, params.digest)
        except OSError as error:
            raise EngineError("input", f"{path}: {error.strerror}; nothing was written") from None
    return saved


def _expected_content(path: Path, digest: str | None) -> bytes:
    data = read_bytes(path) if path.exists() else None
    if digest != (None if data is None else _digest(data)):
        cause = "has changed since it was read" if digest else "exists already"
        raise EngineError("changed", f"{path} {cause}; nothing was written")
    return data or b""


def _replace(path: Path, data: bytes, digest: str | None) -> None:
    draft = path.with_name(f".{os.urandom(6).hex()}.rte.tmp")
    try:
        with draft.open("xb") as file:
            if digest:
                path.open("r+b").close()  # A rename would ignore that the file is read-only.
                shutil.copymode(path, draft)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _expected_content(path, digest)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
