"""The method `meaning-factory`: a prover, paraphrases, and similarity (Bjerva et al. 2014)."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

import msgspec
import numpy as np

from engine.knowledge.paraphrases import rephrasings
from engine.learning.cases import LABELS, Case, Judgement, Observation
from engine.learning.forests import grow_forest
from engine.learning.store import nested, under
from engine.learning.trees import Arrays, Trees
from engine.methods.first_order import Checks
from engine.methods.inquiry import Inquiry
from engine.methods.learned import LearnedMethod, Study, predicted
from engine.methods.meaning_factory.features import similarity_features
from engine.methods.proof.argument import Argument
from engine.methods.proof.decision import first_argument, other_choices
from engine.results import Label, Reason, Result

ENTAILED, CONTRADICTED, REPHRASED = "RTE: entailment", "RTE: contradiction", "RTE: by a paraphrase"
_GRID = {"max_depth": (20,), "max_features": (3,), "min_samples_leaf": (3,)}
_SCORES = np.linspace(1, 5, 81)
_TRIES = 3


def _verdict(checks: Checks) -> Label | None:
    given = [*checks.premises, *checks.knowledge()]
    label: Label | None = None
    if checks.proves(given, checks.hypothesis):
        label = "entailment"
    elif checks.proves([*checks.premises, *checks.knowledge("contradiction"), checks.hypothesis]):
        label = "contradiction"
    return label if label and not checks.proves(given) else None


def _rephrased(inquiry: Inquiry) -> Iterator[tuple[Checks, Reason]]:
    first, *others = inquiry.texts
    for text, phrase, other in islice(rephrasings(first.text, others[-1].text), _TRIES):
        if (reworded := first.reworded(text)).best().meaning:
            changed = replace(inquiry, texts=(reworded, *others))
            yield Checks(first_argument(changed)), Reason("paraphrase", f"“{phrase}” as “{other}”")


def _forest(cases: Sequence[Case]) -> Arrays:
    rows = [case.observation.features for case in cases]
    return grow_forest(rows, [float(case.score or 0) for case in cases], _GRID)


class _Scorer:
    def __init__(self, arrays: Arrays) -> None:
        self._trees = Trees(arrays)

    def __call__(self, observation: Observation) -> float:
        return float(self._trees.answer(observation.features)[0])


class _Judge:
    """The support-vector machine has one input, so it is stored as a table of its answers."""

    def __init__(self, arrays: Arrays) -> None:
        self._scorer = _Scorer(under("score", arrays))
        self._answers, self._right = arrays["answers"], arrays["right"]

    def __call__(self, observation: Observation) -> Judgement:
        if observation.features[ENTAILED] or observation.features[CONTRADICTED]:
            label = LABELS[0 if observation.features[ENTAILED] else 2]
            return Judgement(label, float(self._right[-1]))
        score = self._scorer(observation)
        answer = int(self._answers[np.abs(_SCORES - score).argmin()])
        reason = Reason("similarity", f"With no proof, the score {score:.1f} decides.")
        return Judgement(LABELS[answer], float(self._right[answer]), (reason,))


class MeaningFactory(LearnedMethod):
    name, judge, scorer = "meaning-factory", _Judge, _Scorer

    def study(self, inquiry: Inquiry) -> Study:
        first = checks = Checks(first_argument(inquiry))
        label, reasons = _verdict(first), []
        if not label and first.argument.one_covers_the_other:
            for readings in islice(other_choices(inquiry, first.argument.readings), 2):
                if label := _verdict(other := Checks(Argument(inquiry, readings))):
                    checks = other
                    break
        features = similarity_features(checks)
        for other, reason in () if label else _rephrased(inquiry):
            better = similarity_features(other)
            if better["word overlap: lemmas"] > features["word overlap: lemmas"]:
                features = better
            if label := _verdict(other):
                reasons = [reason]
                break
        features |= {ENTAILED: label == "entailment", CONTRADICTED: label == "contradiction"}
        features[REPHRASED] = bool(reasons)
        # A paraphrase is a guess, so what rests on one is a prediction.
        answer = checks.result(None if reasons else label, reasons)

        def result(judgement: Judgement) -> Result:
            confident = msgspec.structs.replace(answer, confidence=round(judgement.confidence, 3))
            return predicted(confident, judgement)

        return Study(Observation(features), result)

    def learn_labels(self, cases: Sequence[Case]) -> Arrays:
        from sklearn.svm import SVC

        # Without scores, a pair counts as the more similar the more decisive its label is.
        usual = {"entailment": 5.0, "contradiction": 3.5, "neutral": 3.0}
        cases = [case._replace(score=case.score or usual[str(case.label)]) for case in cases]
        forest = _forest(cases)
        proved = [
            (case, case.observation.features[ENTAILED])
            for case in cases
            if case.observation.features[ENTAILED] or case.observation.features[CONTRADICTED]
        ]
        rest = [
            case
            for case in cases
            if not (case.observation.features[ENTAILED] or case.observation.features[CONTRADICTED])
        ]
        scores = np.array([[case.score] for case in rest])
        entailed = np.array([case.label == "entailment" for case in rest])
        answers, right = np.ones(len(_SCORES), int), np.full(3, 0.5)
        if 0 < entailed.sum() < len(rest):
            machine = SVC().fit(scores, entailed)
            answers = 1 - machine.predict(_SCORES[:, None]).astype(int)
            said = machine.predict(scores)
            right[:2] = [
                ((entailed == side)[said == side].sum() + 1) / ((said == side).sum() + 2)
                for side in (True, False)
            ]
        right[-1] = (sum(case.label == LABELS[0 if yes else 2] for case, yes in proved) + 1) / (
            len(proved) + 2
        )
        return nested("score", forest) | {"answers": answers, "right": right}

    def learn_scores(self, cases: Sequence[Case]) -> Arrays:
        return _forest(cases)


METHOD = MeaningFactory()
