"""The method `dependency-match`: how much of H's dependency structure T has (Ohki et al. 2013)."""

import re
from collections.abc import Sequence
from functools import partial
from math import fsum

import numpy as np

from engine.knowledge.lexicon import Lexicon
from engine.learning.cases import Case, Judgement, Observation
from engine.learning.trees import Arrays
from engine.logic.terms import Const, Word
from engine.methods.dependency_match.pairs import SIMPLE, Pair, pairs_of
from engine.methods.inquiry import Inquiry
from engine.methods.learned import LearnedMethod, Study, predicted
from engine.results import Reason, Result
from engine.syntax.units import Unit

RATE, WORDS, NEGATION = "match: rate", "match: rate of words", "match: negation differs"
UNEXPANDED, OVERLAP = "baseline: rate without expansions", "baseline: word overlap"
# Section 4.2 names these weights and gives no values.
_SUBJECT, _PREDICATE = 0.5, 0.5
_EXPANDED, _SYNONYM, _KANJI = 0.95, 0.9, 0.8
_WORD_WEIGHTS = (0, 0.25, 0.5, 0.75, 0.9)


def _likeness(known: Unit, wanted: Unit, lexicon: Lexicon) -> float:
    whole, part = ("".join(unit.words) for unit in (known, wanted))
    if whole == part or known.words[-len(wanted.words) :] == wanted.words:
        return 1.0
    ways = [(whole, part)] + [(known.words[-1], part)] * (len(known.words) > 1)
    tag = Word("", 0, 0, wanted.pos)
    return _SYNONYM * any(
        lexicon.entails(Const(one, tag), Const(other, tag)) for one, other in ways
    )


def _word_rate(text: Sequence[Pair], claim: Sequence[Pair], lexicon: Lexicon) -> float:
    """The share of H's phrases that T has anywhere. Shared kanji count for a part."""
    known, wanted = ({unit for pair in side for unit in pair.ends} for side in (text, claim))
    written = {character for unit in known for word in unit.words for character in word}

    def worth(unit: Unit) -> float:
        kanji = re.findall("[一-鿿]", "".join(unit.words))
        shared = _KANJI * sum(one in written for one in kanji) / max(1, len(kanji))
        return max(shared, *(_likeness(other, unit, lexicon) for other in known), 0)

    return fsum(map(worth, wanted)) / max(1, len(wanted))


def _weight(pair: Pair) -> float:
    return 1 + _SUBJECT * pair.dependent.subject + _PREDICATE * pair.head.predicate


def _best(wanted: Pair, known: Sequence[Pair], lexicon: Lexicon) -> tuple[float, Pair | None]:
    scores = []
    for pair in known:
        ends = [
            _likeness(pair.dependent, wanted.dependent, lexicon),
            _likeness(pair.head, wanted.head, lexicon),
        ]
        worth = max(ends) if wanted.dependent is wanted.head else ends[0] * ends[1]
        scores.append((worth * (1 if pair.origin == SIMPLE else _EXPANDED), pair))
    return max(scores, key=lambda score: score[0], default=(0.0, None))


def _compare(
    text: Sequence[Pair], claim: Sequence[Pair], lexicon: Lexicon
) -> tuple[dict[str, float], list[Reason]]:
    # A list's entry counts by its tie to the list's head, and not by that to the next entry.
    wanted = [
        pair
        for pair in claim
        if (pair.origin == SIMPLE and not pair.across_clauses)
        or (pair.origin == "parallel entry" and pair.dependent.parallel)
    ]
    simple = [pair for pair in text if pair.origin == SIMPLE]
    total = sum(map(_weight, wanted)) or 1
    features, reasons = {RATE: 0.0, UNEXPANDED: 0.0, NEGATION: 0.0}, []
    for pair in wanted:
        worth, match = _best(pair, text, lexicon)
        features[RATE] += worth * _weight(pair) / total
        features[UNEXPANDED] += (_best(pair, simple, lexicon)[0] == 1) * _weight(pair) / total
        if not (worth and match):
            reasons.append(Reason("unmatched", str(pair)))
        elif (match.head.negated, match.dependent.negated) != (
            pair.head.negated,
            pair.dependent.negated,
        ):
            features[NEGATION] = 1
            reasons.append(Reason("negation", f"{pair} against {match}"))
        else:
            ways = [match.origin] * (match.origin != SIMPLE) + ["a synonym or a narrower word"] * (
                worth < _EXPANDED
            )
            reasons.append(
                Reason("matched", f"{pair} by {match}" if ways else str(pair), ", ".join(ways))
            )
    words = [
        {word for pair in side for unit in pair.ends for word in unit.words}
        for side in (text, claim)
    ]
    features[WORDS] = _word_rate(text, claim, lexicon)
    features[OVERLAP] = len(words[0] & words[1]) / max(1, len(words[1]))
    return features, reasons


def best_threshold(rates: Sequence[float], entailed: Sequence[bool]) -> tuple[float, float]:
    """The best macro-F1, and the threshold that gives it."""
    from sklearn.metrics import f1_score

    values = np.array(rates)
    return max(
        (float(f1_score(entailed, values >= step, average="macro")), float(step))
        for step in np.linspace(0.025, 0.975, 39)
    )


def rate(features: dict[str, float], word_weight: float) -> float:
    mixed = (1 - word_weight) * features[RATE] + word_weight * features[WORDS]
    return mixed * (not features[NEGATION])


class _Judge:
    def __init__(self, arrays: Arrays) -> None:
        self._threshold, self._right = float(arrays["threshold"]), arrays["right"]
        self._word_weight = float(arrays.get("word_weight", 0))

    def __call__(self, observation: Observation) -> Judgement:
        matched = rate(observation.features, self._word_weight)
        entailed = matched >= self._threshold
        reason = Reason("rate", f"{matched:.2f}", f"the threshold is {self._threshold:.2f}")
        return Judgement(
            "entailment" if entailed else "neutral", float(self._right[int(entailed)]), (reason,)
        )


class DependencyMatch(LearnedMethod):
    name, judge = "dependency-match", _Judge

    def study(self, inquiry: Inquiry) -> Study:
        *premises, claim = map(pairs_of, inquiry.texts)
        features, reasons = _compare(
            [pair for some in premises for pair in some], claim, inquiry.lexicon
        )
        return Study(Observation(features), partial(predicted, Result(reasons=tuple(reasons))))

    def learn_labels(self, cases: Sequence[Case]) -> Arrays:
        entailed = np.array([case.label == "entailment" for case in cases])
        rates = {
            weight: [rate(case.observation.features, weight) for case in cases]
            for weight in _WORD_WEIGHTS
        }
        tuned = {weight: best_threshold(rates[weight], entailed.tolist()) for weight in rates}
        weight = max(tuned, key=lambda weight: tuned[weight][0])
        threshold = tuned[weight][1]
        said = np.array(rates[weight]) >= threshold
        right = [
            ((entailed == side)[said == side].sum() + 1) / ((said == side).sum() + 2)
            for side in (False, True)
        ]
        found = {"threshold": threshold, "word_weight": weight, "right": right}
        return {name: np.array(value) for name, value in found.items()}


METHOD = DependencyMatch()
