"""A first-order theory, and its text in SMT-LIB."""

from collections.abc import Iterable, Sequence
from itertools import combinations, product

from engine.knowledge.axioms import Postulate
from engine.logic import first_order
from engine.logic.terms import (
    SUM,
    App,
    Bind,
    Const,
    Op,
    Term,
    Var,
    atom,
    bound,
    conjunction,
    equation,
    implication,
    map_parts,
    negation,
    number,
    unbound,
)

Symbol = tuple[str, int]
"""A relation's name, and how many things it relates."""
_OPERATORS = {"implies": "=>", "all": "forall"}


def plain(formula: Term) -> Term:
    """With relations alone: no roles as functions, no clauses as arguments, no comparisons."""

    def visit(term: Term) -> Term:
        if isinstance(term, Op) and term.kind in ("<", "<="):
            return atom(term.kind, *term.args)
        return map_parts(term, visit)

    return visit(first_order.with_roles_as_relations(first_order.flattened(formula)))


def usable(postulates: Iterable[Postulate], formulas: Sequence[Term]) -> list[Term]:
    """The postulates in first-order form. An isolated law has none."""
    found = []
    for postulate in postulates:
        if first_order.is_first_order(postulate.formula):
            found.append(postulate.formula)
        elif not postulate.isolated:
            found += first_order.instances(postulate.formula, formulas)
    return found


class Theory:
    """Formulas, with what is true of every model: arithmetic, and that a role has one filler."""

    def __init__(self, formulas: Iterable[Term]) -> None:
        self.relations: dict[Symbol, str] = {}
        self.names: dict[str, str] = {}
        self.words: dict[str, Const] = {}
        self.formulas = list(dict.fromkeys(map(plain, formulas)))
        assertions = [self._write(formula) for formula in self.formulas]
        for formula in self._necessities():
            self.formulas.append(formula)
            assertions.append(self._write(formula))
        lines = ["(declare-sort U 0)", *(f"(declare-fun {n} () U)" for n in self.names.values())]
        lines += [
            f"(declare-fun {name} ({' '.join('U' * arity)}) Bool)"
            for (_, arity), name in self.relations.items()
        ]
        self.text = "\n".join(lines + [f"(assert {assertion})" for assertion in assertions])

    def _necessities(self) -> list[Term]:
        found: list[Term] = []
        e, x, y = map(Var, "exy")
        for name, arity in self.relations:
            if name.endswith("=") and name != "<=" and arity == 2:
                both = conjunction(atom(name, e, x), atom(name, e, y))
                found.append(bound("all", tuple("exy"), implication(both, equation(x, y))))
        values = {one: n for one in map(Const, self.names) if (n := number(one)) is not None}
        found += [negation(equation(*pair)) for pair in combinations(values, 2)]
        tests = {
            ("<", 2): lambda a, b: a < b,
            ("<=", 2): lambda a, b: a <= b,
            (SUM.name, 3): lambda a, b, c: a + b == c,
        }
        for name, arity in tests.keys() & self.relations.keys():
            for terms in product(values, repeat=arity):
                holds = tests[name, arity](*(values[term] for term in terms))  # type: ignore[operator]
                found.append(atom(name, *terms) if holds else negation(atom(name, *terms)))
        return found

    def _relation(self, head: Const, arity: int) -> str:
        if head.word:
            self.words.setdefault(head.name, head)
        return self.relations.setdefault((head.name, arity), f"p{len(self.relations)}")

    def _thing(self, term: Term) -> str:
        if isinstance(term, Var):
            return f"_{term.name}"
        if not isinstance(term, Const):
            raise NotFirstOrderError
        return self.names.setdefault(term.name, f"c{len(self.names)}")

    def _write(self, term: Term) -> str:
        if isinstance(term, Const):
            return self._relation(term, 0)
        if isinstance(term, App) and isinstance(term.head, Const):
            head = self._relation(term.head, len(term.args))
            return f"({head} {' '.join(map(self._thing, term.args))})"
        if isinstance(term, Bind) and term.kind != "lambda":
            names, body = unbound(term.kind, term)
            variables = " ".join([f"(_{name} U)" for name in names])
            return f"({_OPERATORS.get(term.kind, term.kind)} ({variables}) {self._write(body)})"
        if not isinstance(term, Op):
            raise NotFirstOrderError
        parts = " ".join(map(self._thing if term.kind == "=" else self._write, term.args))
        return f"({_OPERATORS.get(term.kind, term.kind)} {parts})" if parts else term.kind


class NotFirstOrderError(Exception):
    """A user's axiom or template has a function or a variable that relations cannot express."""
