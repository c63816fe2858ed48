"""The formula syntax that people type, which is NLTK's: `all x.(dog(x) -> animal(x))`."""

import re

from engine.logic.printing import Notation, write_term
from engine.logic.terms import (
    FALSE,
    TRUE,
    App,
    Binder,
    Connective,
    Const,
    Op,
    Term,
    Var,
    bound,
    implication,
    negation,
)

MAX_NESTING = 60
_NAME = r"[0-9]+\.[0-9]+|\w+(?:-\w+)*"
_TOKEN = re.compile(rf"""\s*('(?:[^'\\]|\\.)*'|{_NAME}|<->|<=>|->|=>|<=|>=|!=|==|\S)""", re.DOTALL)
_VARIABLE = re.compile(r"[A-Za-z][0-9]*")
_SPELLINGS = {
    "\\": ("λ",),
    "all": ("forall", "∀"),
    "exists": ("exist", "some", "∃"),
    "-": ("not", "!", "¬", "~"),
    "&": ("and", "^", "∧"),
    "|": ("or", "∨"),
    "->": ("=>", "implies", "→"),
    "<->": ("<=>", "iff", "↔"),
    "=": ("==",),
    "!=": ("≠",),
    "<=": ("≤",),
    ">=": ("≥",),
    "True": ("⊤",),
    "False": ("⊥",),
}
_KEYWORDS = {other: usual for usual, others in _SPELLINGS.items() for other in (usual, *others)}
_BINDERS: dict[str, Binder] = {"\\": "lambda", "all": "all", "exists": "exists"}
_COMPARISONS: dict[str, Connective] = {
    "=": "=", "!=": "=", "<": "<", ">": "<", "<=": "<=", ">=": "<=",
}  # fmt: skip


class FormulaError(ValueError):
    """A mistake in a typed formula, between two offsets."""

    def __init__(self, message: str, start: int, end: int) -> None:
        super().__init__(message)
        self.start = start
        self.end = end


class _Reader:
    def __init__(self, text: str) -> None:
        matches = list(_TOKEN.finditer(text.rstrip()))
        self.tokens = [_KEYWORDS.get(match[1], match[1]) for match in matches] + [""]
        self.spans = [match.span(1) for match in matches] + [(len(text), len(text))]
        self.at = 0
        self.depth = 0
        self.scope: list[str] = []

    def error(self, message: str) -> FormulaError:
        return FormulaError(message, *self.spans[self.at])

    def expected(self, what: str) -> FormulaError:
        found = self.tokens[self.at]
        return self.error(f"expected {what}, found {repr(found) if found else 'the end'}")

    def take(self, token: str) -> bool:
        found = self.tokens[self.at] == token
        self.at += found
        return found

    def require(self, token: str) -> None:
        if not self.take(token):
            raise self.expected(repr(token))

    def deeper(self) -> None:
        self.depth += 1
        if self.depth > MAX_NESTING:
            raise self.error(f"a formula may nest at most {MAX_NESTING} deep")

    def formula(self) -> Term:
        outer = self.depth
        self.deeper()
        left = self.junction("|")
        if self.take("->"):
            left = implication(left, self.formula())
        elif self.take("<->"):
            right = self.junction("|")
            left = Op("and", (implication(left, right), implication(right, left)))
        self.depth = outer
        return left

    def junction(self, symbol: str) -> Term:
        parts: list[Term] = []
        while not parts or self.take(symbol):
            parts.append(self.junction("&") if symbol == "|" else self.prefixed())
        return parts[0] if len(parts) == 1 else Op("or" if symbol == "|" else "and", tuple(parts))

    def prefixed(self) -> Term:
        outer = self.depth
        if self.take("-"):
            self.deeper()
            term: Term = negation(self.prefixed())
        elif self.tokens[self.at] in _BINDERS:
            term = self.binder()
        else:
            term = self.comparison()
        self.depth = outer
        return term

    def binder(self) -> Term:
        kind = _BINDERS[self.tokens[self.at]]
        self.at += 1
        names: list[str] = []
        while not names or not self.take("."):
            name = self.tokens[self.at]
            if not name.isidentifier() or name in _KEYWORDS:
                raise self.expected("a variable or '.'" if names else "a variable")
            names.append(name)
            self.deeper()
            self.at += 1
        self.scope += names
        body = self.formula() if kind == "lambda" else self.prefixed()
        del self.scope[-len(names) :]
        return bound(kind, tuple(names), body)

    def comparison(self) -> Term:
        left = self.application()
        symbol = self.tokens[self.at]
        if symbol not in _COMPARISONS:
            return left
        self.at += 1
        right = self.application()
        term = Op(_COMPARISONS[symbol], (right, left) if symbol[0] == ">" else (left, right))
        return negation(term) if symbol == "!=" else term

    def application(self) -> Term:
        term = self.primary()
        while self.take("("):
            args = [self.formula()]
            while self.take(","):
                args.append(self.formula())
            self.require(")")
            if isinstance(term, App):
                term = App(term.head, (*term.args, *args))
            else:
                term = App(term, tuple(args))
        return term

    def primary(self) -> Term:
        token = self.tokens[self.at]
        if self.take("("):
            term = self.formula()
            self.require(")")
            return term
        if token in ("True", "False"):
            term = TRUE if token == "True" else FALSE
        elif len(token) > 2 and token[0] == "'":
            term = Const(re.sub(r"\\(.)", r"\1", token[1:-1], flags=re.DOTALL))
        elif token in _KEYWORDS or not re.fullmatch(_NAME, token):
            raise self.expected("a name or '('")
        elif token in self.scope:
            term = Var(token)
        elif _VARIABLE.fullmatch(token):
            raise self.error(
                f"no quantifier binds {token}; write its scope in brackets, "
                f"as in all {token}.(p({token}) -> q({token}))"
            )
        else:
            term = Const(token)
        self.at += 1
        return term


def read(text: str) -> Term:
    """The closed term that `text` spells. Raises `FormulaError`."""
    reader = _Reader(text)
    term = reader.formula()
    if reader.tokens[reader.at]:
        raise reader.expected("the end")
    return term


def _quoted(name: str) -> str:
    if re.fullmatch(_NAME, name) and name not in _KEYWORDS and not _VARIABLE.fullmatch(name):
        return name
    return "'" + re.sub(r"(['\\])", r"\\\1", name) + "'"


_NOTATION = Notation(
    symbols={
        "lambda": "\\", "all": "all ", "exists": "exists ", "not": "-", "and": " & ", "or": " | ",
        "implies": " -> ", "=": " = ", "<": " < ", "<=": " <= ", "true": "True", "false": "False",
    },
    name=_quoted,
)  # fmt: skip


def write(term: Term) -> str:
    return write_term(term, _NOTATION)
