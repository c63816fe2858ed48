"""Features of the words alone."""

from collections import Counter
from collections.abc import Collection, Sequence
from difflib import SequenceMatcher
from statistics import fmean

from engine.knowledge.lexicon import Lexicon
from engine.learning.topics import cosine
from engine.logic.terms import Const
from engine.methods.features.matches import match_features
from engine.methods.features.sides import Side
from engine.methods.inquiry import Inquiry


def overlap(one: Collection[object], other: Collection[object]) -> float:
    """The share of all items that both have. Two empty collections agree."""
    either = len({*one, *other})
    return len(set(one) & set(other)) / either if either else 1.0


def weighted_overlap(given: Side, asked: Side, lexicon: Lexicon) -> float:
    """The share of `asked`, by rarity, that `given` has as such, as a synonym or a derived form."""
    synsets = {synset for word in given.content for synset in lexicon.synsets(word)}
    names = set(given.lemmas)
    weights = [max(lexicon.rarity(word), 0.1) for word in asked.content]
    found = [
        weight
        for word, weight in zip(asked.content, weights, strict=True)
        if word.name in names
        or not synsets.isdisjoint(lexicon.synsets(word))
        or not names.isdisjoint(lexicon.derivations(word))
    ]
    return sum(found) / sum(weights) if weights else 1.0


def _nearness(given: Sequence[Const], asked: Sequence[Const], lexicon: Lexicon) -> list[float]:
    return [
        1.0 if word in given else max((lexicon.closeness(word, one) for one in given), default=0)
        for word in asked
    ] or [1.0]


def novelty(premises: Side, hypothesis: Side) -> dict[str, float]:
    """How far the hypothesis departs from the premises' wording."""
    in_order = SequenceMatcher(None, premises.lemmas, hypothesis.lemmas, autojunk=False)
    kept = sum(block.size for block in in_order.get_matching_blocks())
    return {
        "words in order": in_order.ratio(),
        "share of H in order": kept / max(1, len(hypothesis.lemmas)),
        "new names in H": len(hypothesis.tagged("NNP") - {*premises.lemmas}),
        "new numbers in H": len(hypothesis.tagged("CD") - {*premises.lemmas}),
    }


def word_features(inquiry: Inquiry, premises: Side, hypothesis: Side) -> dict[str, float]:
    lexicon, both = inquiry.lexicon, (premises, hypothesis)
    lengths = [len(side.lemmas) for side in both]
    tags = [Counter(side.tags) for side in both]
    synsets = [{one for word in side.content for one in lexicon.synsets(word)} for side in both]
    found = {
        "noun and verb overlap: nouns": overlap(*(side.tagged("NN") for side in both)),
        "noun and verb overlap: verbs": overlap(*(side.tagged("VB") for side in both)),
        "part-of-speech overlap: tags": (tags[0] & tags[1]).total() / max(1, *lengths),
        "synset overlap: senses": overlap(*synsets),
        "sentence length: P": lengths[0],
        "sentence length: H": lengths[1],
        "sentence length: difference": (lengths[0] - lengths[1]) / max(1, *lengths),
        "string similarity: lemmas": overlap(premises.lemmas, hypothesis.lemmas),
    }
    found |= {f"string similarity: {k}": v for k, v in novelty(premises, hypothesis).items()}
    for name, side, other in (("H", hypothesis, premises), ("P", premises, hypothesis)):
        near = _nearness(other.content, side.content, lexicon)
        found[f"synset distance: mean for {name}"] = fmean(near)
        found[f"synset distance: worst for {name}"] = min(near)
        found[f"synset overlap: share of {name}"] = weighted_overlap(other, side, lexicon)
        found[f"passive: in {name}"] = any("pss" in str(leaf.category) for leaf in side.leaves)
    found |= match_features(inquiry, premises, hypothesis)
    return found | vector_features(inquiry, premises, hypothesis)


def vector_features(inquiry: Inquiry, premises: Side, hypothesis: Side) -> dict[str, float]:
    vectors = inquiry.guesser.vectors
    if vectors is None:
        return {}
    given, asked = (
        vectors.matrix(one.name for one in side.content) for side in (premises, hypothesis)
    )
    if not (len(given) and len(asked)):
        return {}
    found = {"word vectors: sums": cosine(given.sum(0), asked.sum(0))}
    cosines = given @ asked.T
    for axis, name in enumerate("HP"):
        best = cosines.max(axis)
        found[f"word vectors: mean match for {name}"] = float(best.mean())
        found[f"word vectors: worst match for {name}"] = float(best.min())
    return found
