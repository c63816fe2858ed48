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
_VETOED, _SURE = 0.25, 0.9
_OPERATORS = ("negation: in", "polarity: conditions in")
_NARROWED = "axiom scores: hyponym guesses, P to H"
_FEWEST = 10

Row = dict[str, float]


def _boosted(rows: Sequence[dict[str, float]], answers: Sequence[float], odds: bool) -> Arrays:
    from sklearn.ensemble import GradientBoostingClassifier, GradientBoostingRegressor

    names = feature_names(rows)
    data, mean = table(rows, names), float(np.mean(answers))
    if odds and mean in (0, 1):  # nothing to learn but that it never happens, or always
        model = GradientBoostingRegressor(n_estimators=1).fit(data, answers)
        return stored_trees(
            model.estimators_[:, 0], names, 0, (2 * mean - 1) * np.log(len(rows) + 1)
        )
    kind = GradientBoostingClassifier if odds else GradientBoostingRegressor
    settings = {"max_depth": 5, "min_samples_leaf": min(15, 1 + len(rows) // 20), "subsample": 0.7}
    model = kind(
        n_estimators=_TREES, learning_rate=_RATE, max_features=0.2, random_state=0, **settings
    )
    start = np.log(mean / (1 - mean)) if odds else mean
    return stored_trees(model.fit(data, answers).estimators_[:, 0], names, _RATE, start)


def _learn_heads(
    cases: Sequence[Case], tasks: dict[str, dict[int, float]]
) -> tuple[Arrays, list[Row]]:
    """A read-out for each task, from the cases it has answers for; and each case's features."""
    arrays: Arrays = {}
    rows = [dict(case.observation.features) for case in cases]
    states = {
        place: case.observation.states
        for place, case in enumerate(cases)
        if case.observation.states
    }
    for name, answers in tasks.items():
        if len(places := [place for place in answers if place in states]) >= _FEWEST:
            head, held_out = learn_head([states[n] for n in places], [answers[n] for n in places])
            values = dict(zip(places, held_out.tolist(), strict=True))
            for place in states:
                value = (
                    values[place] if place in values else read_out(head, inputs([states[place]])[0])
                )
                rows[place][f"{READER}: {name}"] = value
            arrays |= nested(f"heads/{name}", head)
    return arrays, rows


def _learn(name: str, rows: Sequence[Row], answers: dict[int, float], odds: bool) -> Arrays:
    """One set of trees that asks the reader, and one for when it cannot be had."""
    plain = [{k: v for k, v in rows[n].items() if not k.startswith(READER)} for n in answers]
    arrays = nested("plain", _boosted(plain, list(answers.values()), odds))
    read = [n for n in answers if any(key.startswith(READER) for key in rows[n])]
    if len(read) >= _FEWEST:
        arrays |= nested(
            "read", _boosted([rows[n] for n in read], [answers[n] for n in read], odds)
        )
    return nested(name, arrays)


def learn_labels(cases: Sequence[Case]) -> Arrays:
    entails: dict[int, float] = {n: case.label == "entailment" for n, case in enumerate(cases)}
    three_way = [n for n, case in enumerate(cases) if not case.two_way] or list(entails)
    denies: dict[int, float] = {n: cases[n].label == "contradiction" for n in three_way}
    tasks = {
        "tuned for entailment": entails,
        "tuned for entailment among three labels": {n: entails[n] for n in three_way},
        "tuned for contradiction": denies,
        "tuned for similarity": {n: case.score for n, case in enumerate(cases) if case.score},
    }
    arrays, rows = _learn_heads(cases, tasks)
    others = {n: answer for n, answer in denies.items() if not entails[n]} or denies
    return (
        arrays
        | _learn("entailment", rows, entails, True)
        | _learn("contradiction", rows, others, True)
    )


def learn_scores(cases: Sequence[Case]) -> Arrays:
    scores = {n: case.score or 0 for n, case in enumerate(cases)}
    arrays, rows = _learn_heads(cases, {"tuned for similarity": scores})
    return arrays | _learn("similarity", rows, scores, False)


class _Model:
    def __init__(self, arrays: Arrays, *questions: str) -> None:
        names = {key.split("/")[1] for key in arrays if key.startswith("heads/")}
        self._heads = {name: under(f"heads/{name}", arrays) for name in names}
        self._plain = [Trees(under(f"{name}/plain", arrays)) for name in questions]
        read = [under(f"{name}/read", arrays) for name in questions]
        self._read = list(map(Trees, read)) if all(read) else None

    def _put(self, observation: Observation) -> tuple[list[Trees], Row]:
        if not (self._read and observation.states):
            return self._plain, observation.features
        row = inputs([observation.states])[0]
        tuned = {f"{READER}: {name}": read_out(head, row) for name, head in self._heads.items()}
        return self._read, observation.features | tuned


def _vetoed(features: Row, share: float) -> str | None:
    """Why it is no entailment, where the logic finds every word there and yet no proof."""
    if not features.get(proofs.UNDERSTOOD) or features["sentence length: P"] > _SHORT:
        return None
    polar = any(value for name, value in features.items() if name.startswith(_OPERATORS))
    # With nothing to reverse it, whether a word may stand for a narrower one is the reader's call.
    doubtful = share < _SURE and not features.get(_NARROWED)
    if features[proofs.SCOPE_ALONE] and (polar or doubtful):
        return "every word of H is in the premises, but not with the scope that H needs"
    if features[proofs.ROLES_ALONE] and share < _SURE:
        return "every word of H is in the premises, but not in the role that H needs"
    return None


class Judge(_Model):
    def __init__(self, arrays: Arrays) -> None:
        super().__init__(arrays, "entailment", "contradiction")

    def __call__(self, observation: Observation) -> Judgement:
        questions, row = self._put(observation)
        entails, denies = (float(1 / (1 + np.exp(-trees.answer(row)[0]))) for trees in questions)
        veto = _vetoed(row, entails) if entails > _VETOED else None
        if veto:
            entails = _VETOED
        shares = [entails, (1 - entails) * (1 - denies), (1 - entails) * denies]
        if row.get(proofs.ENTAILED) or row.get(proofs.CONTRADICTED):
            winner = 0 if row[proofs.ENTAILED] else 2
            return Judgement(LABELS[winner], max(shares[winner], _SURE))
        winner = int(np.argmax(shares))
        if veto:
            return Judgement(LABELS[winner], shares[winner], (Reason("logic", veto),))
        moves = questions[winner == 2].contributions(row)
        moves = {name: -move if winner == 1 else move for name, move in moves.items()}
        return Judgement(LABELS[winner], shares[winner], weightiest(moves, row))


class Scorer(_Model):
    def __init__(self, arrays: Arrays) -> None:
        super().__init__(arrays, "similarity")

    def __call__(self, observation: Observation) -> float:
        [trees], row = self._put(observation)
        return float(trees.answer(row)[0])
