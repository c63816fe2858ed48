"""Simple types over entities and truth values, and their inference."""

from typing import TypeAlias

from msgspec import Struct

from engine.logic.terms import COMPARISONS, NAMES, App, Bind, Const, Term, Var


class Arrow(Struct, frozen=True):
    argument: "Type"
    result: "Type"


class Unknown:
    """A type that inference has yet to fix."""

    __slots__ = ("value",)

    def __init__(self) -> None:
        self.value: Type | None = None


Type: TypeAlias = str | Arrow | Unknown

ENTITY = "e"
TRUTH = "t"
PROPERTY = Arrow(ENTITY, TRUTH)


class TypeMismatchError(ValueError):
    pass


def arrow(*types: Type) -> Type:
    """The type of a function from all but the last of `types` to the last."""
    return types[0] if len(types) == 1 else Arrow(types[0], arrow(*types[1:]))


def _resolved(kind: Type) -> Type:
    while isinstance(kind, Unknown) and kind.value is not None:
        kind = kind.value
    return kind


def show_type(kind: Type) -> str:
    kind = _resolved(kind)
    if isinstance(kind, Arrow):
        return f"<{show_type(kind.argument)},{show_type(kind.result)}>"
    return kind if isinstance(kind, str) else "?"


def _occurs(unknown: Unknown, kind: Type) -> bool:
    kind = _resolved(kind)
    if isinstance(kind, Arrow):
        return _occurs(unknown, kind.argument) or _occurs(unknown, kind.result)
    return kind is unknown


def unify(left: Type, right: Type) -> None:
    left, right = _resolved(left), _resolved(right)
    if left is right or left == right:
        return
    if isinstance(right, Unknown):
        left, right = right, left
    if isinstance(left, Unknown) and not _occurs(left, right):
        left.value = right
    elif isinstance(left, Arrow) and isinstance(right, Arrow):
        unify(left.argument, right.argument)
        unify(left.result, right.result)
    else:
        raise TypeMismatchError(f"{show_type(left)} does not fit {show_type(right)}")


def check_type(term: Term, expected: Type, variables: dict[str, Type] | None = None) -> None:
    """Raise unless `term` can have the type. Each use of a constant may have its own type."""
    variables = variables or {}
    if type(term) is Const:
        return
    if type(term) is Var:
        unify(variables.get(term.name) or Unknown(), expected)
    elif type(term) is App:
        arguments: list[Type] = [Unknown() for _ in term.args]
        check_type(term.head, arrow(*arguments, expected), variables)
        for arg, kind in zip(term.args, arguments, strict=True):
            check_type(arg, kind, variables)
    elif type(term) is Bind:
        variable: Type = Unknown()
        body: Type = Unknown() if term.kind == "lambda" else TRUTH
        if term.kind != "lambda" and not term.var[0].isupper():
            variable = ENTITY
        unify(Arrow(variable, body) if term.kind == "lambda" else TRUTH, expected)
        check_type(term.body, body, {**variables, term.var: variable})
    else:
        unify(TRUTH, expected)
        for arg in term.args:
            check_type(arg, ENTITY if term.kind in COMPARISONS else TRUTH, variables)


def shape(term: Term) -> Type:
    """The type of a predicate's argument in a finished formula, told from its form.

    Variables P, Q and R are propositions, and other capitals are properties.
    """
    if type(term) is Var and term.name[0].isupper():
        return TRUTH if term.name[0] in "PQR" else PROPERTY
    if type(term) in NAMES:
        return ENTITY
    if type(term) is Bind and term.kind == "lambda":
        return Arrow(ENTITY, shape(term.body))
    return TRUTH
