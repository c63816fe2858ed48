"""Every key, and what the marks and colours mean."""

from collections.abc import Iterable, Sequence

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content

from rtetui.tui import keys
from rtetui.tui.ink import inked, line
from rtetui.tui.screens.base import Dialog
from rtetui.tui.screens.browser import Browser
from rtetui.tui.widgets.axioms import Axioms
from rtetui.tui.widgets.coq import Coq
from rtetui.tui.widgets.derivation import Derivation
from rtetui.tui.widgets.rows import Row, Rows
from rtetui.tui.widgets.sentences import Sentences

_KEY_WIDTH = 14
_LEGEND = (
    ("words", "lit-goal", "The current goal comes from these words"),
    ("words", "lit-premise", "The step brings in, or uses, a premise from these words"),
    ("words", "lit-open", "Nothing supports these words"),
    ("+", "good", "A premise that the step brings in"),
    ("▸", "key", "A premise that the step uses"),
    ("◆", "guess", "An axiom, or a step that needs one"),
    ("≈", "guess", "A model's prediction, which is not a proof"),
)


class Help(Dialog[None]):
    """Built from the bindings themselves, so that it cannot fall behind them."""

    BINDINGS = [Binding("question_mark,f1,q", "dismiss", show=False)]

    def __init__(self, general: Sequence[Binding]) -> None:
        super().__init__()
        self.manual = _Manual(
            {
                **keys.TOPICS,
                "Everywhere": general,
                "While typing": Sentences.BINDINGS,
                "In Axioms and Why not": Axioms.BINDINGS,
                "In Coq": Coq.BINDINGS,
                "In Derivation": Derivation.BINDINGS,
                "In the list of problems": Browser.BINDINGS,
            }
        )

    def compose(self) -> ComposeResult:
        self.manual.border_title = "Keys"
        self.manual.border_subtitle = "↑↓ scroll · esc close"
        yield self.manual


class _Manual(Rows[None]):
    def __init__(self, topics: dict[str, Sequence[BindingType]]) -> None:
        super().__init__(id="manual")
        self._topics = topics

    def rows(self) -> Iterable[Row[None]]:
        for topic, bindings in self._topics.items():
            yield Row(inked(topic, "strong"))
            for binding in bindings:
                if isinstance(binding, Binding) and binding.tooltip:
                    yield _entry(inked(self._names(binding), "key"), binding.tooltip)
            yield Row()
        yield Row(inked("Marks", "strong"))
        for mark, ink, meaning in _LEGEND:
            yield _entry(inked(mark, ink), meaning)

    def _names(self, binding: Binding) -> str:
        return " ".join(
            self.app.get_key_display(binding.with_key(key)) for key in binding.key.split(",")
        )


def _entry(name: Content, meaning: str) -> Row[None]:
    return Row(Content(meaning), line("  ", name, " " * max(_KEY_WIDTH - name.cell_length, 1)))
