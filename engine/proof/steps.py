"""A proof told one step at a time, with the pool and the sub-goals after each."""

from collections.abc import Callable
from dataclasses import dataclass

from engine.logic import unicode_notation
from engine.logic.terms import Term
from engine.proof.rules import Inference
from engine.proof.theorem import Theorem
from engine.results import Formula, Step

_WORDING = {
    "assumption": "The goal is {uses}, which is in the pool.",
    "true-intro": "The goal asks for nothing.",
    "reflexivity": "Everything equals itself.",
    "arithmetic": "Work it out from the numbers.",
    "and-intro": "Prove each of the {parts} parts.",
    "or-intro": "One alternative is enough: take number {side}.",
    "exists-intro": "Choose {terms} as the example.",
    "implies-intro": "Suppose the condition, as {facts}, and prove what follows.",
    "not-intro": "Suppose the opposite, as {facts}, and look for a contradiction.",
    "all-intro": "Let {witnesses} be anything at all.",
    "exists-and-elim": "Take {uses} apart{naming}.",
    "or-elim": "Go through the {parts} cases of {uses}.",
    "not-elim": "{uses} denies something: prove that very thing.",
    "implies-elim": "{uses} gives the goal, so prove its condition.",
    "all-elim": "Apply {uses}{target}, and keep the result as {facts}.",
    "symmetry": "Turn the equation {uses} around.",
    "substitution": "Put equals for equals, from {uses}.",
    "false-elim": "This case cannot arise: show a contradiction.",
    "classical": "Suppose that the goal fails, as {facts}, and look for a contradiction.",
    "open": "Nothing in the pool gives this sub-goal, so it stays open.",
}
_CONSUMING = ("exists-and-elim", "or-elim")


@dataclass(frozen=True, slots=True)
class _Goal:
    name: str
    proof: Inference
    pool: tuple[str, ...]
    parent: int


def _wording(step: Inference, theorem: Theorem) -> str:
    last = step.branches[-1] if step.branches else None
    witnesses = ", ".join([witness.name for witness in last.witnesses]) if last else ""
    terms = ", ".join(map(unicode_notation.write, step.terms))
    if step.rule == "exists-intro" and not terms:
        return "No example fits, so leave the choice open."
    return _WORDING[step.rule].format(
        uses=" and ".join([theorem.names[fact] for fact in step.uses]),
        facts=", ".join([theorem.names[fact] for fact in last.facts]) if last else "",
        parts=len(step.branches),
        side=step.index + 1,
        terms=terms,
        target=terms and f" to {terms}",
        witnesses=witnesses,
        naming=witnesses and f", calling what it speaks of {witnesses}",
    )


def tell(
    theorem: Theorem, opening: str, show: Callable[[Term], Formula]
) -> tuple[tuple[Step, ...], dict[str, Formula]]:
    """The steps, whose goals stand in the order that Coq has them, and the formulas they name."""
    names = theorem.names
    formulas = {name: show(fact.formula) for fact, name in names.items()}
    formulas["G0"] = show(theorem.proof.goal)
    given = tuple([names[fact] for fact in theorem.given])
    steps = [Step("start", opening, "", None, given, given, ("G0",), 0)]
    pending = [_Goal("G0", theorem.proof, given, 0)]
    set_aside: list[_Goal] = []
    settled = goal_count = 0
    while pending:
        current = pending.pop(0)
        step = current.proof
        pool = current.pool
        if step.rule in _CONSUMING:
            pool = tuple([name for name in pool if name != names[step.uses[0]]])
        above = []
        for branch in step.branches:
            name = current.name
            if branch.proof.goal != step.goal:
                goal_count += 1
                name = f"G{goal_count}"
                formulas[name] = show(branch.proof.goal)
            facts = tuple([names[fact] for fact in branch.facts])
            above.append(_Goal(name, branch.proof, pool + facts, len(steps)))
        pending[:0] = above
        if step.rule == "open":
            set_aside.append(current)
        elif not above:
            settled += 1
        goals = pending + set_aside
        now = goals[0].pool if goals else pool
        axioms = [theorem.axioms.index(fact) for fact in step.uses if fact.postulate]
        steps.append(
            Step(
                step.rule,
                _wording(step, theorem),
                theorem.tactic(step),
                current.parent,
                now,
                tuple([name for name in now if name not in steps[-1].pool]),
                tuple([goal.name for goal in goals]),
                settled,
                axioms[0] if axioms else None,
            )
        )
    return tuple(steps), formulas
