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

    def rows(self) -> Iterable[Row[int]]:
        proof, here = self.view.proof, self.view.step_index
        if not proof:
            yield from self.placeholder()
            return
        digits = len(str(len(proof.steps) - 1))
        for index, guide, leaf in _outline(proof):
            number = inked(f"{index:>{digits}} ", "muted")
            label = _label(proof, index, leaf, ahead=index > here)
            text = line(
                "▶" if index == here else " ",
                number,
                inked(guide[-_DEEPEST_GUIDE:], "faint"),
                label,
            )
            text = text.truncate(self.room, ellipsis=True, pad=True)
            yield Row(
                inked(text, "chosen") if index == here else text, value=index, anchor=index == here
            )


def _label(proof: Proof, index: int, leaf: bool, ahead: bool) -> Content:
    """A leaf shows the sub-goal that ends there, and any other step what it does."""
    step, before = proof.steps[index], proof.steps[max(index - 1, 0)]
    mark, ink, text = "•", "name", step.text
    if leaf and index and before.goals:
        mark, ink = ("✓", "good") if step.settled > before.settled else ("?", "bad")
        text = proof.formulas[before.goals[0]].text
    if step.axiom is not None:
        mark, ink, text = "◆", "guess", f"{text}  {proof.axioms[step.axiom].display}"
    if ahead:
        return inked(f"{mark} {text}", "muted")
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
