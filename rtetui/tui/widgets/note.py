"""A few rows of text that another widget writes."""

from collections.abc import Iterable

from rtetui.tui.widgets.rows import Row, Rows


class Note(Rows[None], can_focus=False):
    _rows: tuple[Row[None], ...] = ()

    def write(self, rows: Iterable[Row[None]]) -> None:
        self._rows = tuple(rows)
        self.scroll_to(y=0, animate=False)
        self.redraw()

    def rows(self) -> Iterable[Row[None]]:
        return self._rows
