"""CCG derivations: what a parser gives and the semantics reads."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, TypeAlias

from engine.syntax.category import Category

Rule: TypeAlias = Literal[
    "fa",  # X/Y  Y  =>  X
    "ba",  # Y  X\Y  =>  X
    "fc",  # X/Y  Y/Z  =>  X/Z
    "bc",  # Y\Z  X\Y  =>  X\Z
    "gfc",  # X/Y  (Y/Z)/W  =>  (X/Z)/W
    "gbc",  # (Y\Z)\W  X\Y  =>  (X\Z)\W
    "fx",  # X/Y  Y\Z  =>  X\Z
    "bx",  # Y/Z  X\Y  =>  X/Z
    "gbx",  # (Y/Z)/W  X\Y  =>  (X/Z)/W
    "conj",  # conjunction or comma, X  =>  X\X
    "lp",  # punctuation, X  =>  X
    "rp",  # X, punctuation  =>  X
    "lex",  # unary type change, such as N  =>  NP
    "tr",  # type raising
    "glue",  # any number of fragments
]


@dataclass(frozen=True, slots=True)
class Token:
    """A word with its lower-case lemma, Penn tag and code-point offsets in the text as given."""

    surf: str
    base: str
    pos: str
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Leaf:
    category: Category
    token: Token


@dataclass(frozen=True, slots=True)
class Node:
    category: Category
    rule: Rule
    children: tuple[Derivation, ...]


Derivation: TypeAlias = Leaf | Node


@dataclass(frozen=True, slots=True)
class Parse:
    """A derivation, its log-probability, and the name of the parser that found it."""

    tree: Derivation
    score: float
    parser: str
    fragmentary: bool = False


def leaves(tree: Derivation) -> Iterator[Leaf]:
    """The leaves from left to right."""
    pending = [tree]
    while pending:
        match pending.pop():
            case Leaf() as leaf:
                yield leaf
            case Node(children=children):
                pending.extend(reversed(children))


def bracketed(tree: Derivation) -> str:
    """The derivation on one line, such as `{ba S[dcl] {lex NP {N Rex}} {S[dcl]\\NP barks}}`."""
    if isinstance(tree, Leaf):
        return f"{{{tree.category} {tree.token.surf}}}"
    return f"{{{tree.rule} {tree.category} {' '.join(map(bracketed, tree.children))}}}"
