"""A list of problems with their answers, which is as quick with 100,000 as with ten."""

from bisect import bisect_left

from textual import events
from textual.binding import Binding
from textual.cache import LRUCache
from textual.content import Content
from textual.geometry import Region, Size
from textual.message import Message

from rtetui.tui.filters import Selection
from rtetui.tui.ink import inked, line
from rtetui.tui.messages import OpenEntry
from rtetui.tui.session import Session
from rtetui.tui.widgets.lines import Lines
from rtetui.tui.workbook import Entry

_ANSWER_WIDTH = 15
_WIDE = 60


class ProblemList(Lines):
    """One line a problem. When it is narrow, a line has only a mark and a title."""

    BINDINGS = [
        Binding("up,k", "move(-1)", show=False),
        Binding("down,j", "move(1)", show=False),
        Binding("pageup", "page(-1)", show=False),
        Binding("pagedown", "page(1)", show=False),
        Binding("home,g", "page(-1_000_000)", show=False),
        Binding("end,G", "page(1_000_000)", show=False),
        Binding("enter", "open", "Open"),
    ]

    class Moved(Message):
        """The cursor is on another problem."""

    def __init__(self, session: Session, id: str) -> None:
        super().__init__(id=id)
        self._session = session
        self.selection = Selection()
        self.listed: list[int] = []
        self._cursor = self._width = 0
        self._texts: LRUCache[Entry, tuple[object, Content]] = LRUCache(512)

    @property
    def current(self) -> int | None:
        """The index, in the workbook, of the problem under the cursor."""
        return self.listed[self._cursor] if self.listed else None

    def filter(self, selection: Selection | None = None) -> None:
        """Lists afresh. The cursor stays on its problem, or goes to the next one listed."""
        current, changed = self.current or 0, selection not in (None, self.selection)
        self.selection = selection or self.selection
        self.listed = self.selection.apply(self._session.book)
        self._cursor = max(min(bisect_left(self.listed, current), len(self.listed) - 1), 0)
        self.repaint(Size(0, len(self.listed) or 1))
        if changed:
            self._put_cursor(0)

    def move_to(self, index: int) -> None:
        self._put_cursor(bisect_left(self.listed, index))

    def _put_cursor(self, row: int) -> None:
        self._cursor = max(min(row, len(self.listed) - 1), 0)
        self.reveal(Region(0, self._cursor, 1, 1))
        self.repaint()
        self.post_message(self.Moved())

    @property
    def _half(self) -> int:
        """The width of the premises' column, and of the hypothesis's."""
        return (self._width - _ANSWER_WIDTH - 12) // 2

    def on_resize(self) -> None:
        self._width = self.room
        columns = {"id": 7, "answer": _ANSWER_WIDTH, "premises": self._half + 2}
        heads = (
            line(name, inked(" " + "─" * (width - len(name) - 2) + " ", "faint"))
            for name, width in columns.items()
        )
        self.border_title = line(*heads, "hypothesis") if self.room >= _WIDE else "Problems"
        self.reveal(Region(0, self._cursor, 1, 1))

    def line_at(self, y: int) -> Content:
        entries = self._session.book.entries
        if not self.listed or self.listed[y] >= len(entries):
            return inked(" No problem matches.", "muted")
        entry = entries[self.listed[y]]
        state = entry.problem, entry.result, self._width
        drawn, text = self._texts.get(entry, (None, Content.empty()))
        if drawn != state:
            text = self._wide(entry) if self._width >= _WIDE else self._narrow(entry)
            text = text.truncate(self._width, ellipsis=True, pad=True)
            self._texts[entry] = state, text
        if y != self._cursor:
            return text
        return inked(line("▌", text[1:]), "cursor" if self.has_focus else "chosen")

    def _mark(self, entry: Entry) -> Content:
        if not entry.result:
            return inked(" · ", "faint")
        if entry.result.error:
            return inked(" ! ", "bad")
        if self._session.book.is_wrong(entry):
            return inked(" ✗ ", "bad")
        return inked(" ✓ ", "good") if entry.problem.label else Content("   ")

    def _narrow(self, entry: Entry) -> Content:
        title = entry.title.partition(":")[0] or _one_line(entry.problem.hypothesis)
        return line(self._mark(entry), title or inked("New problem", "muted"))

    def _wide(self, entry: Entry) -> Content:
        problem, result = entry.problem, entry.result
        if not result:
            answer = Content()
        elif result.error or not result.label:
            answer = inked("no answer", "bad")
        elif result.basis == "prediction":
            answer = inked(f"≈{result.label}", "guess")
        else:
            answer = inked(result.label, result.label)
        return line(
            self._mark(entry),
            inked(_fit(_one_line(problem.id or ""), 6), "muted"),
            " ",
            answer.pad_right(_ANSWER_WIDTH - answer.cell_length),
            _fit(_one_line(" ".join(problem.premises)), self._half),
            inked("│ ", "faint"),
            _fit(_one_line(problem.hypothesis), self._half),
        )

    def action_move(self, by: int) -> None:
        self._put_cursor(self._cursor + by)

    def action_page(self, pages: int) -> None:
        self.action_move(pages * max(self.size.height - 1, 1))

    def action_open(self) -> None:
        if self.current is not None:
            self.post_message(OpenEntry(self.current))

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        if offset is not None and (row := offset.y + self.scroll_offset.y) < len(self.listed):
            again = row == self._cursor
            self._put_cursor(row)
            if again or self.room < _WIDE:
                self.action_open()


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _fit(text: str, width: int) -> Content:
    return Content(text).truncate(width, ellipsis=True, pad=True)
