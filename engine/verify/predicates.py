"""Learns from a corpus which predicates are alike, for the method `commitments`."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from engine.core import Engine
from engine.errors import EngineError
from engine.knowledge.base import store
from engine.knowledge.base.alike import alike_predicates
from engine.methods.commitments.triples import Commitments
from engine.resources.store import Report
from engine.results import Problem
from engine.verify.documents import files_in, sentences_in


def _triples(paths: Sequence[Path], report: Report) -> Iterator[store.Triple]:
    files = [file for path in paths for file in (files_in(path) if path.is_dir() else [path])]
    engine = Engine()
    for done, file in enumerate(files):
        report(f"Reading {len(files):,} files", done / len(files))
        for _, _, text in sentences_in(file):
            try:
                meaning = engine.inquiry(Problem((text,), text)).texts[0].best().meaning
            except EngineError:  # no words, or another language
                continue
            found = Commitments([meaning.formula] if meaning else [])
            yield from (
                (found.name(one.subject), one.predicate, found.name(one.thing))
                for one in found.triples
            )


def learn_predicates(paths: Sequence[Path], report: Report) -> int:
    """Replaces what was learned before, unless nothing is found. Returns the number of pairs."""
    if rows := list(alike_predicates(_triples(paths, report))):
        with store.opened() as database:
            database.execute("DELETE FROM alike")
            database.executemany("INSERT INTO alike VALUES (?, ?, ?)", rows)
    return len(rows)
