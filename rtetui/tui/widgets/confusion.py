"""How far the run has come, its accuracy, and the confusion matrix."""

from collections import Counter
from typing import get_args

from textual.content import Content

from engine.results import Label
from rtetui.tui.filters import Cell
from rtetui.tui.ink import button, inked, line, meter
from rtetui.tui.widgets.bar import Bar
from rtetui.tui.workbook import Workbook

_LABELS: tuple[Label, ...] = get_args(Label)
_SHORT = ("entail", "contra", "neutral")
_HEAD, _CELL = 13, 8


class Confusion(Bar):
    """Rows are the expected labels, and columns the answers. A click on a count lists them."""

    def __init__(self, book: Workbook) -> None:
        super().__init__()
        self._book = book
        self.counts: Counter[Cell] = Counter()
        self._cell: Cell | None = None
        self._surveying = False

    def update(self, cell: Cell | None, running: bool) -> None:
        book, self._cell, self._surveying = self._book, cell, running
        pairs = Counter((e.problem.label, book.answer(e)) for e in book.entries if e.result)
        self.counts = Counter({Cell(*pair): count for pair, count in pairs.items()})
        # A problem that failed has no answer, and counts as wrong.
        labelled = sum(count for cell, count in self.counts.items() if cell.expected)
        right = sum(self.counts[Cell(label, label)] for label in _LABELS)
        self.border_title = f"Accuracy {right / labelled:.1%}" if labelled else "Accuracy"
        self.refresh()

    def render(self) -> Content:
        header = "expected ↓".ljust(_HEAD) + "".join(name.rjust(_CELL) for name in _SHORT)
        rows = [
            line(
                inked(expected.ljust(_HEAD), expected),
                *(self._count(Cell(expected, a)) for a in _LABELS),
            )
            for expected in _LABELS
        ]
        return Content("\n").join([inked(header, "muted"), *rows, self._progress()])

    def _count(self, cell: Cell) -> Content:
        count = self.counts[cell]
        ink = "muted" if not count else "good" if cell.expected == cell.answer else "bad"
        text = inked(f"{count:>{_CELL},}", ink)
        return button(
            inked(text, "chosen") if cell == self._cell else text, f"screen.cell{tuple(cell)}"
        )

    def _progress(self) -> Content:
        done, total = self.counts.total(), sum(entry.complete for entry in self._book.entries)
        state = "done" if done >= total else "running" if self._surveying else "paused"
        text = f" {done:,}/{total:,} {state}"
        width = _HEAD + _CELL * len(_LABELS) - len(text)
        return line(meter(min(done / max(total, 1), 1), width, "key"), inked(text, "muted"))
