"""The pool of premises, sorted by what the search can do with each."""

from copy import copy

from msgspec import Struct

from engine.logic.terms import (
    COMPARISONS,
    FALSE,
    NAMES,
    App,
    Bind,
    Const,
    Op,
    Term,
    Var,
    asserted,
    free_variables,
    is_event,
    predicate,
    same,
    substitute,
    unbound,
)
from engine.proof.rules import Fact, Move

Key = tuple[str, int]
IDENTITY: Key = ("=", 0)


def is_name(term: Term) -> bool:
    return type(term) in NAMES


def relation(formula: Term) -> tuple[Key, tuple[Term, ...]] | None:
    """An atom as a key and arguments; `subj(e) = x` is a relation between e and x."""
    if type(formula) is App:
        if type(formula.head) is Const:
            return (formula.head.name, len(formula.args)), formula.args
    elif type(formula) is Op and formula.kind in COMPARISONS:
        left, right = formula.args
        if type(left) is App and type(left.head) is Const:
            return (left.head.name + formula.kind, len(left.args)), (*left.args, right)
        return (formula.kind, 0), formula.args
    elif type(formula) is Const:
        return (formula.name, 0), ()
    return None


def is_positive(formula: Term) -> bool:
    """Whether matching alone can prove the formula."""
    return all(
        all(map(is_positive, part.args))
        if type(part) is Op and part.kind == "or"
        else type(part) is App or relation(part) is not None
        for part in asserted(formula)
    )


class Conditional(Struct, frozen=True):
    """A fact of the form ∀x…(condition → conclusion). ¬A has the conclusion ⊥."""

    fact: Fact
    variables: tuple[str, ...]
    condition: Term | None
    conclusion: Term

    @classmethod
    def of(cls, fact: Fact) -> "Conditional":
        variables, body = unbound("all", fact.formula)
        if type(body) is Op and body.kind == "implies":
            return cls(fact, variables, *body.args)
        if type(body) is Op and body.kind == "not":
            return cls(fact, variables, body.args[0], FALSE)
        return cls(fact, variables, None, body)

    def backward_key(self) -> Key | None:
        """An axiom is used from the goal if its condition leaves part of its conclusion free.

        So is a law that concludes a relation, since most of what it gives is never asked for.
        """
        concluded, postulate = relation(self.conclusion), self.fact.postulate
        if not (concluded and self.condition and postulate and all(map(is_name, concluded[1]))):
            return None
        key = concluded[0]
        if postulate.source == "law" and key[1] > 1 and not postulate.eager:
            return key
        fixed: set[str] = set()
        for part in asserted(self.condition):
            if predicate(part) or (type(part) is Op and part.kind == "="):
                fixed |= free_variables(part)
        return key if free_variables(self.conclusion) - fixed else None


class Pool:
    """What is known on one branch of a proof. Branches part by `fork`."""

    def __init__(self) -> None:
        self.atoms: dict[Key, tuple[tuple[Fact, tuple[Term, ...]], ...]] = {}
        self.properties: tuple[tuple[Fact, Const, Term], ...] = ()
        self.denials: tuple[Conditional, ...] = ()
        self.forward: tuple[Conditional, ...] = ()
        self.backward: dict[Key, tuple[Conditional, ...]] = {}
        self.choices: tuple[Fact, ...] = ()
        self.compounds: tuple[Fact, ...] = ()
        self.known: set[Term] = set()
        self.fired: set[tuple[Fact, tuple[Term, ...]]] = set()
        self.individuals: dict[Term, int] = {}
        """Each with its generation: how many rules in a row it took to bring it about."""
        self.pursued: frozenset[Term] = frozenset()
        """The sub-goals that this branch is inside of."""
        self._counts = {"a": 0, "v": 0}

    def fork(self) -> "Pool":
        other = copy(self)
        other.atoms = self.atoms.copy()
        other.backward = self.backward.copy()
        other.known = self.known.copy()
        other.fired = self.fired.copy()
        other.individuals = self.individuals.copy()
        other._counts = self._counts.copy()
        return other

    def witness(self, variable: str, generation: int = 0) -> Var:
        letter = "v" if is_event(variable) else "a"
        self._counts[letter] += 1
        while (witness := Var(f"{letter}{self._counts[letter]}")) in self.individuals:
            self._counts[letter] += 1
        self.individuals[witness] = generation
        return witness

    def holding(self, formula: Term) -> Fact | None:
        return next((fact for fact in self.compounds if same(fact.formula, formula)), None)

    def assume(self, fact: Fact, generation: int = 0) -> list[Move]:
        """Add a fact. The result is the move that takes it apart, if it has parts."""
        facts: list[Fact] = []
        witnesses: list[Var] = []

        def take_apart(formula: Term, names: dict[str, Term]) -> None:
            if type(formula) is Bind and formula.kind == "exists":
                witnesses.append(self.witness(formula.var, generation))
                take_apart(formula.body, {**names, formula.var: witnesses[-1]})
            elif type(formula) is Op and formula.kind == "and":
                for part in formula.args:
                    take_apart(part, names)
            else:
                facts.append(Fact(substitute(formula, names)))

        if next(asserted(fact.formula)) is fact.formula:
            self._file(fact)
            return []
        take_apart(fact.formula, {})
        for part in facts:
            self._file(part)
        return [Move("exists-and-elim", (fact,), tuple(facts), tuple(witnesses))]

    def _file(self, fact: Fact) -> None:
        formula = fact.formula
        if formula in self.known:
            return
        self.known.add(formula)
        if related := relation(formula):
            key, arguments = related
            self.atoms[key] = (*self.atoms.get(key, ()), (fact, arguments))
            if type(formula) is App and type(formula.head) is Const and key[1] == 1:
                self.properties += ((fact, formula.head, arguments[0]),)
            for argument in arguments:
                if type(argument) is Const:
                    self.individuals.setdefault(argument, 0)
        elif type(formula) is Op and formula.kind == "or":
            self.choices += (fact,)
        else:
            self.compounds += (fact,)
            rule = Conditional.of(fact)
            if rule.conclusion == FALSE:
                self.denials += (rule,)
            elif backward := rule.backward_key():
                self.backward[backward] = (*self.backward.get(backward, ()), rule)
            elif rule.variables or rule.condition:
                self.forward += (rule,)
