"""The axioms: in the proof, made up by the search, given by the user, or rejected."""

from collections.abc import Iterable

from textual.binding import Binding

from engine.results import Axiom
from rtetui.tui.ink import beside, formula, hint, inked, line, provenance
from rtetui.tui.messages import AcceptAxiom, DropAxiom, RejectAxiom
from rtetui.tui.view import Phase
from rtetui.tui.widgets.pane import Pane
from rtetui.tui.widgets.rows import Row


class Axioms(Pane[Axiom | str]):
    """A row's value is an axiom of the search, or the formula of one of the user's own."""

    BINDINGS = [
        Binding("enter", "accept", "Accept", tooltip="Trust this axiom, and keep it in the file"),
        Binding("r,delete", "reject", "Reject", tooltip="Reject, restore or remove this axiom"),
        Binding("r,delete,enter", "restore", "Restore"),
        Binding("r,delete", "drop", "Remove"),
    ]

    def rows(self) -> Iterable[Row[Axiom | str]]:
        view = self.view
        used = view.proof.axioms if view.proof else ()
        listed = {axiom.formula: axiom for axiom in (*used, *view.rejected)}
        for axiom in listed.values():
            yield self._axiom(axiom, used.index(axiom) if axiom in used else None)
        for own in view.problem.axioms:
            if own not in listed:
                body = beside(formula(own), inked("yours", "good"), self.room - 3)
                yield Row(body, inked(" ◇ ", "guess"), own)
        if not listed and not view.problem.axioms and view.phase is Phase.ANSWERED:
            yield Row(line(inked(" No axioms are used.  ", "muted"), hint(("a", "type your own"))))
        spare = {
            a.formula: a for a in view.found if a.formula not in (*listed, *view.problem.axioms)
        }
        if view.phase is not Phase.ANSWERED:
            yield from self.placeholder()
        elif spare:
            yield Row(inked(" Found, but not used here:", "muted"))
        for axiom in spare.values():
            yield self._axiom(axiom, None)

    def _axiom(self, axiom: Axiom, index: int | None) -> Row[Axiom | str]:
        view = self.view
        steps = view.proof.steps if view.proof and index is not None else ()
        needed = [number for number, step in enumerate(steps) if step.axiom == index]
        now = view.step_index in needed
        text, details = formula(axiom.display), provenance(axiom)
        if self._is_rejected(axiom):
            mark, text = inked(" ✗ ", "bad"), inked(axiom.display, "struck")
            details = line(inked(details.plain, "muted"), inked(" · rejected", "bad"))
        elif needed:
            mark, text = inked(" ◆ ", "guess"), inked(text, "strong") if now else text
            details += inked(" · step " + ", ".join(map(str, needed)), "key" if now else "muted")
        elif view.phase is Phase.ANSWERED and index is None:
            mark, text = inked(" ◇ ", "muted"), inked(axiom.display, "muted")
            details = inked(details.plain, "muted")
        else:
            mark = inked(" ◇ ", "guess")
        return Row(beside(text, details, self.room - mark.cell_length), mark, axiom, anchor=now)

    def _is_rejected(self, axiom: Axiom) -> bool:
        return any(axiom.formula == other.formula for other in self.view.rejected)

    def _own_formula(self) -> str | None:
        selected = self.selected
        text = selected.formula if isinstance(selected, Axiom) else selected
        return text if text in self.view.problem.axioms else None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        selected = self.selected
        if action == "drop":
            return self._own_formula() is not None
        if action in ("accept", "reject", "restore"):
            if not isinstance(selected, Axiom) or self._own_formula():
                return False
            return self._is_rejected(selected) == (action == "restore")
        return True

    def action_accept(self) -> None:
        if isinstance(self.selected, Axiom):
            self.post_message(AcceptAxiom(self.selected))

    def action_reject(self) -> None:
        if isinstance(self.selected, Axiom):
            self.post_message(RejectAxiom(self.selected))

    action_restore = action_reject

    def action_drop(self) -> None:
        if own := self._own_formula():
            self.post_message(DropAxiom(own))
