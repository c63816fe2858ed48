"""What a reader assumes in taking sentences to be about one situation. Each is a listed axiom."""

from collections.abc import Callable, Container, Iterator, Sequence
from itertools import product

from engine.knowledge.axioms import Postulate
from engine.knowledge.lexicon import Lexicon
from engine.logic.reduction import normalise
from engine.logic.terms import (
    App,
    Const,
    Op,
    Term,
    Var,
    asserted,
    atom,
    bound,
    conjunction,
    constants,
    equation,
    implication,
    negation,
    predicate,
    subterms,
)
from engine.semantics.meaning import Meaning, Referent, at_any_time

Follows = Callable[[Term, Term], bool]
"""Whether everything that has the first property has the second."""
_SOMEONE = ("person", "人")
_SPEAKERS = ("me", "you", "us", "he", "she")
_PLACES = ("noun.location", "noun.time")


def presupposed(meanings: Sequence[Meaning], tensed: bool) -> Iterator[Postulate]:
    for meaning in meanings:
        for formula in meaning.presuppositions(tensed):
            # "Rex, a dog, barked" says that Rex is a dog, and that he was one.
            granted = [at_any_time(formula) if tensed else formula]
            if tensed and "Past" in meaning.tenses:
                granted.append(atom("Under", Const("Past"), formula))
            yield from (Postulate(one, "discourse", "taken for granted") for one in granted)


def existing(premises: Sequence[Meaning]) -> Iterator[Postulate]:
    """That there is a dog, if "the dog" is spoken of, even in a denial."""
    for premise in premises:
        outright = {predicate(part) for part in asserted(premise.formula)}
        for description in premise.definites:
            if outright.isdisjoint(constants(description)):
                there_is = bound("exists", ("x",), App(description, (Var("x"),)))
                yield Postulate(normalise(there_is), "discourse", "taken for granted")


def people(
    meanings: Sequence[Meaning], lexicon: Lexicon, first_names: Container[str]
) -> Iterator[Postulate]:
    """That "someone" takes in whoever has a name, and "person" whoever has a person's name.

    Not so for what is said to be a thing.
    """
    words = [word for meaning in meanings for word in meaning.words]
    someone = [word for word in words if word.name in _SOMEONE]
    if not someone:
        return
    anyone = not any(word.word for word in someone)
    things = {
        part.args[0]
        for meaning in meanings
        for part in subterms(meaning.formula)
        if type(part) is App and (head := predicate(part)) and head.word
        if head.word.pos.startswith("NN") and lexicon.category(head) != "noun.person"
    }
    for word in dict.fromkeys(words):
        named = _is_name(word) and lexicon.category(word) not in _PLACES
        fits = (named or word.name in _SPEAKERS) if anyone else (named and word.name in first_names)
        if fits and word not in things:
            yield Postulate(atom(someone[0], word), "discourse", "taken to be someone")


def distinct_names(meanings: Sequence[Meaning], first_names: Container[str]) -> Iterator[Postulate]:
    """That if only Ann passed, Bob is not Ann. Twain may be Clemens, and Ann may be Ann Smith."""
    *premises, last = meanings
    sole = [
        name
        for premise in premises
        for part in subterms(premise.formula)
        if type(part) is Op and part.kind == "implies"
        if type(equal := part.args[1]) is Op and equal.kind == "="
        for name in equal.args
        if type(name) is Const and _is_name(name) and name in first_names
    ]
    given = {word for premise in premises for word in premise.words}
    for name, other in product(dict.fromkeys(sole), dict.fromkeys(filter(_is_name, last.words))):
        if other not in given and other in first_names and name not in last.words:
            yield Postulate(negation(equation(other, name)), "discourse", "two names, two bearers")


def _is_name(word: Const) -> bool:
    return bool(word.word and word.word.pos == "NNP")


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
    exact = [description for description, referent in pairs if description == referent.description]
    pairs = [
        (description, referent)
        for description, referent in pairs
        if description == referent.description
        or not (description in exact or referent.description in exact)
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
