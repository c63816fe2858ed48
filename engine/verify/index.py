"""A folder's sentences in SQLite's full-text index, kept in the user's cache."""

import hashlib
import os
import re
import sqlite3
import unicodedata
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from engine.errors import EngineError
from engine.resources import cache_folder
from engine.verify.documents import files_in, sentences_in
from engine.watch import Watch

FORMAT = 1
"""In the file's name. An index holds nothing of its own, so a new format is simply built anew."""
_SCHEMA = """
PRAGMA journal_mode = WAL;
CREATE TABLE IF NOT EXISTS files (path PRIMARY KEY, stamp, first, last);
CREATE VIRTUAL TABLE IF NOT EXISTS sentences USING fts5(
    own, around, path UNINDEXED, passage UNINDEXED, line UNINDEXED, text UNINDEXED,
    tokenize = 'porter unicode61 remove_diacritics 2'
);
"""
_AROUND = 1.0
"""What a word of a neighbouring sentence counts for, beside 2 for one of the sentence's own."""
_MOST_TERMS = 48
STOP_WORDS = frozenset(
    re.findall(
        r"\w+",
        "a an the of in on at to for by with from and or is are was were "
        "be been has have had it its that this as s not no",
    )
)


class Hit(NamedTuple):
    place: int
    path: str
    passage: int
    line: int
    text: str
    score: float = 0.0


def terms(text: str) -> list[str]:
    """Words; and for Japanese, which has no spaces, each two characters in a row."""
    found: list[str] = []
    for latin, other in re.findall(
        r"([^\W_ぁ-鿿]+)|([ぁ-鿿]+)", unicodedata.normalize("NFKC", text).lower()
    ):
        found += [latin] if latin else [other[n : n + 2] for n in range(max(1, len(other) - 1))]
    return [term for term in found if term not in STOP_WORDS]


class Index:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def update(self, folder: Path, watch: Watch) -> None:
        """Reads only the files that have changed. All of that is kept, or none."""
        run = self._database.execute
        now = {}
        for path in files_in(folder):
            status = path.stat()
            now[os.fsencode(path.relative_to(folder))] = f"{status.st_mtime_ns} {status.st_size}"
        if now == dict(run("SELECT path, stamp FROM files")):
            return
        if watch.progress:
            watch.progress("indexing")
        with self._database:
            run("BEGIN IMMEDIATE")
            for name, stamp, first, last in run("SELECT * FROM files").fetchall():
                if now.get(name) == stamp:
                    del now[name]
                else:
                    run("DELETE FROM sentences WHERE rowid BETWEEN ? AND ?", (first, last))
                    run("DELETE FROM files WHERE path = ?", (name,))
            for name, stamp in now.items():
                if watch.cancelled and watch.cancelled():
                    raise EngineError("cancelled", "The indexing was cancelled.")
                self._add(folder, name, stamp)

    def _add(self, folder: Path, name: bytes, stamp: str) -> None:
        run = self._database.execute
        [first] = run("SELECT coalesce(max(last), 0) + 1 FROM files").fetchone()
        found = list(sentences_in(folder / os.fsdecode(name)))
        words = [" ".join(terms(text)) for _, _, text in found]
        for place, (passage, line, text) in enumerate(found):
            beside = [
                n for n in (place - 1, place + 1) if 0 <= n < len(found) and found[n][0] == passage
            ]
            row = (
                words[place],
                " ".join([words[n] for n in beside]),
                name.decode(errors="replace"),
                passage,
                line,
                text,
            )
            run(
                "INSERT INTO sentences (rowid, own, around, path, passage, line, text) "
                "VALUES (?, ?, ?, ?, ?, ?, ?)",
                (first + place, *row),
            )
        run("INSERT INTO files VALUES (?, ?, ?, ?)", (name, stamp, first, first + len(found) - 1))

    def is_empty(self) -> bool:
        return self._database.execute("SELECT 1 FROM sentences").fetchone() is None

    def search(self, words: list[str], count: int) -> list[Hit]:
        """By BM25. Each word is quoted, so none is read as query syntax."""
        query = " OR ".join(f'"{word}"' for word in list(dict.fromkeys(words))[:_MOST_TERMS])
        sql = (
            "SELECT rowid, path, passage, line, text, -rank FROM sentences "
            f"WHERE sentences MATCH ? AND rank MATCH 'bm25(2, {_AROUND})' ORDER BY rank LIMIT ?"
        )
        return [Hit(*row) for row in self._database.execute(sql, (query, count))] if query else []

    def window(self, hit: Hit) -> list[Hit]:
        """The sentence with its neighbours."""
        sql = "SELECT rowid, path, passage, line, text FROM sentences WHERE rowid BETWEEN ? AND ?"
        rows = (Hit(*row) for row in self._database.execute(sql, (hit.place - 1, hit.place + 1)))
        return [row for row in rows if (row.path, row.passage) == (hit.path, hit.passage)]


@contextmanager
def index_of(folder: Path, watch: Watch) -> Iterator[Index]:
    if not folder.is_dir():
        raise EngineError("input", f"There is no folder {folder}.")
    name = hashlib.sha256(os.fsencode(folder.resolve())).hexdigest()[:20]
    indexes = cache_folder() / "indexes"
    try:
        indexes.mkdir(mode=0o700, parents=True, exist_ok=True)  # they hold the user's text
        with closing(sqlite3.connect(indexes / f"{name}.{FORMAT}.sqlite", timeout=600)) as database:
            database.executescript(_SCHEMA)
            index = Index(database)
            index.update(folder, watch)
            if index.is_empty():
                raise EngineError("input", f"{folder} has no text in .txt, .md or .jsonl files.")
            yield index
    except (sqlite3.Error, OSError) as error:
        raise EngineError("resource", f"Cannot index {folder}: {error}") from None
