"""Converts word vectors to the form that `vectors` maps: spaCy's by default, or a user's."""

import sqlite3
import struct
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

import msgspec
import numpy as np
from numpy.typing import NDArray

from engine.errors import EngineError
from engine.knowledge.vectors import ARRAY, WORDS
from engine.resources import conda, vectors_folder
from engine.resources.store import Report, install

# Not 3.8.0, whose pruning gave "dog" and "cat" one vector, and "man" and "woman" a cosine of 0.16.
PACKAGE = conda.Package(
    "word vectors (37 MB)",
    "noarch/spacy-model-en_core_web_md-3.5.0-pyhd8ed1ab_0.conda",
    "6db2cd6708b30f05ebb1ca771bb0279cf72bce163cedb0f54b17c16c9b7076ce",
    56_000_000,
)
_VOCABULARY = "site-packages/en_core_web_md/en_core_web_md-3.5.0/vocab"


def install_default_vectors(report: Report, *, replace: bool = False) -> None:
    """Takes the vectors out of spaCy's medium English model, without spaCy."""

    def fill(folder: Path) -> None:
        conda.unpack(PACKAGE, folder.with_name("package"), report)
        report("Converting word vectors", None)
        vocabulary = folder.with_name("package") / _VOCABULARY
        rows = msgspec.msgpack.decode((vocabulary / "key2row").read_bytes(), type=dict[int, int])
        strings = msgspec.json.decode((vocabulary / "strings.json").read_bytes(), type=list[str])
        words = ((word, rows.get(_spacy_hash(word))) for word in strings)
        known = ((word, row) for word, row in words if row is not None)
        _save(folder, np.load(vocabulary / "vectors"), known)

    install(vectors_folder(), fill, report, replace=replace)


def install_vectors(path: Path, report: Report) -> None:
    """Replaces the vectors by a word2vec (text or `.bin`) or GloVe file, gzipped or not."""
    # gensim takes a second to import, and a first run has no use for it.
    from gensim.models import KeyedVectors
    from gensim.utils import open as open_compressed

    report(f"Reading {path}", None)
    try:
        with open_compressed(str(path.absolute()), "rb") as file:
            header = file.readline(1000).split()
        vectors = KeyedVectors.load_word2vec_format(
            str(path.absolute()),
            binary=".bin" in path.suffixes,
            no_header=not (len(header) == 2 and all(map(bytes.isdigit, header))),
            unicode_errors="replace",
        )
    except (OSError, ValueError, EOFError, TypeError) as error:
        raise EngineError("input", f"{path}: not a word2vec or GloVe file: {error}") from error
    if not vectors.vectors.size:
        raise EngineError("input", f"{path}: it holds no vectors.")
    words = vectors.key_to_index.items()
    install(
        vectors_folder(), lambda folder: _save(folder, vectors.vectors, words), report, replace=True
    )


def _save(folder: Path, vectors: NDArray[np.float32], words: Iterable[tuple[str, int]]) -> None:
    lengths = np.linalg.norm(vectors, axis=1, keepdims=True)
    np.save(folder / ARRAY, np.divide(vectors, lengths, out=vectors, where=lengths > 0))
    rows: dict[str, int] = {}
    for word, row in words:
        # "Paris" stands in for "paris", but "Dog" must not displace "dog".
        if lengths[row, 0] > 0 and (word.islower() or word.lower() not in rows):
            rows[word.lower()] = row
    with closing(sqlite3.connect(folder / WORDS)) as database, database:
        database.execute("CREATE TABLE words (word PRIMARY KEY, row) WITHOUT ROWID")
        database.executemany("INSERT INTO words VALUES (?, ?)", sorted(rows.items()))


def _spacy_hash(word: str) -> int:
    """MurmurHash64A with seed 1, by which spaCy keys its vectors."""
    factor, mask = 0xC6A4A7935BD1E995, (1 << 64) - 1
    data = word.encode()
    whole = len(data) // 8 * 8
    state = 1 ^ (len(data) * factor & mask)
    for (block,) in struct.iter_unpack("<Q", data[:whole]):
        block = block * factor & mask
        state = (state ^ ((block ^ block >> 47) * factor & mask)) * factor & mask
    if tail := data[whole:]:
        state = (state ^ int.from_bytes(tail, "little")) * factor & mask
    state = (state ^ state >> 47) * factor & mask
    return state ^ state >> 47
