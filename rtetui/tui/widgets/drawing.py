"""A derivation as linguists draw it, words on top, with a cursor on one node."""

from collections.abc import Iterable

from rich.cells import cell_len
from textual import events
from textual.content import Content
from textual.geometry import Region
from textual.message import Message

from engine.results import Tree
from rtetui.display.derivation import Box, draw
from rtetui.tui.widgets.pane import Pane
from rtetui.tui.widgets.rows import Row


class Drawing(Pane[None]):
    WRAP = False

    class Moved(Message):
        """The cursor is on another node."""

    def __init__(self, id: str) -> None:
        super().__init__(id)
        self._drawn: tuple[str, ...] = ()
        self._boxes: dict[tuple[int, ...], Box] = {}
        self._path: tuple[int, ...] = ()

    @property
    def node(self) -> Tree | None:
        return self._boxes[self._path].node if self._boxes else None

    def load(self, tree: Tree | None) -> None:
        drawing = draw(tree) if tree else None
        self._drawn = drawing.lines if drawing else ()
        self._boxes = {box.path: box for box in drawing.boxes} if drawing else {}
        self._path = ()
        self.redraw()
        self.scroll_to(0, 0, animate=False)
        self.post_message(self.Moved())

    def rows(self) -> Iterable[Row[None]]:
        if not self._boxes:
            yield from self.placeholder()
            return
        lines = [Content(text) for text in self._drawn]

        def paint(row: int, box: Box, ink: str) -> None:
            text = lines[row].pad_right(max(box.column + box.width - lines[row].cell_length, 0))
            ends = (_index_at(text.plain, cell) for cell in (box.column, box.column + box.width))
            lines[row] = text.stylize(f".{ink}", *ends)

        for box in self._boxes.values():
            last = box.row + box.height - 1
            paint(last - 1, box, "muted")
            paint(last, box, "category")
        chosen = self._boxes[self._path]
        paint(0, chosen, "goal")
        paint(chosen.row + chosen.height - 1, chosen, "lit-goal")
        yield from map(Row, [lines[0].stylize(".strong"), *lines[1:]])

    def line_at(self, y: int) -> Content:
        """The words stay in sight when the rest scrolls."""
        return super().line_at(0 if y == self.scroll_offset.y else y)

    def _go(self, path: tuple[int, ...]) -> None:
        if box := self._boxes.get(path):
            self._path = path
            self.redraw()
            width = min(box.width, self.room)
            left = box.column + (box.width - width) // 2
            self.reveal(Region(left, max(box.row - 1, 0), width, box.height + 1))
            self.post_message(self.Moved())

    def go_to_part(self) -> None:
        self._go((*self._path, 0))

    def go_to_whole(self) -> None:
        self._go(self._path[:-1])

    def go_across(self, by: int) -> None:
        """Goes from word to word, or else to the widest phrase that borders on this one."""
        if not self._boxes:
            return
        path = self._path
        while path and (*path[:-1], path[-1] + by) not in self._boxes:
            path = path[:-1]
        if not path and self._path:
            return
        path = (*path[:-1], path[-1] + by) if path else (0,) if by < 0 else (1,)
        while path in self._boxes and not self._boxes[self._path].node.children:
            if not (parts := self._boxes[path].node.children):
                break
            path = (*path, 0 if by > 0 else len(parts) - 1)
        self._go(path)

    def on_click(self, event: events.Click) -> None:
        if offset := event.get_content_offset(self):
            x, y = offset + self.scroll_offset
            for box in self._boxes.values():
                if Region(box.column, box.row, box.width, box.height).contains(x, y):
                    self._go(box.path)


def _index_at(text: str, cell: int) -> int:
    """The index of the character in a cell, which differs where characters are wide."""
    if cell_len(text) == len(text):
        return cell
    return next(
        (index for index in range(len(text)) if cell_len(text[: index + 1]) > cell), len(text)
    )
