"""Ways to narrow a list of problems."""

from collections.abc import Callable
from typing import NamedTuple

from rtetui.tui.workbook import Entry, Workbook

FILTERS: dict[str, Callable[[Workbook, Entry], bool]] = {
    "all": lambda book, entry: True,
    "wrong": Workbook.is_wrong,
    "unproved": lambda book, entry: bool(
        entry.result and entry.result.basis in ("unproved", "prediction")
    ),
    "failed": lambda book, entry: bool(entry.result and entry.result.error),
}


class Cell(NamedTuple):
    """A cell of the confusion matrix."""

    expected: str | None
    answer: str | None


class Selection(NamedTuple):
    """A problem is listed if it passes the filter, has all the words, and is in the cell."""

    name: str = "all"
    words: str = ""
    cell: Cell | None = None

    def apply(self, book: Workbook) -> list[int]:
        passes, words = FILTERS[self.name], self.words.casefold().split()
        return [
            index
            for index, entry in enumerate(book.entries)
            if passes(book, entry)
            and (self.cell is None or self.cell == (entry.problem.label, book.answer(entry)))
            and (not words or _has_words(entry, words))
        ]


def _has_words(entry: Entry, words: list[str]) -> bool:
    problem = entry.problem
    text = " ".join((problem.id or "", *problem.texts())).casefold()
    return all(word in text for word in words)
