"""The passages that bear most on a claim."""

import re
from collections.abc import Sequence
from functools import cache, partial
from typing import NamedTuple

from engine.knowledge.lexicon import Lexicon
from engine.knowledge.vectors import WordVectors
from engine.logic.terms import Const
from engine.verify.index import Hit, Index, terms

_CANDIDATES = 30
_BM25 = 0.125
"""What the search engine's own score counts for, beside 1 for the words' nearness."""
_STEM = 5
_POOLED_COVER = 0.6
_POINTS_BACK = re.compile(r"(He|She|It|They|His|Her|Its|Their|This|These)\b|彼|それ|その")


class Passage(NamedTuple):
    sentences: list[Hit]
    shares: dict[str, float]
    """The claim's words that it has in some form, each with its share of them all by rarity."""
    score: float

    @property
    def cover(self) -> float:
        return sum(self.shares.values())


def pool(found: Sequence[Passage]) -> list[Hit]:
    """The sentences of several passages that have nearly all the claim between them, or none."""
    shares: dict[str, float] = {}
    adding = []
    for passage in found:
        if passage.shares.keys() - shares.keys():
            adding.append(passage)
            shares |= passage.shares
    enough = len(adding) > 1 and sum(shares.values()) >= _POOLED_COVER
    return [hit for passage in adding for hit in passage.sentences] if enough else []


def _forms(word: str, lexicon: Lexicon) -> set[str]:
    wordnet = lexicon.wordnet
    lemmas = {lemma for pos in "nv" for lemma in wordnet.base_forms(word, pos)}
    return {form[:_STEM] for form in {word, *lemmas}}


def passages(
    claim: str, index: Index, lexicon: Lexicon, vectors: WordVectors | None, count: int
) -> list[Passage]:
    """BM25's best, ranked again with other forms of the claim's words, and with words like them."""
    words = list(dict.fromkeys(terms(claim)))
    weights = {word: max(1.0, lexicon.rarity(Const(word))) for word in words}
    forms = {
        word: _forms(word, lexicon) | {other[:_STEM] for other in lexicon.derivations(Const(word))}
        for word in words
    }

    forms_of = cache(partial(_forms, lexicon=lexicon))

    def found_in(hit: Hit) -> set[str]:
        own = {form for term in terms(hit.text) for form in forms_of(term)}
        return {word for word in words if forms[word] & own}

    def nearness(window: list[Hit]) -> float:
        found = set().union(*map(found_in, window))
        near = dict.fromkeys(found, 1.0)
        if vectors:
            known = vectors.matrix(term for one in window for term in terms(one.text))
            for word in set(words) - found:
                near[word] = float((known @ vectors.matrix([word]).T).max(initial=0))
        return sum(weights[word] * near.get(word, 0) for word in words) / sum(weights.values())

    hits = index.search(words, _CANDIDATES)
    ranked = []
    for hit in hits:
        own, window = found_in(hit), index.window(hit)
        # A neighbour comes along if it adds a word of the claim, or if the sentence points to it.
        kept = [
            one
            for one in window
            if one.place == hit.place
            or found_in(one) - own
            or (one.place < hit.place and _POINTS_BACK.match(hit.text))
        ]
        total = sum(weights.values())
        shares = {word: weights[word] / total for word in own.union(*map(found_in, kept))}
        ranked.append(Passage(kept, shares, nearness(window) + _BM25 * hit.score / hits[0].score))
    chosen: list[Passage] = []
    seen: set[str] = set()
    for passage in sorted(ranked, key=lambda passage: -passage.score):
        if seen.isdisjoint(texts := {hit.text for hit in passage.sentences}):
            chosen.append(passage)
            seen |= texts
    return chosen[:count]
