"""The layout shared by the notations that write `f(x)` and `∃x.(…)`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from engine.logic.terms import COMPARISONS, App, Bind, Const, Op, Term, Var, unbound


@dataclass(frozen=True)
class Notation:
    symbols: Mapping[str, str]
    name: Callable[[str], str]
    abbreviate: Callable[[App], App] = lambda application: application


def write_term(term: Term, notation: Notation) -> str:
    symbols = notation.symbols

    def operand(term: Term) -> str:
        loose = isinstance(term, Op) and len(term.args) > 1
        return f"({text(term)})" if loose or _is_lambda(term) else text(term)

    def junct(term: Term) -> str:
        return text(term) if isinstance(term, Op) and term.kind in COMPARISONS else operand(term)

    def simple(term: Term) -> str:
        return text(term) if isinstance(term, Var | Const | App) else f"({text(term)})"

    def text(term: Term) -> str:
        if isinstance(term, Var):
            return term.name
        if isinstance(term, Const):
            return notation.name(term.name)
        if isinstance(term, App):
            term = notation.abbreviate(term)
            return f"{simple(term.head)}({', '.join([text(arg) for arg in term.args])})"
        if isinstance(term, Bind):
            names, body = unbound(term.kind, term)
            return f"{symbols[term.kind]}{' '.join(names)}.{operand(body)}"
        if len(term.args) < 2:
            return symbols[term.kind] + "".join(map(operand, term.args))
        return symbols[term.kind].join(
            map(simple if term.kind in COMPARISONS else junct, term.args)
        )

    return text(term)


def _is_lambda(term: Term) -> bool:
    return isinstance(term, Bind) and term.kind == "lambda"
