"""Random forests for labels and for scores, tuned by grid search on their out-of-bag answers."""

from collections.abc import Mapping, Sequence
from typing import Any

from engine.learning.cases import LABELS, Judgement, feature_names, weightiest
from engine.learning.trees import Arrays, Trees, stored_trees, table

TREES = 150
GRID = {"min_samples_leaf": (2, 4), "max_features": (0.1, 0.3)}
_TRIAL_TREES = 60


def grow_forest(
    rows: Sequence[dict[str, float]],
    answers: Sequence[float] | Sequence[str],
    grid: Mapping[str, Sequence[Any]] = GRID,
    trees: int = TREES,
) -> Arrays:
    import numpy as np
    from sklearn.ensemble import RandomForestClassifier, RandomForestRegressor
    from sklearn.model_selection import ParameterGrid

    kind = RandomForestClassifier if isinstance(answers[0], str) else RandomForestRegressor
    names = feature_names(rows)
    data = table(rows, names)

    def merit(settings: dict[str, Any]) -> float:
        trial = kind(_TRIAL_TREES, oob_score=True, random_state=0, **settings)
        return float(trial.fit(data, answers).oob_score_)

    choices = list(ParameterGrid(dict(grid)))
    best = max(choices, key=merit) if len(choices) > 1 else choices[0]
    forest = kind(trees, random_state=0, **best).fit(data, answers)
    arrays = stored_trees(forest.estimators_, names, 1 / trees)
    if kind is RandomForestClassifier:
        columns = np.array([[one == label for label in LABELS] for one in forest.classes_])
        arrays["value"] = arrays["value"] @ columns.astype(np.float16)
    return arrays


def vote(forest: Trees, features: dict[str, float]) -> Judgement:
    shares = forest.answer(features)
    winner = int(shares.argmax())
    reasons = weightiest(forest.contributions(features, winner), features)
    return Judgement(LABELS[winner], float(shares[winner]), reasons)
