"""CCG categories in CCGbank notation.

Equal categories are the same object, so comparing and hashing them costs next to nothing.
"""

from __future__ import annotations

import re
from functools import lru_cache
from typing import ClassVar, NoReturn, TypeAlias


class _Immutable:
    __slots__ = ()

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a category cannot be changed")

    def __repr__(self) -> str:
        return f"<{self}>"


class Atom(_Immutable):
    """A category that takes no argument, such as `NP` or `S[dcl]`."""

    __slots__ = ("base", "feature")
    __match_args__ = ("base", "feature")
    _made: ClassVar[dict[tuple[str, str | None], Atom]] = {}
    base: str
    feature: str | None

    def __new__(cls, base: str, feature: str | None = None) -> Atom:
        if (known := cls._made.get((base, feature))) is not None:
            return known
        new = object.__new__(cls)
        object.__setattr__(new, "base", base)
        object.__setattr__(new, "feature", feature)
        return cls._made.setdefault((base, feature), new)

    def __reduce__(self) -> tuple[type[Atom], tuple[str, str | None]]:
        return Atom, (self.base, self.feature)

    def __str__(self) -> str:
        return f"{self.base}[{self.feature}]" if self.feature else self.base


class Functor(_Immutable):
    """A category that takes `argument` on its right (`/`) or left (`\\`) to give `result`."""

    __slots__ = ("argument", "result", "slash")
    __match_args__ = ("result", "slash", "argument")
    _made: ClassVar[dict[tuple[Category, str, Category], Functor]] = {}
    result: Category
    slash: str
    argument: Category

    def __new__(cls, result: Category, slash: str, argument: Category) -> Functor:
        if (known := cls._made.get((result, slash, argument))) is not None:
            return known
        new = object.__new__(cls)
        object.__setattr__(new, "result", result)
        object.__setattr__(new, "slash", slash)
        object.__setattr__(new, "argument", argument)
        return cls._made.setdefault((result, slash, argument), new)

    def __reduce__(self) -> tuple[type[Functor], tuple[Category, str, Category]]:
        return Functor, (self.result, self.slash, self.argument)

    def __str__(self) -> str:
        return f"{_bracketed(self.result)}{self.slash}{_bracketed(self.argument)}"


Category: TypeAlias = Atom | Functor

_SYMBOL = re.compile(r"([A-Za-z]+|[,.;:])(?:\[(\w+)\])?|\S")
_SLASHES = ("/", "\\")


def _bracketed(category: Category) -> str:
    return f"({category})" if isinstance(category, Functor) else str(category)


@lru_cache(maxsize=4096)
def parse_category(text: str) -> Category:
    """Read a category. Slashes group to the left, and `[nb]` is dropped. Raises ValueError."""
    symbols = list(_SYMBOL.finditer(text))[::-1]
    problem = ValueError(f"{text!r} is not a CCG category")

    def operand() -> Category:
        if not symbols:
            raise problem
        symbol = symbols.pop()
        if symbol[1]:
            return Atom(symbol[1], None if symbol[2] == "nb" else symbol[2])
        if symbol[0] != "(":
            raise problem
        inner = chain()
        if not symbols or symbols.pop()[0] != ")":
            raise problem
        return inner

    def chain() -> Category:
        category = operand()
        while symbols and symbols[-1][0] in _SLASHES:
            category = Functor(category, symbols.pop()[0], operand())
        return category

    try:
        category = chain()
    except RecursionError:
        raise problem from None
    if symbols:
        raise problem
    return category
