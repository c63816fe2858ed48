"""The whole text of the problem under the list's cursor."""

from collections.abc import Iterable

from textual.content import Content

from engine.wording import sentence_names
from rtetui.tui.ink import inked, line
from rtetui.tui.widgets.rows import Row, Rows
from rtetui.tui.widgets.verdict import badge, basis
from rtetui.tui.workbook import Workbook


class Preview(Rows[None], can_focus=False):
    def __init__(self, book: Workbook) -> None:
        super().__init__()
        self._book = book
        self._index: int | None = None

    def update(self, index: int | None) -> None:
        self._index = index
        self.redraw()

    def rows(self) -> Iterable[Row[None]]:
        if self._index is None:
            return
        entry = self._book.entries[self._index]
        problem, result = entry.problem, entry.result
        if result and result.error:
            yield Row(inked(result.error.message, "bad"), inked("✗  ", "bad"))
        elif result:
            wrong = inked(f"≠ expected {problem.label}", "bad")
            yield Row(
                line(badge(result), " ", wrong if self._book.is_wrong(entry) else basis(result))
            )
        sentences = (*(problem.premises or ("",)), problem.hypothesis)
        for name, text in zip(sentence_names(len(sentences)), sentences, strict=True):
            yield Row(Content(text), inked(name.ljust(3), "key"))
