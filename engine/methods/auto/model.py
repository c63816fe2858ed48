"""Boosted trees over the features of the logic, the words and the neural reader.

The label comes from two questions: is it entailment, and if not, is it contradiction? So a file
that tells only entailed from not entailed still teaches the first.
"""

from collections.abc import Sequence

import numpy as np

from engine.learning.cases import LABELS, Case, Judgement, Observation, feature_names, weightiest
from engine.learning.store import nested, under
from engine.learning.trees import Arrays, Trees, stored_trees, table
from engine.methods.auto.heads import inputs, learn_head, read_out
from engine.methods.features import proofs
from engine.results import Reason

READER = "neural reader"
_TREES, _RATE = 250, 0.04
_SHORT = 16
"""Words in the premises, up to which the logic's reading is surer than the network's."""
_VETOED = 0.1


def _boosted(rows: Sequence[dict[str, float]], answers: Sequence[float], odds: bool) -> Arrays:
    from sklearn.ensemble import GradientBoostingClassifier, GradientBoostingRegressor

    names = feature_names(rows)
    data, mean = table(rows, names), float(np.mean(answers))
    if odds and mean in (0, 1):  # nothing to learn but that it never happens, or always
        model = GradientBoostingRegressor(n_estimators=1).fit(data, answers)
        return stored_trees(model.estimators_[:, 0], names, 0, (2 * mean - 1) * np.log(len(rows) + 1))
    kind = GradientBoostingClassifier if odds else GradientBoostingRegressor
    settings = {"max_depth": 5, "min_samples_leaf": min(15, 1 + len(rows) // 20), "subsample": 0.7}
    model = kind(n_estimators=_TREES, learning_rate=_RATE, max_features=0.2, random_state=0, **settings)
    start = np.log(mean / (1 - mean)) if odds else mean
    return stored_trees(model.fit(data, answers).estimators_[:, 0], names, _RATE, start)


def _learn(name: str, cases: Sequence[Case], answers: Sequence[float], odds: bool) -> Arrays:
    """One set of trees that asks the reader, and one for when it cannot be had."""
    seen = [case.observation for case in cases]
    plain = [{k: v for k, v in one.features.items() if not k.startswith(READER)} for one in seen]
    arrays = nested("plain", _boosted(plain, answers, odds))
    if read := [place for place, one in enumerate(seen) if one.states]:
        answers = [answers[place] for place in read]
        head, held_out = learn_head([seen[place].states for place in read], answers)
        rows = [
            seen[place].features | {f"{READER}: tuned for {name}": value}
            for place, value in zip(read, held_out, strict=True)
        ]
        arrays |= nested("head", head) | nested("read", _boosted(rows, answers, odds))
    return nested(name, arrays)


def learn_labels(cases: Sequence[Case]) -> Arrays:
    others = [case for case in cases if case.label != "entailment"]
    others = [case for case in others if not case.two_way] or others
    arrays = _learn("entailment", cases, [case.label == "entailment" for case in cases], True)
    answers = [case.label == "contradiction" for case in others]
    return arrays | _learn("contradiction", others, answers, True)


def learn_scores(cases: Sequence[Case]) -> Arrays:
    return _learn("similarity", cases, [case.score or 0 for case in cases], False)


class _Question:
    def __init__(self, name: str, arrays: Arrays) -> None:
        arrays = under(name, arrays)
        self._name, self._head = name, under("head", arrays)
        self._plain = Trees(under("plain", arrays))
        self._read = Trees(under("read", arrays)) if self._head else None

    def put(self, observation: Observation) -> tuple[Trees, dict[str, float]]:
        if not (self._read and observation.states):
            return self._plain, observation.features
        value = read_out(self._head, inputs([observation.states])[0])
        return self._read, observation.features | {f"{READER}: tuned for {self._name}": value}


def vetoed(features: dict[str, float]) -> str | None:
    """Why it is no entailment, where the logic can see that every word is there and yet no proof."""
    if features.get(proofs.UNDERSTOOD) and features.get("sentence length: P", 0) <= _SHORT:
        return next((name for name in (proofs.SCOPE_ALONE, proofs.ROLES_ALONE) if features.get(name)), None)
    return None


class Judge:
    def __init__(self, arrays: Arrays) -> None:
        self._questions = [_Question(name, arrays) for name in ("entailment", "contradiction")]

    def __call__(self, observation: Observation) -> Judgement:
        asked = [question.put(observation) for question in self._questions]
        entails, denies = (1 / (1 + np.exp(-trees.answer(row)[0])) for trees, row in asked)
        veto = vetoed(observation.features) if entails > _VETOED else None
        if veto:
            entails = _VETOED
        shares = [entails, (1 - entails) * (1 - denies), (1 - entails) * denies]
        winner = int(np.argmax(shares))
        if observation.features.get(proofs.ENTAILED) or observation.features.get(proofs.CONTRADICTED):
            winner = 0 if observation.features[proofs.ENTAILED] else 2
            return Judgement(LABELS[winner], float(shares[winner]))
        trees, row = asked[winner == 2]
        sign = -1 if winner == 1 else 1
        moves = {name: sign * move for name, move in trees.contributions(row).items()}
        reasons = weightiest(moves, row)
        if veto:
            reasons = (Reason("logic", veto.partition(": ")[2], "so this is no entailment"),)
        return Judgement(LABELS[winner], float(shares[winner]), reasons)


class Scorer:
    def __init__(self, arrays: Arrays) -> None:
        self._question = _Question("similarity", arrays)

    def __call__(self, observation: Observation) -> float:
        trees, row = self._question.put(observation)
        return float(trees.answer(row)[0])
