"""Beta reduction, by evaluating terms as Python functions and reading the result back.

Each binder that is evaluated gets a variable never used before, so nothing is captured.
`renumber` then gives names that depend on the term alone.
"""

from collections.abc import Callable, Container, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial
from itertools import count, repeat
from typing import TypeAlias, final

from engine.logic.terms import (
    NAMES,
    TRUE,
    App,
    Bind,
    Bindings,
    Const,
    Op,
    Term,
    Var,
    free_variables,
    map_parts,
    substitute,
    subterms,
)


@final
class Function:
    """The value of a lambda term. `hint` is the letter for its variable."""

    __slots__ = ("call", "hint")

    def __init__(self, hint: str, call: "Callable[[Value], Value]") -> None:
        self.hint = hint
        self.call = call


Value: TypeAlias = Term | Function
Environment: TypeAlias = Mapping[str, Value]
Code: TypeAlias = Callable[[Environment], Value]

_serial = count()
_in_note = ContextVar("in_note", default=False)
_atoms_left: ContextVar[Iterator[object]] = ContextVar("atoms_left", default=repeat(True))  # noqa: B039


class TooLargeError(Exception):
    """Terms that repeat their arguments can double a formula at each level."""


@contextmanager
def at_most(atoms: int) -> Iterator[None]:
    """Within this, evaluation raises `TooLargeError` once it has made that many atoms."""
    outside = _atoms_left.set(repeat(True, atoms))
    try:
        yield
    finally:
        _atoms_left.reset(outside)


def _fresh(hint: str) -> Var:
    return Var(f"{hint[0]}#{next(_serial)}")


def apply(function: Value, argument: Value) -> Value:
    if type(function) is Function:
        return function.call(argument)
    if type(function) is App:
        return App(function.head, (*function.args, read_back(argument)))
    return App(function, (read_back(argument),))


def read_back(value: Value) -> Term:
    if type(value) is Function:
        variable = _fresh(value.hint)
        return Bind("lambda", variable.name, read_back(value.call(variable)))
    return value


def compile_term(term: Term, notes: Container[str] = ()) -> Code:
    """A function from the values of the term's free variables to the term's value.

    An atom headed by one of `notes` is left out of another such. A note repeats a part of its
    sentence, so notes within notes would double the formula at each level.
    """
    if type(term) is Const:
        return lambda _: term
    if type(term) is Var:
        name = term.name
        return lambda values: values.get(name, term)
    if type(term) is Bind:
        return _compile_binder(term, notes)
    args = [compile_term(arg, notes) for arg in term.args]
    if type(term) is Op:
        kind = term.kind
        return lambda values: Op(kind, tuple([read_back(arg(values)) for arg in args]))
    if type(word := term.head) is Const:

        def atom(values: Environment) -> Value:
            if not next(_atoms_left.get(), False):
                raise TooLargeError
            return App(word, tuple([read_back(arg(values)) for arg in args]))

        return partial(_noted, atom) if word in notes else atom
    head = compile_term(term.head, notes)
    if len(args) == 1:  # by far the commonest case
        [only] = args
        return lambda values: apply(head(values), only(values))

    def application(values: Environment) -> Value:
        result = head(values)
        for arg in args:
            result = apply(result, arg(values))
        return result

    return application


def _noted(note: Code, values: Environment) -> Value:
    if _in_note.get():
        return TRUE
    outside = _in_note.set(True)
    try:
        return note(values)
    finally:
        _in_note.reset(outside)


def _compile_binder(term: Bind, notes: Container[str]) -> Code:
    kind, name, body = term.kind, term.var, compile_term(term.body, notes)
    if kind == "lambda":
        return lambda values: Function(name, lambda value: body({**values, name: value}))

    def quantifier(values: Environment) -> Value:
        variable = _fresh(name)
        return Bind(kind, variable.name, read_back(body({**values, name: variable})))

    return quantifier


def renumber(term: Term) -> Term:
    """Give each binder a name of its own, a letter and a number: x1, x2, e1."""
    taken = free_variables(term)
    counts: dict[str, int] = {}

    def visit(term: Term, names: dict[str, Var]) -> Term:
        if type(term) is Var:
            return names.get(term.name, term)
        if type(term) is Const:
            return term
        if type(term) is Bind:
            letter = term.var[0]
            # A proof names its witnesses with a and v.
            if letter in "av" or not (letter.isascii() and letter.isalpha()):
                letter = "x"
            while True:
                counts[letter] = counts.get(letter, 0) + 1
                if (name := f"{letter}{counts[letter]}") not in taken:
                    return Bind(term.kind, name, visit(term.body, {**names, term.var: Var(name)}))
        args = tuple([visit(arg, names) for arg in term.args])
        return App(visit(term.head, names), args) if type(term) is App else Op(term.kind, args)

    return visit(term, {})


def short_names(term: Term) -> Term:
    """Drop the number from each bound variable that alone has its letter."""
    term = renumber(term)
    names = {part.var for part in subterms(term) if type(part) is Bind}
    lone = {name: Var(name[0]) for name in names if f"{name[0]}2" not in names}

    def visit(term: Term) -> Term:
        if type(term) is Bind:
            return Bind(
                term.kind, lone[term.var].name if term.var in lone else term.var, visit(term.body)
            )
        if type(term) is App:
            term = App(visit(term.head), term.args)
        return lone.get(term.name, term) if type(term) is Var else map_parts(term, visit)

    return visit(term)


def normalise(term: Term, values: Bindings | None = None) -> Term:
    """The beta normal form of a well-typed term, with `values` for its free variables."""
    environment = {name: compile_term(value)({}) for name, value in (values or {}).items()}
    return renumber(read_back(compile_term(term)(environment)))


def instantiate(term: Term, values: Bindings) -> Term:
    """Put closed terms for variables, reducing only where one is more than a name."""
    if NAMES.issuperset(map(type, values.values())):
        return substitute(term, values)
    return normalise(term, values)
