"""Word vectors, mapped from the array that `vector_install` saved."""

import sqlite3
import threading
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from engine.resources import vectors_folder

ARRAY = "vectors.npy"
"""One row of length 1 for each vector."""
WORDS = "words.sqlite"


class WordVectors:
    """Any thread may call it. Words are matched in lower case."""

    def __init__(self, folder: Path) -> None:
        self._vectors = np.asarray(np.load(folder / ARRAY, mmap_mode="r"))
        self._words = sqlite3.connect(
            f"{(folder / WORDS).as_uri()}?immutable=1", uri=True, check_same_thread=False
        )
        self._lock = threading.Lock()
        self._row = lru_cache(1 << 16)(self._read_row)

    def similarity(self, a: str, b: str) -> float | None:
        """The cosine of two words' vectors, or None if either has none."""
        first, second = self._row(a), self._row(b)
        if first is None or second is None:
            return None
        return min(float(self._vectors[first] @ self._vectors[second]), 1.0)

    def matrix(self, words: Iterable[str]) -> NDArray[np.float32]:
        """A row for each word that has a vector."""
        return self._vectors[[row for row in map(self._row, words) if row is not None]]

    def _read_row(self, word: str) -> int | None:
        with self._lock:
            query = "SELECT row FROM words WHERE word = ?"
            found = self._words.execute(query, (word.lower(),)).fetchone()
        return found[0] if found else None


def open_vectors() -> WordVectors | None:
    """The installed vectors, if any."""
    folder = vectors_folder()
    return WordVectors(folder) if folder.exists() else None
