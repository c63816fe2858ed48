"""Proving a goal's atoms from the pool, by unification with backtracking."""

from collections.abc import Callable, Iterable, Iterator
from typing import Protocol

from msgspec import Struct

from engine.logic.reduction import instantiate
from engine.logic.terms import (
    NAMES,
    SUM,
    TRUE,
    App,
    Bind,
    Const,
    Op,
    Term,
    Var,
    free_variables,
    is_event,
    number,
    predicate,
    same,
    substitute,
)
from engine.proof.pool import IDENTITY, Conditional, Pool, is_name, is_positive, relation
from engine.proof.rules import Branch, Fact, Inference

Values = dict[str, Term]
SOME_ENTITY = Const("0")
_SUM = (SUM.name, 3)


class Prover(Protocol):
    """What matching needs of the search that it is part of."""

    general: Pool

    def tick(self) -> None: ...
    def abduce(self, known: Const, wanted: Const) -> Fact | None: ...
    def prove_inner(self, pool: Pool, goal: Term, depth: int) -> Inference | None: ...


class Match(Struct, frozen=True):
    """Values for a goal's variables, and for each part settled its proof or the side chosen."""

    values: Values
    proofs: dict[int, Inference | int] = {}

    def settling(self, part: Term, how: Inference | int, values: Values) -> "Match":
        return Match(values, {**self.proofs, id(part): how})


def _suits(variable: str, value: Term) -> bool:
    """An x is never an event and an e always is: the noun "water" is not the verb."""
    event = type(value) is Var and is_event(value.name)
    return variable[0] not in "xe" or event == (variable[0] == "e")


