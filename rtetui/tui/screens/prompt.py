"""A dialog that asks for a line of text."""

from collections.abc import Awaitable, Callable

from textual import work
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import Input, Static

from engine.errors import EngineError
from rtetui.tui.ink import hint, inked
from rtetui.tui.screens.base import Dialog
from server.wire import RpcError


class Prompt(Dialog[str]):
    """Hands the text to `submit`. If that fails, the reason shows and the text stays."""

    def __init__(
        self, heading: str, text: str, submit: Callable[[str], Awaitable[None]], value: str = ""
    ) -> None:
        super().__init__()
        self._heading, self._text, self._submit = heading, text, submit
        self.field = Input(value, compact=True)
        self.complaint = Static(id="complaint")

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as box:
            box.border_title = Content(self._heading)
            yield Static(Content(self._text))
            yield self.field
            yield self.complaint
            yield Static(hint(("enter", "confirm"), ("esc", "cancel")))

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if event.value.strip():
            self._try(event.value.strip())

    @work(exclusive=True)
    async def _try(self, text: str) -> None:
        try:
            await self._submit(text)
        except (EngineError, RpcError) as error:
            self.complaint.update(inked(error.failure.message, "bad"))
            if error.failure.span:
                self.field.cursor_position = error.failure.span.start
        else:
            self.dismiss(text)
