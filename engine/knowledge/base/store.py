"""The user's knowledge base: one SQLite file, which each change rewrites in one transaction."""

import gzip
import re
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import IO, cast
from urllib.parse import unquote

from engine.errors import EngineError
from engine.resources import cache_folder

FORMAT = 1
Triple = tuple[str, str, str]
_SCHEMA = f"""
CREATE TABLE IF NOT EXISTS facts (
    subject, relation, object, PRIMARY KEY (subject, relation, object)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS rules (line);
CREATE TABLE IF NOT EXISTS alike (predicate, other, similarity);
CREATE INDEX IF NOT EXISTS by_predicate ON alike (predicate);
PRAGMA user_version = {FORMAT};
"""
_MOST_FACTS = 200


def path() -> Path:
    return cache_folder() / "knowledge.sqlite"


@contextmanager
def opened() -> Iterator[sqlite3.Connection]:
    """Commits at the end. After an error or a kill, nothing has changed."""
    path().parent.mkdir(parents=True, exist_ok=True)
    try:
        with closing(sqlite3.connect(path(), timeout=120)) as database:
            [version] = database.execute("PRAGMA user_version").fetchone()
            if version > FORMAT:
                raise EngineError("resource", f"{path()} is from a later release.")
            if not version:
                database.execute("PRAGMA journal_mode = WAL")
                database.executescript(_SCHEMA)
            with database:
                yield database
    except sqlite3.Error as error:
        raise EngineError("resource", f"The knowledge base {path()} failed: {error}") from None


def local_name(term: str) -> str:
    """`<http://example.org/Ayrton_Senna>` as `Ayrton_Senna`."""
    name = term.strip().removeprefix("<").removesuffix(">").strip('"')
    return unquote(re.split("[/#]", name.rstrip("/"))[-1]) if "://" in name else name


def _triple(subject: str, relation: str, thing: str) -> Triple:
    subject, thing = (local_name(one).lower().replace(" ", "_") for one in (subject, thing))
    return subject, local_name(relation), thing


def read_triples(file: Path) -> Iterator[Triple]:
    """From N-Triples (.nt), Turtle (.ttl), or else YAGO's tab-separated lines; gzipped or not."""
    zipped = file.suffix.lower() == ".gz"
    kind = (file.with_suffix("") if zipped else file).suffix.lower()
    opener = gzip.open if zipped else open
    try:
        if kind in (".nt", ".ttl"):
            import pyoxigraph

            with opener(file, "rb") as data:
                for quad in pyoxigraph.parse(
                    cast(IO[bytes], data),
                    pyoxigraph.RdfFormat.TURTLE,
                    base_iri="http://kb/",
                    lenient=True,
                ):
                    yield _triple(*(getattr(term, "value", "") for term in quad.triple))
        else:
            with opener(file, "rt", encoding="utf-8-sig") as lines:
                yield from _tabular(lines, file)
    except (OSError, EOFError, SyntaxError, UnicodeError) as error:
        raise EngineError("input", f"{file}: {error}") from None


def _tabular(lines: Iterable[str], file: Path) -> Iterator[Triple]:
    for number, line in enumerate(lines, 1):
        if not line.strip() or line.startswith(("#", "@")):
            continue
        cells = re.sub(r'(?<=[>"\s])\.$', "", line.strip()).strip().split("\t")
        # YAGO may put the fact's id first, and a number's value last.
        cells = cells[1:4] if len(cells) > 3 and cells[0].startswith("<id_") else cells[:3]
        if len(cells) < 3:
            raise EngineError("input", f"{file}:{number}: expected three cells with tabs between.")
        if number > 1 or [cell.strip().lower() for cell in cells[::2]] != ["subject", "object"]:
            yield _triple(*cells)


def add_facts(files: Sequence[Path]) -> int:
    """How many are new."""
    with opened() as database:
        insert = "INSERT OR IGNORE INTO facts VALUES (?, ?, ?)"
        return sum(database.executemany(insert, read_triples(file)).rowcount for file in files)


def facts_about(names: Iterable[str]) -> list[Triple]:
    """What the base says of these things, and of the things that it relates them to."""
    if not path().exists():
        return []
    query = f"SELECT * FROM facts WHERE subject = ? LIMIT {_MOST_FACTS // 10}"
    with opened() as database:
        near = [fact for name in names for fact in database.execute(query, (name,))]
        further = [fact for _, _, name in near for fact in database.execute(query, (name,))]
    return list(dict.fromkeys(near + further))[:_MOST_FACTS]


def column(query: str, *values: str) -> list[str]:
    if not path().exists():
        return []
    with opened() as database:
        return [cell for (cell,) in database.execute(query, values)]