class Matcher:
    """Finds the ways to prove one goal, in which `variables` and the existentials may vary."""

    def __init__(
        self, prover: Prover, pool: Pool, depth: int, variables: Iterable[str] = ()
    ) -> None:
        self.prover = prover
        self.pool = pool
        self.depth = self.inner_depth = depth
        self.inner_pool = pool
        self.unknowns = set(variables)
        self.existentials: set[str] = set()

    def solutions(self, goal: Term, values: Values | None = None) -> Iterator[Match]:
        return self._solve(self.agenda(goal), Match(values or {}))

    def agenda(self, goal: Term, rest: tuple[Term, ...] = ()) -> tuple[Term, ...]:
        """The goal's parts, first those that give values to variables and last the costly."""
        parts = [*rest]

        def collect(formula: Term) -> None:
            if type(formula) is Bind and formula.kind == "exists":
                self.unknowns.add(formula.var)
                self.existentials.add(formula.var)
                collect(formula.body)
            elif type(formula) is Op and formula.kind == "and":
                for part in formula.args:
                    collect(part)
            else:
                parts.append(formula)

        collect(goal)
        return tuple(sorted(parts, key=self.cost))

    def cost(self, part: Term) -> int:
        related = relation(part)
        if related is None:
            return 2 if type(part) is Op and part.kind == "or" else 4
        key, arguments = related
        if key[1] == 0 or key == _SUM or not NAMES.issuperset(map(type, arguments)):
            return 3
        return 1 if key in self.pool.backward else 0

    def _solve(self, parts: tuple[Term, ...], match: Match) -> Iterator[Match]:
        if not parts:
            yield match
            return
        part, rest = parts[0], parts[1:]
        if type(part) is Op and part.kind == "or":
            for side, option in enumerate(part.args):
                chosen = match.settling(part, side, match.values)
                yield from self._solve(self.agenda(option, rest), chosen)
        else:
            for extended in self.settle(part, match):
                yield from self._solve(rest, extended)

    def settle(self, part: Term, match: Match) -> Iterator[Match]:
        """The ways to prove one part that is neither a conjunction nor an existential."""
        self.prover.tick()
        related = relation(part)
        if part == TRUE:
            yield match.settling(part, Inference("true-intro", part), match.values)
        elif related:
            compound = [argument for argument in related[1] if type(argument) not in NAMES]
            for values in self.groundings(compound, match.values) if compound else [match.values]:
                for found, proof in self._atom(part, values):
                    yield match.settling(part, proof, found)
        else:
            for values in self.groundings([part], match.values):
                goal = ground(part, values)
                if type(part) is App and is_positive(goal):
                    way = next(Matcher(self.prover, self.pool, 0).solutions(goal), None)
                    inner = way and assemble(goal, way)
                else:
                    inner = self.prover.prove_inner(self.inner_pool, goal, self.inner_depth)
                if inner:
                    yield match.settling(part, inner, values)

    def groundings(self, terms: Iterable[Term], values: Values) -> Iterator[Values]:
        """`values`, with every choice of individuals for what it leaves open in `terms`."""
        wanted = {name for term in terms for name in free_variables(term)}
        name = min(wanted & self.unknowns - values.keys(), default=None)
        if name is None:
            yield values
        elif name[0].islower():
            for individual in tuple(self.pool.individuals):
                if _suits(name, individual):
                    self.prover.tick()
                    yield from self.groundings(terms, {**values, name: individual})

    def _atom(self, part: Term, values: Values) -> Iterator[tuple[Values, Inference]]:
        related = relation(part)
        assert related
        key, patterns = related
        proved: list[Values] = []
        for fact, arguments in self.pool.atoms.get(key, ()):
            if (found := self._unify(patterns, arguments, values)) is not None:
                proved.append(found)
                yield found, Inference("assumption", fact.formula, uses=(fact,))
        if proved and len(proved[0]) == len(values):
            return
        if (wanted := predicate(part)) and len(patterns) == 1:
            yield from self._by_word(wanted, patterns, values, proved)
        if type(part) is Op and key[1] == 0:
            yield from self._comparison(part, values)
        if key == _SUM:
            yield from self._sum(patterns, values)
        if key not in self.pool.backward or not self.depth:
            return
        if free_variables(part) & self.unknowns - values.keys() <= self.existentials:
            for found in self.groundings([part], values):
                if found not in proved and (proof := self._by_law(ground(part, found))):
                    yield found, proof

    def _by_word(
        self, wanted: Const, patterns: tuple[Term, ...], values: Values, proved: list[Values]
    ) -> Iterator[tuple[Values, Inference]]:
        """Word abduction: something has a property that implies the one that is wanted."""
        [pattern] = patterns
        settled = values.get(pattern.name) if type(pattern) is Var else None
        for fact, known, individual in self.pool.properties:
            if settled is not None and individual != settled:
                continue
            found = self._unify(patterns, (individual,), values)
            if found is None or found in proved or not is_name(individual):
                continue
            if axiom := self.prover.abduce(known, wanted):
                proved.append(found)
                premise = Branch(Inference("assumption", fact.formula, uses=(fact,)))
                goal = App(wanted, (individual,))
                yield found, Inference("implies-elim", goal, (premise,), (axiom,), (individual,))

    def _comparison(self, part: Op, values: Values) -> Iterator[tuple[Values, Inference]]:
        for found in self.groundings([part], values):
            left, right = sides = tuple([substitute(side, found) for side in part.args])
            low, high = number(left), number(right)
            goal = Op(part.kind, sides)
            if (part.kind, 0) == IDENTITY:
                if left == right:
                    yield found, Inference("reflexivity", goal)
            elif low is not None and high is not None:
                if low < high or (low == high and part.kind == "<="):
                    yield found, Inference("arithmetic", goal)

    def _sum(self, terms: tuple[Term, ...], values: Values) -> Iterator[tuple[Values, Inference]]:
        addends = [substitute(term, values) for term in terms[:2]]
        whole = [int(a.name) for a in addends if type(a) is Const and a.name.isdecimal()]
        if len(whole) == 2:
            total = Const(str(sum(whole)))
            if (found := self._unify(terms[2:], (total,), values)) is not None:
                yield found, Inference("arithmetic", App(SUM, (*addends, total)))

    def _by_law(self, goal: Term) -> Inference | None:
        related = relation(goal)
        assert related
        for law in self.pool.backward[related[0]]:
            matcher = Matcher(self.prover, self.pool, self.depth - 1, law.variables)
            if law.fact.postulate and law.fact.postulate.isolated:
                matcher.inner_depth = self.depth  # the goal shrinks, so the search still ends
                matcher.inner_pool = self.prover.general.fork()
                matcher.inner_pool.individuals |= self.pool.individuals
            head = relation(law.conclusion)
            assert head
            values = matcher._unify(head[1], related[1], {})
            if values is not None:
                for terms, condition in matcher.instances(law, values):
                    branches = (Branch(condition),) if condition else ()
                    return Inference("implies-elim", goal, branches, (law.fact,), terms)
        return None

    def instances(
        self, rule: Conditional, values: Values | None = None
    ) -> Iterator[tuple[tuple[Term, ...], Inference | None]]:
        """Values for a rule's variables that are new to it, each with a proof of its condition."""
        for match in self.solutions(rule.condition or TRUE, values):
            for found in self.groundings(list(map(Var, rule.variables)), match.values):
                terms = tuple([found[name] for name in rule.variables])
                if (rule.fact, terms) not in self.pool.fired:
                    whole = Match(found, match.proofs)
                    yield terms, assemble(rule.condition, whole) if rule.condition else None

    def _unify(
        self, patterns: tuple[Term, ...], arguments: tuple[Term, ...], values: Values
    ) -> Values | None:
        for pattern, argument in zip(patterns, arguments, strict=True):
            if type(pattern) is Var and pattern.name in self.unknowns:
                value = values.get(pattern.name)
                if value is None:
                    if pattern.name in self.existentials and not _suits(pattern.name, argument):
                        return None
                    values = {**values, pattern.name: argument}
                elif value != argument and (is_name(value) or not same(value, argument)):
                    return None
            elif is_name(pattern):
                if pattern != argument:
                    return None
            elif not same(ground(pattern, values), argument):
                return None
        return values


def ground(term: Term, values: Values) -> Term:
    return instantiate(term, {name: values[name] for name in free_variables(term) & values.keys()})


def assemble(
    goal: Term, match: Match, unsettled: Callable[[Term], Inference] | None = None
) -> Inference:
    """The introductions that lead from a goal to the proofs of its parts.

    `unsettled` deals with the parts that a partial match leaves out.
    """

    def build(part: Term, values: Values) -> Inference:
        how = match.proofs.get(id(part))
        if isinstance(how, Inference):
            return how
        stated = ground(part, values)
        if isinstance(how, int) and type(part) is Op:
            return Inference(
                "or-intro", stated, (Branch(build(part.args[how], values)),), index=how
            )
        if type(part) is Op and part.kind == "and":
            branches = tuple([Branch(build(arg, values)) for arg in part.args])
            return Inference("and-intro", stated, branches)
        if type(part) is Bind and part.kind == "exists":
            witness = match.values.get(part.var)
            if witness is None and not (unsettled and part.var in free_variables(part.body)):
                witness = SOME_ENTITY
            body = build(part.body, {**values, part.var: witness or Var(f"?{part.var}")})
            return Inference(
                "exists-intro", stated, (Branch(body),), (), (witness,) if witness else ()
            )
        assert unsettled
        return unsettled(stated)

    return build(
        goal, {name: match.values[name] for name in free_variables(goal) & match.values.keys()}
    )
