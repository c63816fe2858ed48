"""The names of the panes, with the key that brings up each."""

from textual.content import Content
from textual.reactive import reactive

from rtetui.tui.arrangement import PANES
from rtetui.tui.ink import button, inked, line
from rtetui.tui.view import View
from rtetui.tui.widgets.bar import Bar


class PaneTabs(Bar):
    """Shown where there is no room for all the panes at once."""

    chosen = reactive("goals")

    def show(self, view: View) -> None:
        if view.proof is not self.view.proof or not view.proof:
            super().show(view)

    def render(self) -> Content:
        return line(*(self._tab(number, name) for number, name in enumerate(PANES, 1)))

    def _tab(self, number: int, name: str) -> Content:
        label = line(inked(f" {number}", "key"), f" {PANES[name]}", self._news(name), " ")
        return button(
            inked(label, "chosen" if name == self.chosen else "muted"), f"screen.pane('{name}')"
        )

    def _news(self, name: str) -> Content:
        proof = self.view.proof
        axioms = len(proof.axioms if proof else self.view.found)
        if name == "axioms" and axioms:
            return inked(f" ◆{axioms}", "guess")
        if name == "why" and proof and proof.open_goals:
            return inked(f" ?{len(proof.open_goals)}", "bad")
        return Content()
