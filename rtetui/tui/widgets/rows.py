"""Wrapped rows of text with hanging indents, some of which a cursor can rest on."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Generic, TypeVar

from textual import events
from textual.binding import Binding
from textual.content import Content, Span
from textual.geometry import Region, Size

from rtetui.tui.ink import inked, line
from rtetui.tui.widgets.lines import Lines, content_key

Value = TypeVar("Value")

_LOOK_AHEAD = 2


@dataclass(frozen=True)
class Row(Generic[Value]):
    """`body` wraps beside `gutter`. Neighbouring rows with one `value` are selected together."""

    body: Content = field(default_factory=Content)
    gutter: Content = field(default_factory=Content)
    value: Value | None = None
    anchor: bool = False
    """Whether to scroll this row into view."""


class Rows(Lines, Generic[Value]):
    """Subclasses supply `rows`, and call `redraw` when it would give something new."""

    BINDINGS = [
        Binding("up,k", "move(-1)", show=False),
        Binding("down,j", "move(1)", show=False),
    ]
    WRAP = True

    def __init__(self, id: str | None = None) -> None:
        super().__init__(id=id)
        self._lines: list[tuple[Content, Value | None]] = []
        self._values: list[Value] = []
        self._cursor = 0

    def rows(self) -> Iterable[Row[Value]]:
        raise NotImplementedError

    @property
    def selected(self) -> Value | None:
        return self._values[min(self._cursor, len(self._values) - 1)] if self._values else None

    @property
    def text(self) -> str:
        """All the rows as plain text."""
        return "\n".join((row.gutter.plain + row.body.plain).rstrip() for row in self.rows())

    def redraw(self) -> None:
        if not self.size:
            return
        selected, room = self.selected, self.room
        self._lines, anchored = [], []
        for row in self.rows():
            for text in self._wrap(row, room):
                if row.anchor:
                    anchored.append(len(self._lines))
                self._lines.append((text, row.value))
        self._values = list(dict.fromkeys(value for _, value in self._lines if value is not None))
        if selected in self._values:
            self._cursor = self._values.index(selected)
        widest = 0 if self.WRAP else max((text.cell_length for text, _ in self._lines), default=0)
        self.repaint(Size(widest, len(self._lines)))
        self._reveal_lines(anchored)

    def _wrap(self, row: Row[Value], room: int) -> list[Content]:
        indent = row.gutter.cell_length
        if not self.WRAP or (indent + row.body.cell_length <= room and "\n" not in row.body.plain):
            return [row.gutter + row.body if indent else row.body]
        first, *rest = _wrapped(*content_key(row.body), max(room - indent, 4))
        return [row.gutter + first, *(text.pad_left(indent) for text in rest)]

    def _reveal_lines(self, numbers: list[int]) -> None:
        if numbers:
            wanted = min(numbers[-1] + 1 + _LOOK_AHEAD, len(self._lines)) - numbers[0]
            height = min(wanted, self.scrollable_content_region.height)
            self.reveal(Region(self.scroll_offset.x, numbers[0], 1, height))

    def line_at(self, y: int) -> Content:
        text, value = self._lines[y]
        if value is not None and value == self.selected and self.has_focus:
            return inked(line("▌", text[1:], " " * (self.room - text.cell_length)), "cursor")
        return text

    def on_resize(self) -> None:
        self.redraw()

    def action_move(self, by: int) -> None:
        """Move the cursor, or scroll where it has nowhere to go."""
        cursor = min(self._cursor, len(self._values) - 1) + by
        if not 0 <= cursor < len(self._values):
            self.scroll_relative(y=by, animate=False)
            return
        self._cursor = cursor
        selected = self.selected
        self._reveal_lines([y for y, (_, value) in enumerate(self._lines) if value == selected])
        self.repaint()
        self.refresh_bindings()

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        if offset is None or (y := offset.y + self.scroll_offset.y) >= len(self._lines):
            return
        if (value := self._lines[y][1]) is not None:
            self._cursor = self._values.index(value)
            self.repaint()
            self.refresh_bindings()
            self.clicked(value, twice=event.chain > 1)

    def clicked(self, value: Value, twice: bool) -> None:
        """Called once a click has put the cursor on `value`."""


@lru_cache(1024)
def _wrapped(text: str, spans: tuple[Span, ...], width: int) -> list[Content]:
    return Content(text, list(spans)).wrap(width)
