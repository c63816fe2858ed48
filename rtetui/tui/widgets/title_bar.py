"""The top line: what is open, whether it is saved, the method, and the state of the daemon."""

from textual.content import Content

from rtetui.tui.ink import button, inked, line
from rtetui.tui.session import Session
from rtetui.tui.widgets.bar import Bar

_CONNECTION = {
    None: ("◌ starting", "muted"),
    True: ("● daemon", "good"),
    False: ("○ reconnects when needed", "guess"),
}


class TitleBar(Bar):
    """With an `index`, it also has the controls that turn from one problem to the next."""

    def __init__(self, session: Session, index: int | None = None) -> None:
        super().__init__()
        self._session, self.index = session, index

    def render(self) -> Content:
        book = self._session.book
        left = line(inked(" rte ", "badge-neutral"), " ", inked(book.name, "strong"))
        if self.index is not None and len(book.entries) > 1:
            left += line(
                button(inked("  [ ", "key"), "screen.turn(-1)"),
                button(
                    inked(f"{self.index + 1} of {len(book.entries)}", "muted"), "screen.problems"
                ),
                button(inked(" ] ", "key"), "screen.turn(1)"),
            )
        if book.unsaved:
            left += button(inked(" ● unsaved", "guess"), "app.save")
        method = button(inked(f"method {self._session.options.method}", "muted"), "screen.method")
        return self.spread(
            left, line(method, "  ", inked(*_CONNECTION[self._session.connected]), " ")
        )
