"""Rows of cells, wherever they come from: a header, then one problem a row."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from engine.formats.columns import HINT, Layout, find_layout, make_record, numbered_layout, plain
from engine.formats.records import Record, Source

HEADER_WITHIN = 50
"""How many rows of titles and notes may come first."""

Row = tuple[int, Sequence[str]]


def records(source: Source, rows: Iterable[Row]) -> Iterator[Record]:
    rows = iter(rows)
    header: Sequence[str] = ()
    if layout := numbered_layout(source.columns):
        first = list(islice(rows, 1))
        if first and not find_layout(first[0][1], {}):
            rows = chain(first, rows)
    else:
        header, layout = _header(source, rows)
    names = [plain(name) for name in header]
    for line, cells in rows:
        values = {
            role: [cells[place] for place in places if place < len(cells)]
            for role, places in layout.items()
        }
        record = make_record(line, values)
        if header and any(cell.strip() for cell in cells[len(header) :]):
            if not _is_comment(cells):
                flaw = f"{len(cells)} cells under a header of {len(header)}; is a quote missing?"
                yield Record(line, flaw=flaw)
        elif record.flaw:
            if (record.premises or record.hypothesis or record.label) and not _is_comment(cells):
                yield record
        elif not header or plain(record.hypothesis) != names[layout["hypothesis"][0]]:
            yield record


def _is_comment(cells: Sequence[str]) -> bool:
    return cells[0].startswith("# ")


def _header(source: Source, rows: Iterator[Row]) -> tuple[Sequence[str], Layout]:
    widest: Sequence[str] = ()
    for line, cells in islice(rows, HEADER_WITHIN):
        if layout := find_layout(cells, source.columns):
            names = [plain(cell) for cell in cells]
            for place in chain.from_iterable(layout.values()):
                if names.count(names[place]) > 1:
                    raise source.error(f"two columns are called {cells[place]!r}", line)
            return cells, layout
        widest = max(widest, cells, key=len)
    found = ", ".join(repr(cell[:30]) for cell in widest[:20])
    wanted = ", ".join(source.columns.values()) or "a premise and a hypothesis"
    raise source.error(f"no header names {wanted}; found {found or 'nothing'}. {HINT}")
