"""A sentence's logical form, with what it says of the discourse set apart.

Templates mark these things with atoms that never reach the prover as they are:

- `Given(P)`: P is taken for granted.
- `Definite(D)` and `Specific(D)`: the description D picks out one thing, as "the" does, or as
  "a" may.
- `Generic(D)` and `Universal(D)`: something is said of such things as a rule, or of every one.
- `Past(e)`, `Now(e)` and `Future(e)`: tense, which counts only where a problem has several.
  `Then(w, P)` is the same for a state.
- `Elided(x, P)`: P is what an ellipsis says of its subject x.
- `Relative(A, N)`: the adjective's atom A holds by the standard of the noun N. It is plain A,
  unless a problem has several standards.
"""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from functools import cached_property

from engine.logic.reduction import renumber
from engine.logic.simplify import simplify
from engine.logic.terms import (
    TRUE,
    App,
    Bind,
    Const,
    Op,
    Term,
    Var,
    asserted,
    atom,
    conjunction,
    conjuncts,
    constants,
    free_variables,
    is_event,
    map_parts,
    predicate,
    subterms,
)

TENSES = ("Past", "Now", "Future")
EXPLETIVE = Const("Expletive")
RELATIVE = Const("Relative")
ELIDED = Const("Elided")
_THEN = Const("Then")
NOTES = ("Given", "Definite", "Specific", "Generic", "Universal")


@dataclass(frozen=True)
class Referent:
    """A description, as a property, and whether it claims to be known already."""

    description: Term
    definite: bool


def _without(term: Term, names: tuple[str, ...], found: list[App]) -> Term:
    """`term` less the atoms with these heads, which go into `found`, and less "there is"."""
    if type(term) is Var or type(term) is Const:
        return term
    if type(term) is App and type(term.head) is Const:
        head = term.head.name
        if head in names:
            found.append(term)
            return TRUE
        if head == RELATIVE.name and NOTES[0] in names:
            found.append(term)
            return term.args[0]
        if head == ELIDED.name and NOTES[0] in names:
            found.append(term)
            return _without(term.args[1], names, found)
        if head == _THEN.name and NOTES[0] in names:
            tense, state = term.args[0], _without(term.args[1], names, found)
            found.append(App(tense, ()))
            return state if TENSES[0] in names else atom("Under", tense, state)
    names_nothing = type(term) is Op and term.kind == "=" and EXPLETIVE in term.args
    if names_nothing and not any(type(part) is App for part in subterms(term)):
        return TRUE
    return map_parts(term, lambda part: _without(part, names, found))


def _standard(mark: App) -> tuple[Const, Const] | None:
    """The adjective and the head noun of a `Relative` mark."""
    said, description = mark.args
    nouns = [
        head
        for part in asserted(simplify(description))
        if type(part) is App and type(said) is App and part.args == said.args
        if (head := predicate(part)) and head.word and head.word.pos.startswith("NN")
    ]
    adjective = predicate(said)
    return (adjective, nouns[-1]) if adjective and nouns else None


def as_property(word: Const) -> Term:
    return Bind("lambda", "y", atom(word, Var("y")))


def tidied(term: Term) -> Term:
    """With its marks, but without the scaffolding of composition."""
    return renumber(simplify(_without(term, (), [])))


def _without_tensed_things(term: Term) -> Term:
    if type(term) is App and type(term.head) is Const and term.head.name in TENSES:
        subject = term.args[0]
        return term if type(subject) is Var and is_event(subject.name) else TRUE
    return map_parts(term, _without_tensed_things)


def at_any_time(formula: Term) -> Term:
    """With each stated event that has no tense, as in a participle, past or present."""
    if type(formula) is Op and formula.kind == "and":
        return map_parts(formula, at_any_time)
    if not (type(formula) is Bind and formula.kind == "exists"):
        return formula
    body = at_any_time(formula.body)
    tenses = [atom(tense, Var(formula.var)) for tense in TENSES[:2]]
    timed = [*tenses, atom(TENSES[2], Var(formula.var))]
    if is_event(formula.var) and not any(part in timed for part in subterms(body)):
        body = conjunction(*conjuncts(body), *tenses)
    return Bind("exists", formula.var, body)


def _with_tense(term: Term) -> Term:
    return renumber(simplify(_without_tensed_things(_without(term, NOTES, []))))


def unmarked(term: Term) -> Term:
    return renumber(simplify(_without(term, NOTES + TENSES, [])))


def _closed(description: Term) -> Term:
    """A description, less what it says by way of things outside it."""
    if type(description) is not Bind:
        return description
    parts = [
        part for part in conjuncts(description.body) if free_variables(part) <= {description.var}
    ]
    return renumber(Bind("lambda", description.var, conjunction(*parts)))


def _descriptions(marks: Sequence[App]) -> list[Term]:
    return list(filter(constants, (_closed(unmarked(mark.args[0])) for mark in marks)))


class Meaning:
    def __init__(self, marked: Term) -> None:
        self.marked = marked
        self._marks: list[App] = []
        self.formula = renumber(simplify(_without(marked, NOTES + TENSES, self._marks)))
        self.tenses = frozenset(name for name in TENSES if self._marks_of(name))

    @classmethod
    def joined(cls, meanings: "Sequence[Meaning]") -> "Meaning":
        return cls(conjunction(*(meaning.marked for meaning in meanings)))

    @cached_property
    def words(self) -> list[Const]:
        return constants(self.formula)

    @cached_property
    def standards(self) -> list[tuple[Const, Const]]:
        return [pair for mark in self._marks_of(RELATIVE.name) if (pair := _standard(mark))]

    def by_standard(self, adjectives: Container[Const]) -> "Meaning":
        """With "a small elephant" as small for an elephant: `As(x, small, elephant)`."""

        def visit(term: Term) -> Term:
            if type(term) is App and term.head == RELATIVE:
                pair, said = _standard(term), term.args[0]
                if pair and pair[0] in adjectives and type(said) is App:
                    return atom("As", *said.args, *map(as_property, pair))
            return map_parts(term, visit)

        return Meaning(visit(self.marked))

    @cached_property
    def tensed(self) -> Term:
        return _with_tense(self.marked)

    def presuppositions(self, tensed: bool) -> list[Term]:
        given = [mark.args[0] for mark in self._marks_of("Given")]
        given = list(map(_with_tense if tensed else unmarked, given))
        return [formula for formula in given if formula != TRUE and not free_variables(formula)]

    def spoken_of(self, mark: str) -> list[Term]:
        """The descriptions with this mark, such as "Generic"."""
        return _descriptions(self._marks_of(mark))

    @property
    def has_ellipsis(self) -> bool:
        return bool(self._marks_of(ELIDED.name))

    @cached_property
    def definites(self) -> list[Term]:
        """The descriptions that claim to be known already."""
        return self.spoken_of("Definite")

    @cached_property
    def referents(self) -> list[Referent]:
        """An indefinite counts only where the sentence says outright that it exists."""
        outright = {part for part in asserted(self.marked) if type(part) is App}
        new = _descriptions([mark for mark in self._marks_of("Specific") if mark in outright])
        return [Referent(one, True) for one in self.definites] + [Referent(n, False) for n in new]

    def _marks_of(self, name: str) -> list[App]:
        return [mark for mark in self._marks if mark.head == name]
