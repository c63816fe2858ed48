"""What stands between an attempt and a proof, and what an answer rests on instead."""

from collections.abc import Iterable

from textual.binding import Binding
from textual.content import Content

from engine.results import Axiom, Failure, Proof, Result
from engine.wording import reason_remark, situation_heading, words_at
from rtetui.tui.ink import beside, formula, hint, inked, line, provenance
from rtetui.tui.messages import AcceptAxiom
from rtetui.tui.widgets.pane import Pane
from rtetui.tui.widgets.rows import Row

_HEADING_WIDTH = 13


class WhyNot(Pane[Axiom]):
    """One section for each kind of evidence that a result can carry."""

    BINDINGS = [Binding("enter", "accept", "Accept axiom")]

    def rows(self) -> Iterable[Row[Axiom]]:
        if not self.view.explanation:
            yield from self.placeholder()
            return
        result, proof = self.view.explanation.result, self.view.proof
        if result.error:
            yield from self._failure(result.error)
            return
        if result.basis == "prediction":
            text = f"The method {result.method} predicts {result.label}. Nothing proves it."
            yield _section("Prediction", inked(text, "guess"))
        if proof and proof.proved:
            yield Row(inked("Nothing is open: this attempt succeeds.", "muted"))
        elif proof:
            yield from self._gaps(proof, result)
        for situation in result.situations:
            yield _section(situation_heading(situation), Content(situation.description))
        for reason in result.reasons:
            said = Content(reason.text)
            yield _section(
                reason.kind.capitalize(), line(said, "  ", inked(reason_remark(reason), "muted"))
            )

    def _failure(self, failure: Failure) -> Iterable[Row[Axiom]]:
        yield Row(inked(failure.message, "bad"), inked("✗ ", "bad"))
        if failure.kind == "axiom":
            yield Row(hint(("3", "list the axioms"), ("r", "remove one")), Content("  "))
        else:
            yield Row(hint(("e", "edit the sentences"), ("f5", "try again")), Content("  "))

    def _gaps(self, proof: Proof, result: Result) -> Iterable[Row[Axiom]]:
        if words := words_at(result, proof.unsupported):
            yield _section("No support", Content(", ").join(inked(w, "lit-open") for w in words))
        if proof.open_goals:
            goals = (line(inked("⊢ ", "bad"), formula(goal)) for goal in proof.open_goals)
            yield _section(
                "Still open", Content("\n" if len(proof.open_goals) < 3 else "   ").join(goals)
            )
        for index, axiom in enumerate(proof.suggestions):
            body = beside(formula(axiom.display), provenance(axiom), self.room - _HEADING_WIDTH - 1)
            yield _section("" if index else "Would close", body, axiom)
        if proof.suggestions:
            keys = ("enter", "accept") if self.has_focus else ("4", "choose one")
            yield _section("", hint(keys, ("a", "type your own")))
        else:
            yield _section("Would close", line("No axiom found.  ", hint(("a", "type your own"))))

    def on_focus(self) -> None:
        self.call_later(self.redraw)

    on_blur = on_focus

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "accept" or self.selected is not None

    def action_accept(self) -> None:
        if self.selected:
            self.post_message(AcceptAxiom(self.selected))

    def clicked(self, value: Axiom, twice: bool) -> None:
        if twice:
            self.action_accept()


def _section(heading: str, body: Content, axiom: Axiom | None = None) -> Row[Axiom]:
    return Row(body, inked(f" {heading}".ljust(_HEADING_WIDTH + 1), "muted"), axiom)
