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
    if type(term) is Var:
        return term.name
    if type(term) is Const:
        return notation.name(term.name)
    if type(term) is App:
        term = notation.abbreviate(term)
        args = [arg.name if type(arg) is Var else write_term(arg, notation) for arg in term.args]
        return f"{_simple(term.head, notation)}({', '.join(args)})"
    symbols = notation.symbols
    if type(term) is Bind:
        names, body = unbound(term.kind, term)
        return f"{symbols[term.kind]}{' '.join(names)}.{_operand(body, notation)}"
    assert type(term) is Op
    if len(term.args) < 2:
        return symbols[term.kind] + "".join([_operand(arg, notation) for arg in term.args])
    part = _simple if term.kind in COMPARISONS else _junct
    return symbols[term.kind].join([part(arg, notation) for arg in term.args])


def _operand(term: Term, notation: Notation) -> str:
    loose = (type(term) is Op and len(term.args) > 1) or (
        type(term) is Bind and term.kind == "lambda"
    )
    return f"({write_term(term, notation)})" if loose else write_term(term, notation)


def _junct(term: Term, notation: Notation) -> str:
    bare = type(term) is App or (type(term) is Op and term.kind in COMPARISONS)
    return write_term(term, notation) if bare else _operand(term, notation)


def _simple(term: Term, notation: Notation) -> str:
    text = write_term(term, notation)
    return f"({text})" if type(term) in (Op, Bind) else text
