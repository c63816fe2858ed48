"""Dependency trees with Universal Dependencies relations."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.syntax.derivation import Token


@dataclass(frozen=True, slots=True)
class Arc:
    """A word, the position of its head, and their relation. The root is its own head."""

    token: Token
    head: int
    relation: str


class Unconvertible(Exception):
    """The tree has no derivation under the conversion's rules."""


class DependencyTree:
    """Words are named by their positions. Punctuation is nobody's dependent."""

    def __init__(self, arcs: Sequence[Arc]) -> None:
        self.tokens = [arc.token for arc in arcs]
        self.relations = [arc.relation for arc in arcs]
        roots = [word for word, arc in enumerate(arcs) if arc.head == word]
        if len(roots) != 1:
            raise Unconvertible("not one root")
        self.root = roots[0]
        self._dependents: list[list[int]] = [[] for _ in arcs]
        for word, arc in enumerate(arcs):
            if word != self.root and arc.relation != "punct":
                self._dependents[arc.head].append(word)

    def dependents(self, word: int, *relations: str) -> list[int]:
        """From left to right; only those in the given relations, if any are given."""
        return [d for d in self._dependents[word] if not relations or self.is_a(d, *relations)]

    def is_a(self, word: int, *relations: str) -> bool:
        """Whether the word has one of the relations. "nsubj" covers "nsubj:pass" too."""
        relation = self.relations[word]
        return relation in relations or relation.partition(":")[0] in relations

    def pos(self, word: int) -> str:
        return self.tokens[word].pos

    def form(self, word: int) -> str:
        return self.tokens[word].surf.lower()

    def subtree(self, word: int) -> list[int]:
        return sorted([word, *(w for d in self._dependents[word] for w in self.subtree(d))])

    def marks_before(self, word: int) -> list[int]:
        """The punctuation just before the word's phrase, nearest first."""
        marks = []
        position = self.subtree(word)[0] - 1
        while position >= 0 and self.relations[position] == "punct":
            marks.append(position)
            position -= 1
        return marks
