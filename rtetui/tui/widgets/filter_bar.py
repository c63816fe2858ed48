"""The filters of the problem list, each with how many problems pass it."""

from textual.content import Content

from rtetui.tui.filters import FILTERS, Selection
from rtetui.tui.ink import button, inked, line
from rtetui.tui.widgets.bar import Bar
from rtetui.tui.workbook import Workbook


class FilterBar(Bar):
    def __init__(self, book: Workbook) -> None:
        super().__init__()
        self._book, self._selection = book, Selection()
        self.counts: dict[str, int] = {}

    def update(self, selection: Selection) -> None:
        book, self._selection = self._book, selection
        answered = [entry for entry in book.entries if entry.result]
        self.counts = {
            name: sum(passes(book, e) for e in answered) for name, passes in FILTERS.items()
        }
        self.counts["all"] = len(book.entries)
        self.refresh()

    def render(self) -> Content:
        chosen = None if self._selection.cell else self._selection.name
        return line(
            *(
                button(
                    inked(f" {name} {count:,} ", "chosen" if name == chosen else "muted"),
                    f"screen.filter('{name}')",
                )
                for name, count in self.counts.items()
            )
        )
