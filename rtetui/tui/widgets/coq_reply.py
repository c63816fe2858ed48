"""What Coq itself says at the current step."""

from collections.abc import Iterable

from textual.content import Content

from engine.proof.coq_goals import CoqState, Goal
from rtetui.tui.ink import formula, inked, line
from rtetui.tui.widgets.pane import Pane
from rtetui.tui.widgets.rows import Row


class CoqReply(Pane[None]):
    """Scrolls to the first goal, or to the error if there is one."""

    state: CoqState | None = None

    def rows(self) -> Iterable[Row[None]]:
        state = self.state
        if not state:
            if self.view.step:
                yield Row(inked("Asking Coq…", "muted"))
            return
        if state.certified:
            yield Row(inked("No goals left. Coq accepts this proof.", "good"), inked("∎ ", "good"))
        elif state.finished:
            doubt = f"No goals left, but this is not a proof: {state.uncertified_because}"
            yield Row(inked(doubt, "guess"), inked("! ", "guess"))
        elif state.goals:
            yield from self._goal(state.goals[0], len(state.goals))
        if state.error:
            yield Row(inked(state.error.strip(), "bad"), inked("✗ ", "bad"), anchor=True)
        for number, goal in enumerate(state.goals[1:], 2):
            yield Row(inked(goal.goal, "muted"), inked(f"{number}: ", "muted"))

    def _goal(self, goal: Goal, count: int) -> Iterable[Row[None]]:
        for hypothesis in goal.hyps:
            names = line(inked(", ".join(hypothesis.names), "name"), " : ")
            if names.cell_length > self.room // 2:
                yield Row(names + formula(hypothesis.type))
            else:
                yield Row(formula(hypothesis.type), names)
        label = f" goal 1 of {count}"
        rule = inked("═" * (self.room - len(label)), "faint")
        yield Row(line(rule, inked(label, "muted")), anchor=True)
        yield Row(inked(formula(goal.goal), "goal"), Content(), anchor=True)
