"""The Coq script, one tactic a step, with the part that has run set off from the rest."""

from collections.abc import Iterable

from textual.content import Content

from rtetui.tui.ink import inked
from rtetui.tui.widgets.pane import StepList
from rtetui.tui.widgets.rows import Row


class CoqScript(StepList):
    """Tactics typed by hand stand after the current step, in place of the prover's."""

    by_hand: tuple[str, ...] = ()

    def rows(self) -> Iterable[Row[int]]:
        attempt, here = self.view.attempt, self.view.step_index
        if not attempt:
            yield from self.placeholder()
            return
        *declarations, opening = attempt.preamble.strip().splitlines() or [""]
        for source in declarations:
            yield Row(inked(source, "muted"), Content("  "))
        for index, step in enumerate(attempt.proof.steps):
            text = Content(step.tactic or opening)
            if index != here:
                yield Row(text if index < here else inked(text, "muted"), Content("  "), index)
                continue
            yield Row(inked(text, "strong"), inked("▶ ", "key"), index, anchor=not self.by_hand)
            for tactic in self.by_hand:
                yield Row(inked(tactic, "guess"), inked("✎ ", "guess"), anchor=True)
            if self.by_hand:
                return
        yield Row(inked("Qed." if attempt.proof.proved else "Abort.", "muted"), Content("  "))
