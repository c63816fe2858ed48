"""Decision trees as plain arrays, so that a stored model needs no scikit-learn and runs no code."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Arrays = dict[str, Array]


def table(rows: Sequence[Mapping[str, float]], names: Sequence[str]) -> Array:
    return np.array([[row.get(name, 0.0) for name in names] for row in rows], dtype=np.float32)


def stored_trees(
    trees: Sequence[Any], names: Sequence[str], weight: float, start: float = 0.0
) -> Arrays:
    """scikit-learn's trees end to end. The answer is `start` plus the weighted sum of theirs."""
    parts: dict[str, list[Array]] = {"feature": [], "threshold": [], "children": [], "value": []}
    roots = np.cumsum([0, *(tree.tree_.node_count for tree in trees)])[:-1]
    for root, tree in zip(roots, (one.tree_ for one in trees), strict=True):
        children = np.stack([tree.children_left, tree.children_right], axis=1)
        value, sizes = tree.value[:, 0, :].copy(), tree.weighted_n_node_samples
        # Boosting corrects only the leaves.
        for node in np.flatnonzero(tree.children_left >= 0)[::-1]:
            value[node] = sizes[children[node]] @ value[children[node]] / sizes[node]
        itself = np.arange(tree.node_count)[:, None]
        parts["children"].append((np.where(children < 0, itself, children) + root).astype(np.int32))
        parts["feature"].append(tree.feature.clip(0).astype(np.int16))
        parts["threshold"].append(tree.threshold.astype(np.float32))
        parts["value"].append(value.astype(np.float16))
    whole = {name: np.concatenate(arrays) for name, arrays in parts.items()}
    return whole | {"roots": roots, "names": np.array(names), "line": np.array([weight, start])}


class Trees:
    def __init__(self, arrays: Mapping[str, Array]) -> None:
        self._names: list[str] = arrays["names"].tolist()
        self._threshold = arrays["threshold"]
        self._feature, self._children, self._roots = (
            arrays[name].astype(np.intp) for name in ("feature", "children", "roots")
        )
        weight, self._start = arrays["line"]
        self._value = arrays["value"].astype(np.float32) * weight

    def answer(self, features: Mapping[str, float]) -> Array:
        *_, leaves = self._levels(features)
        total: Array = self._start + self._value[leaves].sum(0)
        return total

    def contributions(self, features: Mapping[str, float], output: int = 0) -> dict[str, float]:
        """How far the tests of each feature moved one output, on the way to the leaves."""
        levels = np.array(list(self._levels(features)))
        moves = np.diff(self._value[levels, output], axis=0)
        totals = np.bincount(self._feature[levels[:-1]].ravel(), moves.ravel(), len(self._names))
        return dict(zip(self._names, totals.tolist(), strict=True))

    def tests(self, features: Mapping[str, float]) -> list[str]:
        """The way through the first tree."""
        nodes = [level[0] for level in self._levels(features)]
        return [
            f"{self._names[self._feature[node]]} {'≤' if self._children[node, 0] == child else '>'}"
            f" {self._threshold[node]:.3g}"
            for node, child in pairwise(nodes)
            if node != child
        ]

    def _levels(self, features: Mapping[str, float]) -> Iterator[Array]:
        row, nodes = table([features], self._names)[0], self._roots
        for _ in range(len(self._children)):
            yield nodes
            sides = row[self._feature[nodes]] > self._threshold[nodes]
            before, nodes = nodes, self._children.take(2 * nodes + sides)
            if before.tobytes() == nodes.tobytes():
                return
