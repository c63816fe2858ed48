"""What a reader assumes in taking sentences to be about one situation. Each is a listed axiom."""

from collections.abc import Callable, Iterator, Sequence

from engine.knowledge.axioms import Postulate
from engine.logic.reduction import normalise
from engine.logic.terms import App, Term, Var, bound, conjunction, equation, implication
from engine.semantics.meaning import Meaning, Referent

Follows = Callable[[Term, Term], bool]
"""Whether everything that has the first property has the second."""


def presupposed(meanings: Sequence[Meaning], tensed: bool) -> Iterator[Postulate]:
    for meaning in meanings:
        for formula in meaning.presuppositions(tensed):
            yield Postulate(formula, "discourse", "taken for granted")


def same_referents(
    earlier: Sequence[Meaning], later: Meaning, follows: Follows, definite_only: bool
) -> Iterator[Postulate]:
    """That matching descriptions are of one thing, unless either could match another as well."""
    known = [referent for meaning in earlier for referent in meaning.referents]
    descriptions = list(dict.fromkeys([referent.description for referent in known]))

    def matches(one: Term, other: Term) -> bool:
        return one == other or follows(one, other) or follows(other, one)

    pairs = [
        (description, referent)
        for referent in later.referents
        for description in descriptions
        if matches(description, referent.description)
    ]
    for description, referent in pairs:
        rivals = [pair for pair in pairs if pair[0] == description or pair[1] is referent]
        if len(rivals) == 1 and _introductions(known, description) < 2:
            if referent.definite or not definite_only:
                yield _identity(description, referent.description)


def _introductions(referents: Sequence[Referent], description: Term) -> int:
    return sum(one.description == description and not one.definite for one in referents)


def _identity(one: Term, other: Term) -> Postulate:
    x, y = Var("x"), Var("y")
    both = conjunction(App(one, (x,)), App(other, (y,)))
    formula = normalise(bound("all", ("x", "y"), implication(both, equation(x, y))))
    return Postulate(formula, "discourse", "same referent")
