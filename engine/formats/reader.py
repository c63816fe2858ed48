"""Tells a file's format from what is in it, and reads it as a stream."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

from engine.errors import EngineError
from engine.formats import delimited, jsonl, kyoto, plain, rte, sts, table, xlsx, xml_corpora
from engine.formats.columns import parse_columns
from engine.formats.gold import Scheme, parse_labels, read_score, spelling
from engine.formats.records import Example, Record, Source
from engine.formats.text import open_bytes
from engine.results import Problem

_Format = Callable[[Source], Iterator[Record]]

_RTE_LINE = re.compile(r"(p\d*|h|axiom|premise|hypothesis)\s*:", re.IGNORECASE)
_MOST_SPELLINGS = 100


class DataFile:
    """The examples of an open file. Each loop over it starts from the first.

    The file is read once beforehand, since what one label means depends on the others. So a
    file that cannot be read to its end is refused before any work is done on it.
    """

    def __init__(self, source: Source, labels: str | None) -> None:
        self.source = source
        self._records = _recognise(source)
        self.is_suite = self._records is _rte_records
        """Whether its labels are `expect:` lines, which must hold."""
        self._count, sound, ways, flawed = 0, False, None, None
        spellings: set[str] = set()
        for record in self._records(source):
            self._count += 1
            sound, ways = sound or not record.flaw, ways or record.ways
            flawed = flawed or (record if record.flaw else None)
            if len(spellings) < _MOST_SPELLINGS:
                spellings.add(spelling(record.label))
        if flawed and not sound:
            raise source.error(str(flawed.flaw), flawed.place)
        if not self._count:
            raise source.error("it holds no problems")
        self._scheme = Scheme.of(spellings, ways, parse_labels(labels))

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[Example]:
        for number, record in enumerate(self._records(self.source), 1):
            label, score, gold_flaw = None, None, None
            try:
                label, score = self._scheme.read(record.label), read_score(record.score)
            except ValueError as error:
                gold_flaw = self.source.locate(str(error), record.place)
            name = record.id or str(number)
            yield Example(
                Problem(record.premises, record.hypothesis, name, label, score, record.axioms),
                record.groups,
                self._scheme.binary,
                record.label,
                record.flaw and self.source.locate(record.flaw, record.place),
                gold_flaw,
            )


@contextmanager
def open_data(
    path: Path | str, columns: str | None = None, labels: str | None = None
) -> Iterator[DataFile]:
    """`path` may be "-" for standard input; `columns` and `labels` are as on the command line."""
    with open_bytes(Path(path)) as file:
        yield DataFile(Source(Path(path), file, parse_columns(columns)), labels)


def read_examples(
    path: Path | str, columns: str | None = None, labels: str | None = None
) -> Iterator[Example]:
    """Raises `EngineError` at a problem, label or score that cannot be read."""
    with open_data(path, columns, labels) as data:
        for example in data:
            if flaw := example.flaw or example.gold_flaw:
                raise EngineError("input", flaw)
            yield example


def read_problems(
    path: Path | str, columns: str | None = None, labels: str | None = None
) -> Iterator[Problem]:
    """Raises `EngineError` at a problem that cannot be read. An unclear label is left out."""
    with open_data(path, columns, labels) as data:
        for example in data:
            if example.flaw:
                raise EngineError("input", example.flaw)
            yield example.problem


def _recognise(source: Source) -> _Format:
    magic = source.file.read(4)
    if magic == b"PK\x03\x04":
        return xlsx.records
    if magic == b"\xd0\xcf\x11\xe0":
        raise source.error("this is Excel's old format. Save it as .xlsx or CSV.")
    with source.text() as text:
        head = list(islice(filter(str.strip, text), table.HEADER_WITHIN))
    if head and "\0" in head[0]:
        raise source.error("it is not text, or is UTF-16 without a byte-order mark")
    body = [line.strip() for line in head if not line.lstrip().startswith(jsonl.COMMENTS)]
    suffixes = {suffix.lower() for suffix in source.path.suffixes[-2:]}
    if not body or _RTE_LINE.match(body[0]):
        return _rte_records
    if body[0].startswith("{") or re.match(r"\[\s*($|[{\]])", body[0]):
        return jsonl.records
    if body[0].startswith("<"):
        return xml_corpora.records
    if delimited.header_separator(source, head):
        return delimited.records
    if any(map(kyoto.LINE.fullmatch, body[:2])):
        return kyoto.records
    if ".rte" in suffixes:
        return _rte_records
    if suffixes & {".json", ".jsonl"}:
        return jsonl.records
    if sts.MARK in source.path.name and not source.columns:
        return sts.records
    if source.columns or suffixes & {".csv", ".tsv"} or _has_cells(body):
        return delimited.records
    return plain.records


def _has_cells(lines: Sequence[str]) -> bool:
    """Whether a file without a known header is still a table. Prose has spaces after commas."""
    return all(re.search(r"[\t|]|[,;][^\s\d]|^[^.?!]*[,;][^.?!]*$", line) for line in lines[:2])


def _rte_records(source: Source) -> Iterator[Record]:
    with source.text() as text:
        problems = rte.read(text.read(), source.name)
    for problem in problems:
        yield Record(
            None,
            problem.premises,
            problem.hypothesis,
            label=problem.label or "",
            axioms=problem.axioms,
            ways=3,
        )
