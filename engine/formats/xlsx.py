"""Excel workbooks. The problems are on the one sheet that has a header."""

from collections.abc import Iterator
from itertools import islice
from typing import Any
from zipfile import BadZipFile

from engine.formats import table
from engine.formats.columns import find_layout
from engine.formats.records import Record, Source


def records(source: Source) -> Iterator[Record]:
    import openpyxl  # slow to import, and few files need it

    try:
        book = openpyxl.load_workbook(source.file, read_only=True, data_only=True)
        shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        sheets = [sheet for sheet in shown if _has_header(source, sheet)]
        if len(sheets) > 1:
            titles = ", ".join(sheet.title for sheet in sheets)
            raise source.error(f"several sheets hold problems ({titles}). Save one by itself.")
        yield from table.records(source, _rows((sheets or shown)[0]))
    except (BadZipFile, LookupError, ValueError, SyntaxError) as error:
        raise source.error(f"not an Excel workbook: {error}") from error


def _has_header(source: Source, sheet: Any) -> bool:
    head = islice(_rows(sheet), table.HEADER_WITHIN)
    return any(find_layout(cells, source.columns) for _, cells in head)


def _rows(sheet: Any) -> Iterator[table.Row]:
    sheet.reset_dimensions()  # some programs store a wrong size
    for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
        yield number, ["" if value is None else str(value) for value in values]
