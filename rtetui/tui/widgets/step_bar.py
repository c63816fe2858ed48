"""Which attempt is shown, and the controls that move through it."""

from textual import events
from textual.content import Content

from engine.results import Proof, Target
from rtetui.tui.ink import button, inked, line
from rtetui.tui.messages import GoToStep
from rtetui.tui.widgets.bar import Bar

_TARGETS: tuple[Target, ...] = ("entailment", "contradiction")


class StepBar(Bar):
    """Every part of it can be clicked."""

    _slider = range(0)

    def render(self) -> Content:
        proof = self.view.proof
        if not proof:
            return Content()
        left = line(
            *(self._target(proof, target) for target in _TARGETS), " ", _sequent(proof), "  "
        )
        digits = len(str(self.view.last_step))
        controls = line(
            button(inked(" ◀ ", "key"), "screen.step(-1)"),
            button(inked("pause" if self.view.playing else "play ", "muted"), "screen.play"),
            button(inked("▶ ", "key"), "screen.step(1)"),
            inked(" step ", "muted"),
            inked(f"{self.view.step_index:>{digits}}", "strong"),
            inked(f"/{self.view.last_step}", "muted"),
        )
        room = self.size.width - left.cell_length - controls.cell_length - 1
        track, end = self._track(proof, room), self.size.width - controls.cell_length
        self._slider = range(end - track.cell_length, end)
        return self.spread(left, track + controls)

    def _target(self, shown: Proof, target: Target) -> Content:
        index = self.view.find_attempt(target, shown.direction)
        if index is None:
            return Content()
        proved = self.view.attempts[index].proof.proved
        label = line(" ", inked("✓", "good") if proved else inked("✗", "muted"), f" {target} ")
        ink = "chosen" if target == shown.target else "muted"
        return button(inked(label, ink), f"screen.attempt({index})")

    def _track(self, proof: Proof, room: int) -> Content:
        """A slider, with a diamond at each step that needs an axiom."""
        last, here = self.view.last_step, self.view.step_index
        width = min(room, 3 * last + 1, 80)
        if width < 2:
            return Content()
        cell_of = [round(index * (width - 1) / last) for index in range(last + 1)]
        marks = {
            cell_of[index]: inked("◆", "guess")
            for index, step in enumerate(proof.steps)
            if step.axiom is not None
        }
        marks[width - 1] = inked("∎", "good") if proof.proved else inked("✗", "bad")
        marks[cell_of[here]] = inked("●", "bad" if self.view.stuck else "key")
        track = "━" * cell_of[here] + "─" * (width - cell_of[here])
        parts, start = [], 0
        for cell, mark in sorted(marks.items()):
            parts += [inked(track[start:cell], "key" if cell <= cell_of[here] else "faint"), mark]
            start = cell + 1
        return line(*parts)

    def on_click(self, event: events.Click) -> None:
        if (offset := event.get_content_offset(self)) and offset.x in self._slider:
            share = (offset.x - self._slider.start) / (len(self._slider) - 1)
            self.post_message(GoToStep(round(share * self.view.last_step)))


def _sequent(proof: Proof) -> Content:
    given, sought = ("P", "H") if proof.direction == "forward" else ("H", "P")
    negation = "¬" if proof.target == "contradiction" else ""
    return button(inked(f"{given} ⊢ {negation}{sought}", "name"), "screen.switch_direction")
