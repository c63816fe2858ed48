"""Formulas as logicians write them: `∀x.(dog(x) → animal(x))`."""

from engine.logic.printing import Notation, write_term
from engine.logic.terms import App, Bind, Const, Term, Var, predicate


def _contracted(term: Term) -> Term:
    """λx.dog(x) is just dog."""
    if type(term) is Bind and term.kind == "lambda" and type(term.body) is App:
        head = predicate(term.body)
        if head and term.body.args == (Var(term.var),):
            return head
    return term


def _abbreviate(term: App) -> App:
    # Under(might, P) keeps the operator as an argument so that one law serves them all.
    if len(term.args) > 1 and type(term.args[0]) is Const and term.head == Const("Under"):
        return App(term.args[0], term.args[1:])
    if Bind not in map(type, term.args):
        return term
    return App(term.head, tuple(map(_contracted, term.args)))


_NOTATION = Notation(
    symbols={
        "lambda": "λ", "all": "∀", "exists": "∃", "not": "¬", "and": " ∧ ", "or": " ∨ ",
        "implies": " → ", "=": " = ", "<": " < ", "<=": " ≤ ", "true": "⊤", "false": "⊥",
    },
    name=str,
    abbreviate=_abbreviate,
)  # fmt: skip


def write(term: Term) -> str:
    return write_term(term, _NOTATION)
