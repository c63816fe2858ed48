"""Finite models, and the truth of formulas in them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from engine.logic.terms import (
    TRUE,
    App,
    Bind,
    Const,
    Op,
    Term,
    Var,
    conjuncts,
    unbound,
)
from engine.solvers.theory import Symbol

Assignment = dict[str, int]


@dataclass
class Model:
    """Things are numbers below `size`."""

    size: int
    names: dict[str, int]
    facts: dict[Symbol, set[tuple[int, ...]]]

    def satisfies(self, formula: Term, values: Assignment | None = None) -> bool:
        """For formulas as `theory.plain` gives them."""
        values = values or {}
        if isinstance(formula, Const):
            return bool(self.facts[formula.name, 0])
        if isinstance(formula, App) and isinstance(formula.head, Const):
            row = tuple([self._thing(argument, values) for argument in formula.args])
            return row in self.facts[formula.head.name, len(row)]
        if isinstance(formula, Bind):
            body, ways = self._cases(formula, values)
            truths = (self.satisfies(body, way) for way in ways)
            return any(truths) if formula.kind == "exists" else all(truths)
        assert isinstance(formula, Op)
        if formula.kind == "=":
            return len({self._thing(side, values) for side in formula.args}) == 1
        truths = (self.satisfies(part, values) for part in formula.args)
        if formula.kind == "implies":
            return not next(truths) or next(truths)
        if formula.kind == "not":
            return not next(truths)
        return all(truths) if formula.kind in ("and", "true") else any(truths)

    def essence(self, formulas: Sequence[Term]) -> "Model":
        """The part of this model that the formulas call for, grown from no facts at all."""
        part = Model(self.size, self.names, {symbol: set() for symbol in self.facts})
        known = -1
        while known < (known := part.fact_count()):
            for formula in formulas:
                self._lend(part, formula, {}, True)
        return part

    def fact_count(self) -> int:
        return sum(map(len, self.facts.values()))

    def _lend(self, part: "Model", formula: Term, values: Assignment, truth: bool) -> None:
        """Give `part` the facts by which the formula has this truth value here."""
        if part.satisfies(formula, values) == truth:
            return
        if isinstance(formula, Const):
            part.facts[formula.name, 0] |= self.facts[formula.name, 0]
            return
        if isinstance(formula, App) and isinstance(formula.head, Const):
            row = tuple([self._thing(argument, values) for argument in formula.args])
            symbol = formula.head.name, len(row)
            part.facts[symbol] |= {row} & self.facts[symbol]
            return
        if isinstance(formula, Bind):
            needs_all = (formula.kind == "all") == truth
            body, ways = (part if needs_all else self)._cases(formula, values)
            options = [(body, way, truth) for way in ways]
        else:
            assert isinstance(formula, Op)
            needs_all = (formula.kind == "and") == truth
            turned = 1 if formula.kind in ("not", "implies") else 0
            options = [
                (argument, values, truth != (place < turned))
                for place, argument in reversed(list(enumerate(formula.args)))
                if formula.kind != "="
            ]
        for option, way, wanted in options:
            if needs_all or self.satisfies(option, way) == wanted:
                self._lend(part, option, way, wanted)
                if not needs_all:
                    return

    def _cases(self, formula: Bind, values: Assignment) -> tuple[Term, Iterator[Assignment]]:
        """A quantifier's body, and the values of its variables that could matter."""
        names, body = unbound(formula.kind, formula)
        outer = {name: value for name, value in values.items() if name not in names}
        guard = body
        if formula.kind == "all":
            guard = body.args[0] if isinstance(body, Op) and body.kind == "implies" else TRUE
        return body, self._ways(names, guard, outer)

    def _thing(self, term: Term, values: Assignment) -> int:
        assert isinstance(term, Var | Const)
        return (values if isinstance(term, Var) else self.names)[term.name]

    def _ways(self, names: Sequence[str], guard: Term, values: Assignment) -> Iterator[Assignment]:
        """Values for `names`: at least all those that the guard's atoms allow."""
        unset = [name for name in names if name not in values]
        if not unset:
            yield values
            return
        for part in conjuncts(guard):
            if not (isinstance(part, App) and isinstance(part.head, Const)):
                continue
            free = {
                term.name: place
                for place, term in enumerate(part.args)
                if isinstance(term, Var) and term.name in unset
            }
            if free:
                for row in self.facts[part.head.name, len(part.args)]:
                    more = values | {name: row[place] for name, place in free.items()}
                    if self.satisfies(part, more):
                        yield from self._ways(unset, guard, more)
                return
        for thing in range(self.size):
            yield from self._ways(unset, guard, values | {unset[0]: thing})
