"""The English parser."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate
from math import inf
from pathlib import Path

from engine.errors import EngineError
from engine.syntax.agreement import agreeing
from engine.syntax.dependency.decode import best_heads
from engine.syntax.dependency.english import convert
from engine.syntax.dependency.tree import Arc, DependencyTree, Unconvertible
from engine.syntax.derivation import Parse
from engine.syntax.grammar import ROOTS
from engine.syntax.punctuation import is_punctuation
from engine.syntax.search import Search
from engine.syntax.sentence import Sentence, glued
from engine.syntax.tagger import MODEL, Tagger
from engine.syntax.tokenizer import Offsets, sentence_offsets, word_offsets
from engine.syntax.units import Unit, english_units

LONGEST = 120  # words and marks in one search; the encoder has room for four pieces of each
SUPERTAGGER, DEPENDENCY, AGREEING = "supertagger", "dependency", "agreeing"


class EnglishParser:
    """Deterministic, and safe to share between threads."""

    def __init__(self, model: Path = MODEL) -> None:
        self._tagger = Tagger(model)

    def sentences(self, text: str) -> list[Offsets]:
        """Where each sentence of the text starts and ends."""
        return sentence_offsets(text)

    def parses(self, sentence: str, margin: float = inf) -> Iterator[Parse]:
        """At least one parse, best first; later ones cost nothing until they are asked for.

        None scores more than `margin` below the first. Raises EngineError for a blank sentence.
        """
        return self._parses(sentence, _offsets(sentence), margin)

    def parses_of_words(self, words: Sequence[str], margin: float = inf) -> Iterator[Parse]:
        """The same for a sentence already split, with offsets into the words joined by spaces."""
        starts = accumulate((len(word) + 1 for word in words), initial=0)
        offsets = [(start, start + len(word)) for word, start in zip(words, starts, strict=False)]
        return self._parses(" ".join(words), offsets, margin)

    def dependency_parse(self, sentence: str) -> Parse | None:
        """The second parser's answer: the likeliest dependency tree, if it converts to CCG."""
        offsets = _offsets(sentence)
        if len(offsets) > LONGEST:
            return None
        return _from_dependencies(Sentence(sentence, offsets, self._tagger), self._tagger.relations)

    def parse_like(self, sentence: str, model: str) -> Parse | None:
        """The parse that best agrees with that of `model` on the words that they share."""
        if max(len(_offsets(text)) for text in (sentence, model)) > LONGEST:
            return None
        own, other = (Sentence(text, _offsets(text), self._tagger) for text in (sentence, model))
        found = agreeing(own, other, self._tagger)
        return found and Parse(own.framed(own.tree(found[0])), found[1], AGREEING)

    def units(self, sentence: str) -> list[Unit]:
        """The content phrases of the sentence's first `LONGEST` words, with their dependencies."""
        parsed = Sentence(sentence, _offsets(sentence)[:LONGEST], self._tagger)
        return english_units(_arcs(parsed, self._tagger.relations)[0])

    def expect(self, sentences: Iterable[str]) -> None:
        """Does ahead, for many sentences at once, the part of parsing that is quicker so."""
        self._tagger.expect(
            Sentence(sentence, offsets, self._tagger).parsed
            for sentence in sentences
            if 0 < len(offsets := word_offsets(sentence)) <= LONGEST
        )

    def forget(self) -> None:
        self._tagger.forget()

    def _parses(self, text: str, offsets: list[Offsets], margin: float) -> Iterator[Parse]:
        if len(offsets) > LONGEST:
            starts = range(0, len(offsets), LONGEST)
            parts = [next(self._parses(text, offsets[at : at + LONGEST], 0)) for at in starts]
            tree = glued([part.tree for part in parts])
            yield Parse(tree, sum(part.score for part in parts), SUPERTAGGER, fragmentary=True)
            return
        sentence = Sentence(text, offsets, self._tagger)
        search = Search(self._tagger.scores(sentence.prediction))
        spanned = False
        for item, score in search.derivations(margin):
            spanned = True
            yield Parse(sentence.framed(sentence.tree(item)), score, SUPERTAGGER)
        if spanned:
            return
        if (second := _from_dependencies(sentence, self._tagger.relations)) is not None:
            yield second
            return
        items, score = search.fragments()
        tree = glued([sentence.tree(item) for item in items])
        yield Parse(sentence.framed(tree), score, SUPERTAGGER, fragmentary=True)


def _arcs(sentence: Sentence, relations: list[str]) -> tuple[list[Arc], float]:
    prediction = sentence.prediction
    arcs = []
    score = 0.0
    for place, head in enumerate(best_heads(prediction.heads)):
        token = sentence.token(place)
        ranked = (relations[row] for row in (-prediction.relations[place]).argsort())
        banned = ("root",) if is_punctuation(token.surf) else ("root", "punct")
        relation = "root" if head == place else next(r for r in ranked if r not in banned)
        arcs.append(Arc(token, head, relation))
        score += float(prediction.heads[place, head])
        score += float(prediction.relations[place, relations.index(relation)])
    return arcs, score


def _from_dependencies(sentence: Sentence, relations: list[str]) -> Parse | None:
    arcs, score = _arcs(sentence, relations)
    try:
        tree = convert(DependencyTree(arcs), sentence.leaf)
    except Unconvertible:
        return None
    return Parse(sentence.framed(tree), score, DEPENDENCY) if tree.category in ROOTS else None


def _offsets(sentence: str) -> list[Offsets]:
    if offsets := word_offsets(sentence):
        return offsets
    raise EngineError("input", "The sentence is empty.")
