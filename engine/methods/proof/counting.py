"""That individuals who are told apart make up a number: if Ann and Bob sing, two people sing."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from engine.knowledge.axioms import Postulate
from engine.logic.reduction import renumber
from engine.logic.terms import (
    App,
    Bind,
    Const,
    Op,
    Term,
    Var,
    asserted,
    atom,
    bound,
    conjunction,
    conjuncts,
    implication,
    predicate,
    substitute,
)
from engine.semantics.meaning import Meaning

_TWO = Const("2")


def _of_two(formula: Term) -> Iterator[tuple[Bind, Term]]:
    """Each outermost claim that there are two, with what it says of either."""
    for claim in conjuncts(formula):
        if type(claim) is Op and claim.kind == "not":
            yield from _of_two(claim.args[0])
        elif type(claim) is Bind and claim.kind == "exists":
            counts = [atom(name, Var(claim.var), _TWO) for name in ("Count", "AtLeast")]
            rest = [part for part in conjuncts(claim.body) if part not in counts]
            if len(rest) < len(conjuncts(claim.body)):
                yield claim, conjunction(*rest)


def _members(meaning: Meaning) -> Sequence[Const]:
    """The first two names or nouns with "and" between them, if they are of different things."""
    said_of = {
        head: part.args[0]
        for part in asserted(meaning.formula)
        if type(part) is App and (head := predicate(part))
    }
    nouns = [(word, word.word) for word in meaning.words if word.word]
    nouns = [(word, place) for word, place in nouns if place.pos in ("NN", "NNP")]
    for (one, first), (other, second) in combinations(nouns, 2):
        between = first.sentence[first.end : second.start].split()
        if between[:1] == ["and"] and len(between) < 4 and one != other:
            things = [said_of.get(word, word) for word in (one, other)]
            if things[0] != things[1]:
                return one, other
    return ()


def pairs(meanings: Sequence[Meaning], formulas: Sequence[Term]) -> Iterator[Postulate]:
    for place, formula in enumerate(formulas):
        for claim, said in _of_two(formula):
            for members in filter(None, map(_members, (*meanings[:place], *meanings[place + 1 :]))):
                parts: list[Term] = []
                names: tuple[str, ...] = ()
                for word in members:
                    member: Term = word
                    if word.word and word.word.pos == "NN":
                        names += (f"x#{len(names)}",)
                        member = Var(names[-1])
                        parts.append(atom(word, member))
                    parts.append(substitute(said, {claim.var: member}))
                law = bound("all", names, implication(conjunction(*parts), claim))
                yield Postulate(renumber(law), "discourse", "one and another are two")
