"""Paraphrases from a PPDB pack or a plain list of pairs, kept in the user's cache."""

import gzip
import re
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path

from engine.errors import EngineError
from engine.resources import cache_folder
from engine.resources.store import Report, install

LONGEST = 4
"""Words in a phrase that is replaced."""
_FILE = "pairs.sqlite"


def _folder() -> Path:
    return cache_folder() / "paraphrases"


def _pairs(lines: Iterable[str]) -> Iterator[tuple[str, str]]:
    """PPDB lists each direction by itself. A pair in a plain list goes both ways."""
    for line in map(str.lower, lines):
        if "|||" in line:
            cells = [cell.strip() for cell in line.split("|||")[1:3]]
            if len(cells) == 2 and "[" not in "".join(cells):
                yield cells[0], cells[1]
        else:
            cells = re.split(r"\s*[\t,;]\s*", line.strip())
            cells = cells if len(cells) > 1 else line.split()
            if len(cells) == 2:
                yield from ((cells[0], cells[1]), (cells[1], cells[0]))


def install_paraphrases(path: Path, report: Report) -> None:
    def fill(folder: Path) -> None:
        report(f"Reading {path.name}", None)
        opener = gzip.open if path.suffix == ".gz" else open
        with (
            opener(path, "rt", encoding="utf-8-sig", errors="replace") as lines,
            closing(sqlite3.connect(folder / _FILE)) as database,
            database,
        ):
            database.execute("CREATE TABLE pairs (phrase, other, PRIMARY KEY (phrase, other))")
            added = database.executemany("INSERT OR IGNORE INTO pairs VALUES (?, ?)", _pairs(lines))
            if added.rowcount < 1:
                raise EngineError("input", f"{path} has no PPDB rules and no pairs of words.")

    install(_folder(), fill, report, replace=True)


def rephrasings(first: str, second: str) -> Iterator[tuple[str, str, str]]:
    """`first` with a phrase replaced by words that only `second` has; and the two phrases."""
    if not _folder().exists():
        return
    words = list(re.finditer(r"\w+", first))
    own, wanted = (set(re.findall(r"\w+", text.lower())) for text in (first, second))
    with closing(sqlite3.connect(f"{(_folder() / _FILE).as_uri()}?immutable=1", uri=True)) as pairs:
        for place, opening in enumerate(words):
            for closing_word in words[place : place + LONGEST]:
                start, end = opening.start(), closing_word.end()
                phrase = first[start:end].lower()
                query = "SELECT other FROM pairs WHERE phrase = ?"
                for (other,) in pairs.execute(query, (phrase,)).fetchall():
                    if other and set(other.split()) <= wanted - own:
                        yield first[:start] + other + first[end:], phrase, other
