"""Templates and axiom files as they are now, or as they last were when they were good."""

import os
import threading
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Generic, TypeVar

from engine.errors import EngineError
from engine.knowledge.axioms import read_axiom
from engine.results import Failure

T = TypeVar("T")

MOST_REMEMBERED = 64
MOST_BYTES = 64 << 20


class LastGood(Generic[T]):
    """Calls `load` each time, and falls back on its last success with the same files."""

    def __init__(self, load: Callable[[tuple[str, ...]], T]) -> None:
        self._load = load
        self._lock = threading.Lock()
        self._good: dict[tuple[str, ...], T] = {}

    def __call__(self, paths: tuple[str, ...], warn: Callable[[Failure], None] | None = None) -> T:
        try:
            loaded = self._load(paths)
        except EngineError as error:
            last = self._good.get(paths)
            if last is None or not all(map(os.path.exists, paths)):
                raise
            if warn:
                warn(error.failure)
            return last
        with self._lock:
            self._good.pop(paths, None)
            self._good[paths] = loaded
            if len(self._good) > MOST_REMEMBERED:
                del self._good[next(iter(self._good))]
        return loaded


def ordinary_file(path: str) -> Path:
    """Refuses what would mean something else, or block, in the daemon's process."""
    if not os.path.isabs(path) or "\0" in path:
        raise EngineError("input", f"{path}: the daemon needs an absolute path")
    if os.path.exists(path) and not (os.path.isfile(path) or os.path.isdir(path)):
        raise EngineError("input", f"{path}: not an ordinary file")
    return Path(path)


def read_bytes(path: Path) -> bytes:
    try:
        if path.stat().st_size > MOST_BYTES:
            raise EngineError("limit", f"{path}: larger than {MOST_BYTES >> 20} MB")
        return path.read_bytes()
    except OSError as error:
        raise EngineError("input", f"{path}: {error.strerror}") from None


def load_axioms(paths: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(formula for path in paths for formula in _formulas(read_bytes(Path(path)), path))


@lru_cache(MOST_REMEMBERED)
def _formulas(data: bytes, path: str) -> tuple[str, ...]:
    # These are slow to import, and most daemons never read an axiom file.
    from engine.formats import rte
    from engine.formats.text import decode

    entries = rte.parse_axioms(decode(data, path))
    for entry in entries:
        try:
            read_axiom(entry.text)
        except EngineError as error:
            span = error.failure.span
            column = entry.start + (span.start if span else 0)
            raise EngineError("axiom", f"{path}:{entry.line + 1}:{column + 1}: {error}") from None
    return tuple(entry.text for entry in entries)
