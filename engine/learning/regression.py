"""Logistic regression over named features, stored as plain arrays."""

from collections.abc import Sequence

import numpy as np

from engine.learning.cases import feature_names
from engine.learning.trees import Arrays, table


class Regression:
    def __init__(self, arrays: Arrays) -> None:
        self._names: list[str] = arrays["names"].tolist()
        self._centre, self._slope, self._level = arrays["centre"], arrays["slope"], arrays["level"]

    def moves(self, features: dict[str, float]) -> dict[str, float]:
        """What each feature adds to the log-odds."""
        moves = (table([features], self._names)[0] - self._centre) * self._slope
        return dict(zip(self._names, moves.tolist(), strict=True))

    def share(self, features: dict[str, float]) -> float:
        return float(1 / (1 + np.exp(-self._level - sum(self.moves(features).values()))))


def learn_regression(
    rows: Sequence[dict[str, float]], answers: Sequence[bool], freedom: float
) -> Arrays:
    """`freedom` is the inverse of the penalty on large weights."""
    from sklearn.linear_model import LogisticRegression

    names = feature_names(rows)
    data = table(rows, names)
    centre, spread = data.mean(0), data.std(0) + 1e-3
    # Two made-up average cases keep it defined where all answers are the same.
    scaled = np.vstack([(data - centre) / spread, np.zeros((2, len(names)))])
    model = LogisticRegression(C=freedom, max_iter=500).fit(scaled, [*answers, False, True])
    return {
        "names": np.array(names),
        "centre": centre,
        "slope": model.coef_[0] / spread,
        "level": model.intercept_[0],
    }
