"""A dialog that offers a few options."""

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from rtetui.tui.ink import hint
from rtetui.tui.screens.base import Dialog


class Choice(Dialog[str]):
    """Answers with the key, in `options`, of the one chosen."""

    def __init__(self, heading: str, options: dict[str, str], text: str = "") -> None:
        super().__init__()
        self._heading, self._options, self._text = heading, options, text

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as box:
            box.border_title = Content(self._heading)
            if self._text:
                yield Static(Content(self._text), id="question")
            yield OptionList(*(Option(Content(text), key) for key, text in self._options.items()))
            yield Static(hint(("↑↓", "move"), ("enter", "choose"), ("esc", "cancel")))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.dismiss(event.option.id)
