"""The figures by which answers are compared with a file's labels and scores.

As in the thesis, precision and recall are over entailment and contradiction: precision is the
share of such answers that are right, and recall the share of such labels that are found. An
error counts as a wrong answer, never as "neutral".
"""

import statistics
from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from msgspec import Struct

from engine.formats import Example
from engine.results import Result

ERROR = "error"
_DECISIVE = ("entailment", "contradiction")


class Scores(Struct, frozen=True):
    """Shares from 0 to 1. One whose denominator is 0 is None."""

    labelled: int
    accuracy: float | None
    precision: float | None
    recall: float | None
    f1: float | None


class Similarity(Struct, frozen=True):
    pairs: int
    pearson: float | None
    spearman: float | None
    mean_squared_error: float


class Miss(Struct, frozen=True):
    id: str | None
    expected: str
    answer: str


class Report(Scores, frozen=True):
    problems: int
    two_way: bool
    confusion: dict[str, dict[str, int]]
    """For each label, how often each answer was given."""
    groups: dict[str, Scores]
    bases: dict[str, Scores]
    """Scores of the answers that rest on each basis."""
    similarity: Similarity | None
    proofs: int
    certified: float | None
    """The share of `proofs` that Coq certified."""
    sentences: int
    logical_forms: float | None
    """The share of `sentences` with a logical form. A failed problem's sentences may lack one."""
    errors: dict[str, int]
    misses: tuple[Miss, ...]
    labels: dict[str, Scores]
    """Precision, recall and F1 for each label by itself."""
    bands: dict[str, Similarity]
    """For the pairs whose own score is from 1 to 2, from 2 to 3, and so on."""
    reliability: tuple[tuple[int, float, float], ...]
    """For each tenth of the range of confidence: answers, their mean confidence, their accuracy."""
    calibration_error: float | None
    average_precision: float | None
    """Of the entailed problems, when all are ranked by confidence in entailment."""


class _Outcome(NamedTuple):
    label: str
    answer: str


def evaluate(pairs: Iterable[tuple[Example, Result]]) -> Report:
    """In a two-way file, the answer "contradiction" counts as "neutral": not entailed."""
    overall: Counter[_Outcome] = Counter()
    groups: dict[str, Counter[_Outcome]] = defaultdict(Counter)
    bases: dict[str, Counter[_Outcome]] = defaultdict(Counter)
    errors: Counter[str] = Counter()
    counts: Counter[str] = Counter()
    scores: list[tuple[float, float]] = []
    misses: list[Miss] = []
    stakes: list[tuple[float, _Outcome]] = []
    for example, result in pairs:
        problem = example.problem
        counts.update(
            problems=1,
            two_way=example.binary,
            sentences=len(problem.premises) + 1,
            logical_forms=sum(bool(sentence.formula) for sentence in result.sentences),
        )
        if result.basis == "proof":
            counts.update(proofs=1, certified=bool(result.proof and result.proof.certified))
        if result.error:
            errors[result.error.kind] += 1
        if problem.score is not None and result.similarity is not None:
            scores.append((problem.score, result.similarity))
        if problem.label is None:
            continue
        answer = result.label or ERROR
        if example.binary and answer == "contradiction":
            answer = "neutral"
        tallies = [overall, bases[result.basis or ERROR], *(groups[g] for g in example.groups)]
        for tally in tallies:
            tally[_Outcome(problem.label, answer)] += 1
        if result.confidence is not None:
            stakes.append((result.confidence, _Outcome(problem.label, answer)))
        if answer != problem.label:
            misses.append(Miss(problem.id, problem.label, answer))
    confusion: dict[str, dict[str, int]] = {}
    for outcome, count in sorted(overall.items()):
        confusion.setdefault(outcome.label, {})[outcome.answer] = count
    total, reliability = _scores(overall), _reliability(stakes)
    bands: dict[str, list[tuple[float, float]]] = defaultdict(list)
    for pair in sorted(scores):
        bands[f"{min(int(pair[0]), 4)}–{min(int(pair[0]), 4) + 1}"].append(pair)
    gaps = sum(count * abs(claimed - right) for count, claimed, right in reliability)
    return Report(
        labelled=total.labelled,
        accuracy=total.accuracy,
        precision=total.precision,
        recall=total.recall,
        f1=total.f1,
        problems=counts["problems"],
        two_way=bool(counts["two_way"]),
        confusion=confusion,
        groups={name: _scores(groups[name]) for name in sorted(groups)},
        bases={name: _scores(bases[name]) for name in sorted(bases)},
        similarity=_similarity(scores) if scores else None,
        proofs=counts["proofs"],
        certified=_share(counts["certified"], counts["proofs"]),
        sentences=counts["sentences"],
        logical_forms=_share(counts["logical_forms"], counts["sentences"]),
        errors=dict(errors),
        misses=tuple(misses),
        labels={label: _scores(overall, (label,)) for label in confusion},
        bands={name: _similarity(pairs) for name, pairs in bands.items()},
        reliability=reliability,
        calibration_error=gaps / len(stakes) if stakes else None,
        average_precision=_average_precision(stakes),
    )


def _share(part: int, whole: int) -> float | None:
    return part / whole if whole else None


def _reliability(stakes: list[tuple[float, _Outcome]]) -> tuple[tuple[int, float, float], ...]:
    tenths: dict[int, list[tuple[float, bool]]] = defaultdict(list)
    for confidence, outcome in sorted(stakes):
        tenths[min(int(confidence * 10), 9)].append((confidence, outcome.label == outcome.answer))
    return tuple(
        (
            len(some),
            statistics.fmean(one for one, _ in some),
            statistics.fmean(right for _, right in some),
        )
        for some in tenths.values()
    )


def _average_precision(stakes: list[tuple[float, _Outcome]]) -> float | None:
    ranked = sorted(
        stakes, key=lambda stake: -stake[0] if stake[1].answer == "entailment" else stake[0]
    )
    places = [place for place, (_, one) in enumerate(ranked, 1) if one.label == "entailment"]
    return statistics.fmean(n / place for n, place in enumerate(places, 1)) if places else None


def _scores(tally: Counter[_Outcome], sought: tuple[str, ...] = _DECISIVE) -> Scores:
    right = sum(count for (label, answer), count in tally.items() if label == answer)
    found = sum(tally[_Outcome(label, label)] for label in sought)
    claimed = sum(count for outcome, count in tally.items() if outcome.answer in sought)
    present = sum(count for outcome, count in tally.items() if outcome.label in sought)
    return Scores(
        tally.total(),
        _share(right, tally.total()),
        _share(found, claimed),
        _share(found, present),
        _share(2 * found, claimed + present),
    )


def _similarity(scores: list[tuple[float, float]]) -> Similarity:
    from scipy.stats import pearsonr, spearmanr  # slow to import, and many files have no scores

    gold, given = zip(*scores, strict=True)
    error = statistics.fmean((a - b) ** 2 for a, b in scores)
    if len(set(gold)) < 2 or len(set(given)) < 2:
        return Similarity(len(scores), None, None, error)
    pearson, spearman = pearsonr(gold, given).statistic, spearmanr(gold, given).statistic
    return Similarity(len(scores), float(pearson), float(spearman), error)
