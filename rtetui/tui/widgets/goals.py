"""The goal view: what this step did, the premises at hand, and what is left to prove."""

from collections.abc import Iterable

from textual.content import Content

from engine.results import Proof, Step
from rtetui.tui.ink import formula, hint, inked, line, provenance
from rtetui.tui.widgets.pane import Pane
from rtetui.tui.widgets.rows import Row

_COLUMN_GAP = 2


class Goals(Pane[None]):
    """Premises above the line and sub-goals below it, as in Lean."""

    def rows(self) -> Iterable[Row[None]]:
        proof, step = self.view.proof, self.view.step
        if not (proof and step):
            return self.placeholder()
        above, below = list(self._change(proof, step)), list(self._goals(proof, step))
        spare = self.size.height - sum(len(self._wrap(row, self.room)) for row in above + below)
        return [*above, *self._pool(proof, step, spare), *below]

    def _change(self, proof: Proof, step: Step) -> Iterable[Row[None]]:
        yield Row(inked(step.text, "strong"))
        if step.axiom is not None:
            axiom = proof.axioms[step.axiom]
            yield Row(line(formula(axiom.display), "  ", provenance(axiom)), inked("◆ ", "guess"))
        before = proof.steps[max(self.view.step_index - 1, 0)]
        if step.settled > before.settled and before.goals:
            yield Row(inked(proof.formulas[before.goals[0]].text, "good"), inked("✓ ", "good"))
        yield Row(inked(step.rule.rjust(self.room) if self.view.step_index else "", "muted"))

    def _pool(self, proof: Proof, step: Step, height: int) -> Iterable[Row[None]]:
        marks = dict.fromkeys(self.view.used, inked("▸ ", "key"))
        marks |= dict.fromkeys(step.added, inked("+ ", "good"))
        width = max(map(len, step.pool), default=0)
        rows: list[Row[None]] = []
        for name in step.pool if step.goals else ():
            body = formula(proof.formulas[name].text)
            gutter = line(marks.get(name, "  "), inked(name.ljust(width), "name"), " : ")
            rows.append(Row(inked(body, "strong") if name in marks else body, gutter))
        fits = sum(len(self._wrap(row, self.room)) for row in rows) <= height
        return rows if fits else self._in_columns(rows)

    def _in_columns(self, rows: list[Row[None]]) -> Iterable[Row[None]]:
        """Sets short premises side by side, so that the goal stays on screen."""
        column = self.room // max(self.room // 24, 1)
        packed = Content()
        for row in rows:
            entry = row.gutter + row.body
            start = -(-(packed.cell_length + _COLUMN_GAP) // column) * column if packed else 0
            if packed and start + entry.cell_length > self.room:
                yield Row(packed)
                packed, start = Content(), 0
            if entry.cell_length > self.room:
                yield row
            else:
                packed = packed.pad_right(start - packed.cell_length) + entry
        if packed:
            yield Row(packed)

    def _goals(self, proof: Proof, step: Step) -> Iterable[Row[None]]:
        if not step.goals:
            yield from self._ending(proof)
            return
        goals = [proof.formulas[name].text for name in step.goals]
        total = step.settled + len(goals)
        if self.view.stuck:
            yield self._divider(inked(f" {len(goals)} of {total} sub-goals left open ", "bad"))
            for goal in goals:
                yield Row(inked(goal, "bad"), inked("⊢ ", "bad"), anchor=True)
            yield Row(line(inked("The search ends here.  ", "muted"), hint(("4", "why not"))))
            return
        yield self._divider(inked(f" sub-goal {step.settled + 1} of {total} ", "muted"))
        yield Row(inked(formula(goals[0]), "goal"), inked("⊢ ", "goal"), anchor=True)
        for goal in goals[1:]:
            yield Row(inked(goal, "muted"), inked("⊢ ", "faint"))

    def _divider(self, title: Content) -> Row[None]:
        rest = "─" * (self.room - title.cell_length - 2)
        return Row(line(inked("──", "faint"), title, inked(rest, "faint")), anchor=True)

    def _ending(self, proof: Proof) -> Iterable[Row[None]]:
        if not proof.proved:
            yield Row(inked("This attempt is not a proof.", "bad"), inked("✗ ", "bad"))
            return
        yield Row(inked("No goals left.", "good"), inked("∎ ", "good"), anchor=True)
        if proof.certified:
            yield Row(inked("Coq has checked this proof.", "muted"), Content("  "))
        else:
            doubt = f"Coq has not checked this proof. {proof.uncertified_because or ''}"
            yield Row(inked(doubt, "guess"), Content("  "))
        if any(not axiom.trusted for axiom in proof.axioms):
            yield Row(inked("It rests on a guessed axiom.", "guess"), Content("  "))
