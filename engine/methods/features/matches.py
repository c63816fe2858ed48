"""Where each word of the hypothesis is in the premises, and how those places lie to each other."""

from collections.abc import Sequence
from itertools import pairwise, product
from statistics import fmean

from engine.knowledge.lexicon import part_of_speech
from engine.logic.terms import Const
from engine.methods.features.sides import Side
from engine.methods.inquiry import Inquiry

_LEAST_COSINE = 0.5
_STEM = 5
_FAR = 12
"""Words apart, beyond which two words have nothing to do with each other."""


def likeness(known: Const, wanted: Const, inquiry: Inquiry) -> float:
    lexicon, vectors = inquiry.lexicon, inquiry.guesser.vectors
    if known == wanted:
        return 1.0
    if wanted.word and wanted.word.pos == "CD":
        return 0.0
    if len(wanted.name) >= _STEM and known.name[:_STEM] == wanted.name[:_STEM]:
        return 0.9
    if lexicon.entails(known, wanted) or known.name in lexicon.derivations(wanted):
        return 0.8
    if not vectors or (wanted.word and wanted.word.pos.startswith("NNP")):
        return 0.0
    cosine = vectors.similarity(known.name, wanted.name) or 0
    return 0.7 * cosine * (cosine >= _LEAST_COSINE)


def _kind(word: Const) -> str:
    if word.word and word.word.pos in ("NNP", "NNPS", "CD"):
        return "names and numbers"
    return {"n": "nouns", "v": "verbs"}.get(part_of_speech(word), "modifiers")


def match_features(
    inquiry: Inquiry, premises: Side, hypothesis: Side, group: str = "word matches"
) -> dict[str, float]:
    worth: dict[Const, float] = {}
    places: list[Sequence[int]] = []
    for wanted in hypothesis.content:
        scores = {known: likeness(known, wanted, inquiry) for known in premises.content}
        best = max(scores, key=scores.__getitem__, default=wanted)
        worth[wanted] = scores.get(best, 0)
        if worth[wanted]:
            places.append([n for n, lemma in enumerate(premises.lemmas) if lemma == best.name])
    if not worth:
        return {}
    rarity = {word: max(inquiry.lexicon.rarity(word), 0.1) for word in worth}
    lacking = {word: (1 - worth[word]) * rarity[word] for word in worth}
    found = {
        "share matched": fmean(worth.values()),
        "share matched, by rarity": 1 - sum(lacking.values()) / sum(rarity.values()),
        "rarest unmatched": max(lacking.values()),
        "all unmatched": sum(lacking.values()) ** 0.5,
    }
    for kind in ("names and numbers", "nouns", "verbs", "modifiers"):
        found[f"{kind} unmatched"] = min(2, sum(1 - worth[w] for w in worth if _kind(w) == kind))
    pairs = [min(product(*two), key=lambda at: abs(at[0] - at[1])) for two in pairwise(places)]
    gaps = [min(abs(first - second), _FAR) for first, second in pairs] or [_FAR]
    found |= {
        "widest gap": max(gaps),
        "mean gap": fmean(gaps),
        "share of neighbours kept": sum(gap <= 3 for gap in gaps) / max(1, len(worth) - 1),
    }
    return {f"{group}: {name}": value for name, value in found.items()}
