"""A proof as Coq reads it: as one term for the kernel to check, or as tactics for people."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from engine.logic.coq_notation import CoqWriter
from engine.logic.terms import Bind, Op, Term
from engine.proof.rules import Branch, Fact, Inference

_PLAIN_TACTICS = {
    "true-intro": "constructor",
    "reflexivity": "reflexivity",
    "arithmetic": "compare_numbers",
    "false-elim": "exfalso",
    "open": "all: set_aside",
}
_PLAIN_TERMS = {"true-intro": "Logic.I", "reflexivity": "eq_refl"}


class Theorem:
    """The claim that a proof's axioms and premises give its goal. Every fact gets a name."""

    def __init__(self, premises: Sequence[tuple[str, Fact]], proof: Inference) -> None:
        self.proof = proof
        self.axioms = proof.postulates()
        self.names = {fact: f"axiom{n}" for n, fact in enumerate(self.axioms, 1)}
        self.names |= {fact: name for name, fact in premises}
        self.given = tuple(self.names)
        derived = [
            fact for step in proof.walk() for branch in step.branches for fact in branch.facts
        ]
        self.names |= {fact: f"H{n}" for n, fact in enumerate(dict.fromkeys(derived), 1)}
        self._writer = CoqWriter()

    @cached_property
    def _parts(self) -> tuple[list[str], list[str], str]:
        """The declarations, the hypotheses and the goal."""
        write = self._writer.write
        hypotheses = [f"({self.names[fact]} : {write(fact.formula)})" for fact in self.given]
        goal = write(self.proof.goal)
        declarations = [f"({names} : {kind})" for names, kind in self._writer.declarations()]
        return declarations, hypotheses, goal

    def statement(self) -> str:
        declarations, hypotheses, goal = self._parts
        return f"forall {' '.join(declarations + hypotheses)}, {goal}"

    def term(self) -> str:
        _ = self._parts
        names = [names for names, _ in self._writer.declarations()]
        names += [self.names[fact] for fact in self.given]
        return f"fun {' '.join(names)} => {self._term(self.proof)}"

    def preamble(self, name: str) -> str:
        declarations, hypotheses, goal = self._parts
        lines = [f"Theorem {name}", *declarations, *hypotheses, f": {goal}."]
        return "\n  ".join(lines) + "\nProof.\n"

    def tactic(self, step: Inference) -> str:
        _ = self._parts
        return f"{self._tactic(step)}."

    def _tactic(self, step: Inference) -> str:
        branches = step.branches
        match step.rule:
            case "assumption":
                return f"exact {self.names[step.uses[0]]}"
            case "and-intro":
                return "split; [ | " * (len(branches) - 2) + "split" + "]" * (len(branches) - 2)
            case "or-intro":
                return "; ".join(_sides(step, "left", "right"))
            case "exists-intro":
                return f"exists {self._writer.argument(step.terms[0])}" if step.terms else "eexists"
            case "implies-intro" | "not-intro" | "all-intro":
                return f"intro {self._introduced(branches[0])}"
            case "classical":
                return f"apply by_contradiction; intro {self._introduced(branches[0])}"
            case "exists-and-elim":
                return f"destruct {self.names[step.uses[0]]} as {self._pattern(step, False)}"
            case "or-elim":
                names = [self._introduced(branch) for branch in branches]
                cases = _nested("[{} | {}]", names)
                return f"destruct {self.names[step.uses[0]]} as {cases}"
            case "not-elim" | "implies-elim":
                return f"{'apply' if branches else 'exact'} {self._instance(step)}"
            case "all-elim" if len(branches) == 2:
                name, formula = self._introduced(branches[1]), branches[1].facts[0].formula
                return (
                    f"assert ({name} : {self._writer.write(formula)}); "
                    f"[refine ({self._instance(step)} _) | ]"
                )
            case "all-elim" | "symmetry" | "substitution":
                return f"pose proof {self._instance(step)} as {self._introduced(branches[0])}"
        return _PLAIN_TACTICS[step.rule]

    def _term(self, step: Inference) -> str:
        branches = step.branches
        above = [f"({self._term(branch.proof)})" for branch in branches]
        match step.rule:
            case "assumption":
                return self.names[step.uses[0]]
            case "and-intro":
                return _nested("(conj {} {})", above)
            case "or-intro":
                sides = _sides(step, "or_introl", "or_intror")
                return " (".join(sides) + f" {above[0]}" + ")" * (len(sides) - 1)
            case "exists-intro":
                return f"ex_intro _ {self._writer.argument(step.terms[0])} {above[0]}"
            case "implies-intro" | "not-intro" | "all-intro":
                return f"fun {self._introduced(branches[0])} => {above[0]}"
            case "classical":
                goal = self._writer.argument(step.goal, "t")
                return (
                    f"by_contradiction {goal} (fun {self._introduced(branches[0])} => {above[0]})"
                )
            case "arithmetic":
                return f"ltac:(compare_numbers) : {self._writer.write(step.goal)}"
            case "false-elim":
                return f"False_ind _ {above[0]}"
            case "exists-and-elim":
                pattern = self._pattern(step, True)
                return f"match {self.names[step.uses[0]]} with {pattern} => {above[0]} end"
            case "or-elim":
                last = len(branches) - 1
                cases = [
                    "(or_intror " * n
                    + (name if n == last else f"(or_introl {name})")
                    + ")" * n
                    + f" => {above[n]}"
                    for n, name in enumerate(map(self._introduced, branches))
                ]
                return f"match {self.names[step.uses[0]]} with {' | '.join(cases)} end"
            case "not-elim" | "implies-elim":
                return " ".join([self._instance(step), *above])
            case "all-elim" | "symmetry" | "substitution":
                conclusion = " ".join([self._instance(step), *above[:-1]])
                name, formula = self._introduced(branches[-1]), branches[-1].facts[0].formula
                return f"let {name} : {self._writer.write(formula)} := {conclusion} in {above[-1]}"
        return _PLAIN_TERMS[step.rule]

    def _introduced(self, branch: Branch) -> str:
        return self.names[branch.facts[0]] if branch.facts else branch.witnesses[0].name

    def _instance(self, step: Inference) -> str:
        names = [self.names[fact] for fact in step.uses]
        terms = [self._writer.argument(term) for term in step.terms]
        if step.rule == "symmetry":
            return f"(eq_sym {names[0]})"
        if step.rule == "substitution":
            return f"(eq_ind _ {terms[0]} {names[1]} _ {names[0]})"
        return f"({' '.join(names + terms)})" if terms else names[0]

    def _pattern(self, step: Inference, as_term: bool) -> str:
        facts: Iterator[Fact] = iter(step.branches[0].facts)
        witnesses = iter(step.branches[0].witnesses)

        def pattern(formula: Term) -> str:
            if type(formula) is Bind and formula.kind == "exists":
                parts, form = [next(witnesses).name, pattern(formula.body)], "(ex_intro _ {} {})"
            elif type(formula) is Op and formula.kind == "and":
                parts, form = [pattern(part) for part in formula.args], "(conj {} {})"
            else:
                return self.names[next(facts)]
            if as_term:
                return _nested(form, parts)
            # (a & (b & c)) may be written (a & b & c).
            last = parts[-1][1:-1] if parts[-1][0] == "(" else parts[-1]
            return f"({' & '.join([*parts[:-1], last])})"

        return pattern(step.uses[0].formula)


def _nested(form: str, parts: Sequence[str]) -> str:
    return parts[0] if len(parts) == 1 else form.format(parts[0], _nested(form, parts[1:]))


def _sides(step: Inference, left: str, right: str) -> list[str]:
    assert isinstance(step.goal, Op)
    return [right] * step.index + [left] * (step.index < len(step.goal.args) - 1)
