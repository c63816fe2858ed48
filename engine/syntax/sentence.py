"""One English sentence's words and the network's view of them, from which trees are built."""

import re
from functools import cached_property

from engine.syntax.category import Atom, Category
from engine.syntax.derivation import Derivation, Leaf, Node, Token
from engine.syntax.lemmas import lemma
from engine.syntax.punctuation import (
    ABSORBED,
    CONJ,
    is_punctuation,
    plain,
    punctuation_category,
    punctuation_tag,
    visible,
)
from engine.syntax.rules import raised
from engine.syntax.search import Item
from engine.syntax.tagger import Prediction, Tagger
from engine.syntax.tokenizer import Offsets

# After "is", the tagger takes an unknown name for an adjective. Few adjectives end like this.
_NAME = re.compile(r"[A-Z][a-z]+[ao]")


class Sentence:
    """A "place" counts the words that are parsed; a "position" counts all of them."""

    def __init__(self, text: str, offsets: list[Offsets], tagger: Tagger) -> None:
        self._offsets = offsets
        self._words = [text[start:end] for start, end in offsets]
        self._positions = visible(self._words) or [0]
        self._tagger = tagger
        self.parsed = tuple([self._words[position] for position in self._positions])

    @cached_property
    def prediction(self) -> Prediction:
        return self._tagger.predict(self.parsed)

    @cached_property
    def forms(self) -> list[str]:
        return [word.lower() for word in self.parsed]

    def token(self, place: int, category: Category | None = None) -> Token:
        position = self._positions[place]
        word = self._words[position]
        if is_punctuation(word) and plain(word) != "'":
            return self._punctuation(position).token
        pos = self._tagger.tag(self.prediction, place, category)
        if pos == "JJ" and place and str(category) == "S[adj]\\NP" and _NAME.fullmatch(word):
            pos = "NNP"
        return Token(word, lemma(word, pos, category), pos, *self._offsets[position])

    def leaf(self, place: int, category: Category) -> Derivation:
        """A word, with the quotation marks that follow it inside the sentence."""
        position = self._positions[place]
        tree: Derivation
        if category in (ABSORBED, CONJ) and is_punctuation(self._words[position]):
            tree = self._punctuation(position)
        else:
            tree = Leaf(category, self.token(place, category))
        for following in self._positions[place + 1 : place + 2]:
            tree = self._followed(tree, range(position + 1, following))
        return tree

    def tree(self, item: Item) -> Derivation:
        if item.rule is None:
            return self.leaf(item.start, item.category)
        first, *rest = map(self.tree, item.children)
        if item.rule == "rp":
            return Node(first.category, "rp", (first, *rest))
        if item.rule == "tr" and (subject := raised(first.category, rest[0].category)):
            return Node(item.category, "fc", (Node(subject, "tr", (first,)), *rest))
        return Node(item.category, item.rule, (first, *rest))

    def framed(self, tree: Derivation) -> Derivation:
        """The tree with the punctuation before its first word and after its last."""
        for position in reversed(range(self._positions[0])):
            tree = Node(tree.category, "lp", (self._punctuation(position), tree))
        return self._followed(tree, range(self._positions[-1] + 1, len(self._words)))

    def _followed(self, tree: Derivation, positions: range) -> Derivation:
        for position in positions:
            tree = Node(tree.category, "rp", (tree, self._punctuation(position)))
        return tree

    def _punctuation(self, position: int) -> Leaf:
        word = self._words[position]
        token = Token(word, plain(word), punctuation_tag(word), *self._offsets[position])
        return Leaf(punctuation_category(word), token)


def glued(fragments: list[Derivation]) -> Derivation:
    return Node(Atom("S", "dcl"), "glue", tuple(fragments))
