"""Immutable lambda terms. A formula is a term whose type is a truth value.

Terms form no cycles, so they are kept from the garbage collector.
"""

from collections.abc import Callable, Iterator, Mapping
from decimal import Decimal
from typing import Literal, TypeAlias, final

from msgspec import Struct

Binder = Literal["lambda", "all", "exists"]
Connective = Literal["true", "false", "not", "and", "or", "implies", "=", "<", "<="]
COMPARISONS = ("=", "<", "<=")


class Word(Struct, frozen=True, gc=False):
    """The place in a sentence that a constant comes from."""

    sentence: str
    start: int
    end: int
    pos: str


@final
class Var(Struct, frozen=True, gc=False):
    name: str


@final
class Const(str):
    """A predicate, name or numeral. It compares as its name does, whatever its `word`."""

    __slots__ = ("name", "word")
    __match_args__ = ("name", "word")
    name: str
    word: Word | None

    def __new__(cls, name: str, word: Word | None = None) -> "Const":
        constant = super().__new__(cls, name)
        constant.name, constant.word = name, word
        return constant


@final
class App(Struct, frozen=True, cache_hash=True, gc=False):
    head: "Term"
    args: "tuple[Term, ...]"


@final
class Bind(Struct, frozen=True, cache_hash=True, gc=False):
    kind: Binder
    var: str
    body: "Term"


@final
class Op(Struct, frozen=True, cache_hash=True, gc=False):
    """A connective or comparison. "and" and "or" take two or more arguments."""

    kind: Connective
    args: "tuple[Term, ...]" = ()


Term: TypeAlias = Var | Const | App | Bind | Op
Bindings: TypeAlias = Mapping[str, Term]

NAMES = frozenset((Var, Const))
"""Inner loops ask for `type(term)`, since `isinstance` is slow on msgspec's classes."""

TRUE = Op("true")
FALSE = Op("false")
SUM = Const("Sum")
"""`Sum(a, b, c)` says that a + b = c, of whole numbers."""


def atom(predicate: str | Const, *args: Term) -> App:
    return App(predicate if type(predicate) is Const else Const(predicate), args)


def negation(formula: Term) -> Op:
    return Op("not", (formula,))


def implication(antecedent: Term, consequent: Term) -> Op:
    return Op("implies", (antecedent, consequent))


def equation(left: Term, right: Term) -> Op:
    return Op("=", (left, right))


def conjunction(*parts: Term) -> Term:
    return TRUE if not parts else parts[0] if len(parts) == 1 else Op("and", parts)


def bound(kind: Binder, names: tuple[str, ...], body: Term) -> Term:
    for name in reversed(names):
        body = Bind(kind, name, body)
    return body


def unbound(kind: Binder, term: Term) -> tuple[tuple[str, ...], Term]:
    """The inverse of `bound`."""
    names = []
    while type(term) is Bind and term.kind == kind:
        names.append(term.var)
        term = term.body
    return tuple(names), term


def conjuncts(formula: Term) -> tuple[Term, ...]:
    return formula.args if type(formula) is Op and formula.kind == "and" else (formula,)


def asserted(formula: Term) -> Iterator[Term]:
    """What a formula states outright: its parts below conjunctions and existentials."""
    if type(formula) is Bind and formula.kind == "exists":
        yield from asserted(formula.body)
    elif type(formula) is Op and formula.kind == "and":
        for part in formula.args:
            yield from asserted(part)
    else:
        yield formula


def predicate(term: Term) -> Const | None:
    """The head of an atom such as `dog(x)`."""
    return term.head if type(term) is App and type(term.head) is Const else None


def number(term: Term) -> Decimal | None:
    if type(term) is Const and term.name.isascii():
        whole, point, fraction = term.name.partition(".")
        if whole.isdigit() and (fraction.isdigit() or not point):
            return Decimal(term.name)
    return None


def is_event(name: str) -> bool:
    """Events are `e1`, `e2`… when bound, and `v1`, `v2`… once a proof has named them."""
    return name[0] in "ev"


def subterms(term: Term) -> list[Term]:
    """The term and all its parts, in reading order."""
    found: list[Term] = []
    _gather(term, found)
    return found


def _gather(term: Term, found: list[Term]) -> None:
    found.append(term)
    if type(term) is App:
        for part in (term.head, *term.args):
            if type(part) in NAMES:
                found.append(part)
            else:
                _gather(part, found)
    elif type(term) is Op:
        for arg in term.args:
            _gather(arg, found)
    elif type(term) is Bind:
        _gather(term.body, found)


def map_parts(term: Term, change: Callable[[Term], Term]) -> Term:
    """The term with `change` made to its arguments, or to its body. A head stays as it is."""
    if type(term) is Var or type(term) is Const:
        return term
    if type(term) is Bind:
        return Bind(term.kind, term.var, change(term.body))
    args = tuple(map(change, term.args))
    return App(term.head, args) if type(term) is App else Op(term.kind, args)


def constants(term: Term) -> list[Const]:
    return [part for part in subterms(term) if type(part) is Const]


def free_variables(term: Term) -> set[str]:
    if type(term) is Var:
        return {term.name}
    if type(term) is Const:
        return set()
    if type(term) is Bind:
        return free_variables(term.body) - {term.var}
    names = set()
    for part in (term.head, *term.args) if type(term) is App else term.args:
        if type(part) is Var:
            names.add(part.name)
        elif type(part) is not Const:
            names |= free_variables(part)
    return names


def substitute(term: Term, values: Bindings) -> Term:
    """Replace free variables. No variable free in `values` may be bound in `term`."""
    if type(term) is Var:
        return values.get(term.name, term)
    if type(term) is Const:
        return term
    if type(term) is Bind:
        if term.var in values:
            values = {name: value for name, value in values.items() if name != term.var}
        return Bind(term.kind, term.var, substitute(term.body, values))
    # Most arguments are variables, and most heads constants, so these are dealt with on the spot.
    args = tuple(
        [values.get(a.name, a) if type(a) is Var else substitute(a, values) for a in term.args]
    )
    if type(term) is Op:
        return Op(term.kind, args)
    return App(term.head if type(term.head) is Const else substitute(term.head, values), args)


def same(left: Term, right: Term, pairs: Mapping[str, str] | None = None) -> bool:
    """Whether two terms differ at most in the names of their bound variables."""
    pairs = pairs or {}
    if type(left) is Var:
        if type(right) is not Var:
            return False
        if left.name in pairs:
            return pairs[left.name] == right.name
        return left == right and right.name not in pairs.values()
    if type(left) is Const:
        return left == right
    if type(left) is Bind:
        if type(right) is not Bind or left.kind != right.kind:
            return False
        # A name that is bound again no longer stands for its outer partner.
        inner = {name: "" if other == right.var else other for name, other in pairs.items()}
        return same(left.body, right.body, inner | {left.var: right.var})
    if type(left) is App:
        if type(right) is not App or not same(left.head, right.head, pairs):
            return False
    elif type(right) is not Op or left.kind != right.kind:
        return False
    return len(left.args) == len(right.args) and all(
        same(one, other, pairs) for one, other in zip(left.args, right.args, strict=True)
    )
