"""Binary trees that say which sister is the functor, and their derivations. For any language.

Categories flow down a plan from the root, so only arguments need one stated.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from engine.syntax.category import Atom, Category, Functor
from engine.syntax.dependency.tree import DependencyTree, Unconvertible
from engine.syntax.derivation import Derivation, Node
from engine.syntax.punctuation import ABSORBED, CONJ
from engine.syntax.rules import is_modifier, joined

_LARGEST = 64
"""Atoms in a category that may be modified. Each modifier of a modifier has twice as many."""


@dataclass(frozen=True, slots=True)
class Apply:
    """A functor and its argument, which is on the right for "/". None is an extracted argument."""

    functor: Plan
    slash: str
    argument: Plan | None
    category: Category


@dataclass(frozen=True, slots=True)
class Modify:
    """A head and its modifier, which is on the left for "/"."""

    head: Plan
    slash: str
    modifier: Plan
    keeps_features: bool = False


@dataclass(frozen=True, slots=True)
class Change:
    """A phrase of the given category, changed by a unary rule to what is wanted."""

    phrase: Plan
    category: Category


@dataclass(frozen=True, slots=True)
class Coordinate:
    left: Plan
    conjunction: Plan
    right: Plan


@dataclass(frozen=True, slots=True)
class Gapped:
    """Where an extracted argument ends its journey: the phrase is `X/Y`, planned as an `X`."""

    phrase: Plan


Plan: TypeAlias = int | Apply | Modify | Change | Coordinate | Gapped
LeafMaker: TypeAlias = Callable[[int, Category], Derivation]


def derive(tree: DependencyTree, plan: Plan, category: Category, leaf: LeafMaker) -> Derivation:
    """The plan's derivation, with all of the tree's words. Raises Unconvertible."""
    words = _words(plan)
    spare = set(range(len(tree.tokens))).difference(words)
    if words != sorted(set(words)):
        raise Unconvertible("crossing dependencies")
    if any(tree.relations[word] != "punct" for word in spare):
        raise Unconvertible("a word is left over")

    def punctuated(word: int, category: Category) -> Derivation:
        phrase = leaf(word, category)
        while (word := word + 1) in spare:
            phrase = Node(phrase.category, "rp", (phrase, leaf(word, ABSORBED)))
        return phrase

    derivation = planned(plan, category, punctuated)
    for word in reversed(range(words[0])):
        derivation = Node(derivation.category, "lp", (leaf(word, ABSORBED), derivation))
    return derivation


def _words(plan: Plan | None) -> list[int]:
    match plan:
        case None:
            return []
        case int():
            return [plan]
        case Apply(first, "/", second) | Apply(second, "\\", first):
            return _words(first) + _words(second)
        case Modify(head, slash, modifier):
            before, after = (modifier, head) if slash == "/" else (head, modifier)
            return _words(before) + _words(after)
        case Coordinate(left, conjunction, right):
            return _words(left) + _words(conjunction) + _words(right)
    assert isinstance(plan, Change | Gapped)
    return _words(plan.phrase)


def planned(plan: Plan, category: Category, leaf: LeafMaker) -> Derivation:
    """The derivation of just the words that the plan has."""
    match plan:
        case int():
            return leaf(plan, category)
        case Change(phrase, original):
            return Node(category, "lex", (planned(phrase, original, leaf),))
        case Coordinate(left, conjunction, right):
            first, last = planned(left, category, leaf), planned(right, category, leaf)
            changed = Functor(last.category, "\\", last.category)
            rest = Node(changed, "conj", (planned(conjunction, CONJ, leaf), last))
            return _joined(first, "/", rest)
        case Modify(head, slash, modifier, keeps_features):
            target = _saturated(category, slash)
            target = target if keeps_features else _featureless(target)
            if _size(target) > _LARGEST:
                raise Unconvertible("too many modifiers of modifiers")
            functor = planned(modifier, Functor(target, slash, target), leaf)
            return _joined(functor, slash, planned(head, category, leaf))
        case Apply(head, slash, argument, wanted):
            functor = planned(head, Functor(category, slash, wanted), leaf)
            if argument is None:
                return functor
            return _joined(functor, slash, planned(argument, wanted, leaf))
        case Gapped(phrase):
            if isinstance(category, Atom):
                raise Unconvertible("a gap that nothing fills")
            return planned(phrase, category.result, leaf)


def _joined(functor: Derivation, slash: str, other: Derivation) -> Derivation:
    node = joined(functor, other) if slash == "/" else joined(other, functor)
    if node is None:
        raise Unconvertible("no rule joins two phrases")
    return node


def _size(category: Category) -> int:
    return 1 if isinstance(category, Atom) else _size(category.result) + _size(category.argument)


def _saturated(category: Category, slash: str) -> Category:
    """A modifier that parts a head from its arguments composes with it, and so ignores them."""
    while isinstance(category, Functor) and category.slash != slash and not is_modifier(category):
        if slash == "/" and isinstance(category.result, Atom):
            break
        category = category.result
    return category


def _featureless(category: Category) -> Category:
    if isinstance(category, Atom):
        return Atom(category.base)
    if is_modifier(category):
        return category
    return Functor(_featureless(category.result), category.slash, _featureless(category.argument))
