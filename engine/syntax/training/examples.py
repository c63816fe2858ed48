"""One sentence with whatever labels its source can give."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.syntax.category import Category
from engine.syntax.derivation import Derivation, Leaf, leaves
from engine.syntax.punctuation import (
    ABSORBED,
    CONJ,
    is_punctuation,
    is_punctuation_category,
    visible,
)


@dataclass(frozen=True, slots=True)
class Word:
    """A word and its labels. An empty or missing label is unknown, and is not trained on."""

    form: str
    categories: tuple[Category, ...] = ()  # any of these is right
    attachment: int | None = None  # the first word of the left sister of the phrase it begins
    pos: str = ""
    head: int | None = None  # Universal Dependencies; the root is its own head
    relation: str = ""


Example = tuple[Word, ...]


def trimmed(words: Sequence[Word]) -> Example:
    """The words that the network sees, renumbered."""
    kept = visible([word.form for word in words])
    places: dict[int | None, int] = {old: new for new, old in enumerate(kept)}
    return tuple(
        replace(word, attachment=places.get(word.attachment), head=places.get(word.head))
        for word in (words[position] for position in kept)
    )


def labelled_words(tree: Derivation) -> list[Word]:
    """The supertags, attachments and parts of speech of a derivation."""
    words: list[Word] = []

    def first_word(node: Derivation, joins: bool) -> int | None:
        if isinstance(node, Leaf):
            category = node.category
            if is_punctuation_category(category):
                category = CONJ if joins else ABSORBED
            known = category is not ABSORBED or is_punctuation(node.token.surf)
            words.append(Word(node.token.surf, (category,) if known else (), pos=node.token.pos))
            return None if category is ABSORBED else len(words) - 1
        found = [
            first_word(child, node.rule == "conj" and place == 0)
            for place, child in enumerate(node.children)
        ]
        firsts = [first for first in found if first is not None]
        if len(firsts) == 2 and node.rule != "glue":
            words[firsts[1]] = replace(words[firsts[1]], attachment=firsts[0])
        return firsts[0] if firsts else None

    first_word(tree, False)
    return words


def example_of(tree: Derivation) -> Example:
    return trimmed(labelled_words(tree))


def text_of(tree: Derivation) -> str:
    return " ".join(leaf.token.surf for leaf in leaves(tree))
