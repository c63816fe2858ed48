"""The whole proof as a tree, with the current step marked."""

from collections import defaultdict
from collections.abc import Iterable

from textual.content import Content

from engine.results import Proof
from rtetui.tui.ink import inked, line
from rtetui.tui.widgets.pane import StepList
from rtetui.tui.widgets.rows import Row

_DEEPEST_GUIDE = 16


class ProofTree(StepList):
    """A run of steps stays in one column; only a split into sub-goals indents."""

    _drawn: tuple[Proof, int] | None = None

    def rows(self) -> Iterable[Row[int]]:
        proof, here = self.view.proof, self.view.step_index
        if not proof:
            yield from self.placeholder()
            return
        if not self._drawn or self._drawn[0] is not proof or self._drawn[1] != self.room:
            self._drawn, self._steps = (proof, self.room), list(self._draw(proof))
        for index, taken, ahead in self._steps:
            if index == here:
                yield Row(inked(line("▶", taken.body[1:]), "chosen"), value=index, anchor=True)
            else:
                yield taken if index < here else ahead

    def _draw(self, proof: Proof) -> Iterable[tuple[int, Row[int], Row[int]]]:
        """Each step as it looks once taken, and while it is still ahead."""
        digits, room = len(str(len(proof.steps) - 1)), self.room
        for index, guide, leaf in _outline(proof):
            start = line(
                inked(f" {index:>{digits}} ", "muted"), inked(guide[-_DEEPEST_GUIDE:], "faint")
            )
            label = _label(proof, index, leaf)
            taken, ahead = (
                Row(line(start, text).truncate(room, ellipsis=True, pad=True), value=index)
                for text in (label, inked(label.plain, "muted"))
            )
            yield index, taken, ahead


def _label(proof: Proof, index: int, leaf: bool) -> Content:
    """A leaf shows the sub-goal that ends there, and any other step what it does."""
    step, before = proof.steps[index], proof.steps[max(index - 1, 0)]
    mark, ink, text = "•", "name", step.text
    if leaf and index and before.goals:
        mark, ink = ("✓", "good") if step.settled > before.settled else ("?", "bad")
        text = proof.formulas[before.goals[0]].text
    if step.axiom is not None:
        mark, ink, text = "◆", "guess", f"{text}  {proof.axioms[step.axiom].display}"
    return line(inked(mark, ink), " ", inked(text, ink) if ink == "bad" else text)


def _outline(proof: Proof) -> Iterable[tuple[int, str, bool]]:
    """Each step's index, depth first, the lines to draw before it, and whether it is a leaf."""
    children: dict[int | None, list[int]] = defaultdict(list)
    for index, step in enumerate(proof.steps):
        children[step.parent].append(index)
    pending = [(index, "", "") for index in reversed(children[None])]
    while pending:
        index, guide, indent = pending.pop()
        below = children[index]
        yield index, guide, not below
        if len(below) == 1:
            pending.append((below[0], indent, indent))
            continue
        for child in reversed(below):
            branch, under = ("└ ", "  ") if child == below[-1] else ("├ ", "│ ")
            pending.append((child, indent + branch, indent + under))
