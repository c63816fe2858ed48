"""Natural-deduction proofs as trees of inferences, read from the goal upward."""

from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec import Struct

from engine.knowledge.axioms import Postulate
from engine.logic.terms import Term, Var, free_variables

Rule = Literal[
    "assumption",  # the goal is in the pool
    "true-intro",
    "reflexivity",
    "arithmetic",
    "and-intro",
    "or-intro",  # `index` says which side
    "exists-intro",  # `terms` has the witness, or nothing while that is unknown
    "implies-intro",
    "not-intro",
    "all-intro",
    "exists-and-elim",  # takes a formula apart, down through ∃ and ∧
    "or-elim",
    "not-elim",
    "implies-elim",  # backward: a rule gives the goal, so prove its condition
    "all-elim",  # forward: prove a rule's condition, and add its conclusion to the pool
    "symmetry",
    "substitution",  # `terms` has the property that carries over
    "false-elim",
    "classical",
    "open",
]


class Fact:
    """A formula in the pool. Two facts are the same only if they are one object."""

    __slots__ = ("formula", "postulate")

    def __init__(self, formula: Term, postulate: Postulate | None = None) -> None:
        self.formula = formula
        self.postulate = postulate


class Branch(Struct, frozen=True):
    """A sub-proof, with what it may use besides the pool of its parent."""

    proof: "Inference"
    facts: tuple[Fact, ...] = ()
    witnesses: tuple[Var, ...] = ()


class Inference(Struct, frozen=True):
    rule: Rule
    goal: Term
    branches: tuple[Branch, ...] = ()
    uses: tuple[Fact, ...] = ()
    terms: tuple[Term, ...] = ()
    index: int = 0

    def walk(self) -> Iterator["Inference"]:
        """This inference and all above it, in the order that they are made."""
        pending = [self]
        while pending:
            inference = pending.pop()
            yield inference
            pending += [branch.proof for branch in reversed(inference.branches)]

    def needs(self) -> set[Fact | Var]:
        needed: set[Fact | Var] = set()
        for inference in self.walk():
            needed.update(_mentions(inference.uses, inference.terms))
        return needed

    def postulates(self) -> list[Fact]:
        used = [fact for inference in self.walk() for fact in inference.uses if fact.postulate]
        return list(dict.fromkeys(used))

    def open_goals(self) -> list[Term]:
        return [inference.goal for inference in self.walk() if inference.rule == "open"]


class Move(Struct, frozen=True):
    """An inference that adds to the pool, made before it is known which goal it will serve."""

    rule: Rule
    uses: tuple[Fact, ...]
    facts: tuple[Fact, ...]
    witnesses: tuple[Var, ...] = ()
    terms: tuple[Term, ...] = ()
    condition: Inference | None = None


def _mentions(uses: Sequence[Fact], terms: Sequence[Term]) -> list[Fact | Var]:
    return [*uses, *(Var(name) for term in terms for name in free_variables(term))]


def after(moves: Sequence[Move], proof: Inference, keep: bool = False) -> Inference:
    """`proof`, preceded by the moves that it needs, or by all of them with `keep`."""
    if not moves:
        return proof
    needed = proof.needs()
    for move in reversed(moves):
        if keep or not needed.isdisjoint(move.facts + move.witnesses):
            branches: tuple[Branch, ...] = (Branch(proof, move.facts, move.witnesses),)
            needed.update(_mentions(move.uses, move.terms))
            if move.condition:
                branches = (Branch(move.condition), *branches)
                needed |= move.condition.needs()
            proof = Inference(move.rule, proof.goal, branches, move.uses, move.terms)
    return proof
