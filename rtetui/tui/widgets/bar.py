"""The base of the one-line bars."""

from textual.content import Content
from textual.widget import Widget

from rtetui.tui.view import View


class Bar(Widget):
    """Subclasses supply `render`, which reads `view`."""

    ALLOW_SELECT = False

    view = View()

    def __init__(self) -> None:
        super().__init__()
        self.auto_links = False

    def show(self, view: View) -> None:
        self.view = view
        self.refresh()

    def spread(self, left: Content, right: Content) -> Content:
        """Sets two texts at the two ends of the bar, and shortens the left one to fit."""
        room = max(self.size.width - right.cell_length - 1, 1)
        return left.truncate(room, ellipsis=True, pad=True) + " " + right
