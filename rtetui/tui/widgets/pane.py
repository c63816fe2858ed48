"""Rows that draw one side of the current `View`."""

from collections.abc import Iterable

from textual.binding import Binding

from rtetui.tui.ink import inked
from rtetui.tui.messages import GoToStep
from rtetui.tui.view import Phase, View
from rtetui.tui.widgets.rows import Row, Rows, Value


class Pane(Rows[Value]):
    """Subclasses supply `rows`, which reads `view`."""

    # These would scroll, where everywhere else on the workbench they step.
    BINDINGS = [
        Binding("left", "screen.step(-1)", "Step"),
        Binding("right", "screen.step(1)", "Step"),
        Binding("home", "screen.to_start", show=False),
        Binding("end", "screen.to_end", show=False),
    ]

    view = View()

    def show(self, view: View) -> None:
        self.view = view
        self.redraw()

    def placeholder(self) -> Iterable[Row[Value]]:
        """Says why there is nothing to draw."""
        reasons = {
            Phase.EMPTY: "Type a premise and a hypothesis.",
            Phase.RUNNING: "Searching…",
            Phase.STOPPED: "The search was stopped.",
            Phase.ANSWERED: "There is no proof to show.",
        }
        yield Row(inked(reasons[self.view.phase], "muted"))


class StepList(Pane[int]):
    """A pane whose rows are steps. The current step is its cursor."""

    @property
    def selected(self) -> None:
        return None

    def action_move(self, by: int) -> None:
        self.post_message(GoToStep(self.view.step_index + by))

    def clicked(self, value: int, twice: bool) -> None:
        self.post_message(GoToStep(value))
