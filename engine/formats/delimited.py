"""CSV and TSV, which SICK, MED and the text forms of SNLI and MNLI are."""

import csv
from collections.abc import Iterator, Sequence
from itertools import islice

from engine.formats import table
from engine.formats.columns import find_layout
from engine.formats.records import Record, Source

_SEPARATORS = "\t,;|"


def header_separator(source: Source, head: Sequence[str]) -> str | None:
    """The separator with which one of the first lines is a header."""
    for line in head:
        for separator in _SEPARATORS:
            if find_layout(line.split(separator), source.columns):
                return separator
    return None


def records(source: Source) -> Iterator[Record]:
    with source.text() as text:
        head = list(islice(text, table.HEADER_WITHIN))
    separator = header_separator(source, head) or max(
        _SEPARATORS, key=lambda sign: sum(sign in line for line in head)
    )
    return table.records(source, rows(source, separator))


def _tabs_are_quoted(source: Source) -> bool:
    """Spreadsheets quote their TSV, while in most corpora a quotation mark is just text."""
    with source.text() as text:
        cells = (cell for row in csv.reader(text, "excel-tab", strict=True) for cell in row)
        try:
            return not any("\t" in cell and "\n" in cell for cell in cells)
        except csv.Error:
            return False


def rows(source: Source, separator: str) -> Iterator[table.Row]:
    quoted = separator != "\t" or _tabs_are_quoted(source)
    with source.text() as text:
        if not quoted:
            yield from enumerate((line.split(separator) for line in text), 1)
            return
        reader = csv.reader(text, delimiter=separator, skipinitialspace=True, strict=True)
        line = 1
        try:
            for cells in reader:
                yield line, cells
                line = reader.line_num + 1
        except csv.Error as error:
            # Where this row ends is unknown, so no later row can be trusted.
            cure = 'Put a cell that has quotation marks in "…", and double the marks inside.'
            raise source.error(f"{error}. {cure}", line) from error
