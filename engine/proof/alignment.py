"""Two formulas laid over each other as graphs, whatever their negations and quantifiers say."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.knowledge.axioms import Postulate
from engine.logic.reduction import renumber
from engine.logic.simplify import simplify
from engine.logic.terms import TRUE, App, Bind, Const, Op, Term, Var, conjunction, substitute
from engine.logic.types import ENTITY, shape
from engine.proof.partial import partial_proof
from engine.proof.rules import Inference
from engine.proof.search import Abducer, Search


def basic(term: Term, clauses: bool) -> Term:
    """With ∃ and ∧ alone. With `clauses`, those inside atoms come out as well."""
    if type(term) is Bind:
        return Bind("exists", term.var, basic(term.body, clauses))
    if type(term) is Op and term.kind in ("not", "and", "or", "implies", "false"):
        return conjunction(*(basic(part, clauses) for part in term.args))
    if not (clauses and type(term) is App):
        return term
    things = tuple([argument for argument in term.args if shape(argument) == ENTITY])
    parts: list[Term] = []
    for argument in term.args:
        if type(argument) is Bind and argument.kind == "lambda":
            about = things[0] if things else Var(argument.var)
            inner = basic(substitute(argument.body, {argument.var: about}), clauses)
            parts.append(inner if things else Bind("exists", argument.var, inner))
        elif shape(argument) != ENTITY:
            parts.append(basic(argument, clauses))
    return conjunction(*parts) if parts else term


@dataclass(frozen=True)
class Alignment:
    proof: Inference
    """Forced to its end: the sub-goals that fail are skipped."""
    used: list[Term]
    unused: list[Term]
    """Atoms of the premises."""
    missing: list[Term]
    """Atoms of the goal. A variable that no thing of the premises fits starts with "?"."""


def align(
    premises: Sequence[Term],
    goal: Term,
    abducer: Abducer,
    postulates: Sequence[Postulate] = (),
    clauses: bool = True,
) -> Alignment:
    *given, wanted = (renumber(simplify(basic(one, clauses))) for one in (*premises, goal))
    search = Search(given, postulates, abducer)
    proof = partial_proof(search, wanted)
    needed = {fact for step in proof.walk() for fact in step.uses}
    facts = [fact for move in search.opening for fact in move.facts]
    return Alignment(
        proof,
        [fact.formula for fact in facts if fact in needed],
        [fact.formula for fact in facts if fact not in needed],
        [goal for goal in proof.open_goals() if goal != TRUE and type(goal) is not Const],
    )
