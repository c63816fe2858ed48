"""Linear read-outs of the neural reader's states, by ridge regression."""

from collections.abc import Mapping, Sequence

import numpy as np

from engine.learning.trees import Array, Arrays

_FOLDS = 5
_RIDGE = 0.7
"""For each input, since these are scaled to unit variance."""


def inputs(states: Sequence[bytes]) -> Array:
    """The first piece's state; and the sum, difference and distance of the two sides' means."""
    parts = np.array([np.frombuffer(one, np.float16) for one in states], np.float32)
    parts = parts.reshape(len(states), 7, -1)
    given, asked = (parts[:, start::2].reshape(len(states), -1) for start in (1, 2))
    return np.hstack([parts[:, 0], given + asked, given - asked, np.abs(given - asked)])


def learn_head(states: Sequence[bytes], targets: Sequence[float]) -> tuple[Arrays, Array]:
    """The read-out, and its answer for each case when that case's fold is left out."""
    from scipy.linalg import solve

    data, wanted = inputs(states), np.array(targets, np.float32)
    centre, spread, level = data.mean(0), data.std(0) + 1e-3, wanted.mean()
    data = (data - centre) / spread
    # The smaller of the two equivalent systems is solved.
    wide = len(data) < data.shape[1]
    gram = data @ data.T if wide else data.T @ data

    def weights(left_out: Array) -> Array:
        kept, rest = data[~left_out], (wanted - level)[~left_out]
        system = gram[~left_out][:, ~left_out] if wide else gram - data[left_out].T @ data[left_out]
        system[np.diag_indices_from(system)] += _RIDGE * data.shape[1]
        solution: Array = solve(system, rest if wide else kept.T @ rest, assume_a="pos")
        return kept.T @ solution if wide else solution

    folds = np.random.default_rng(0).permutation(len(data)) % _FOLDS
    held_out = np.zeros(len(data), np.float32)
    for fold in range(_FOLDS):
        held_out[folds == fold] = data[folds == fold] @ weights(folds == fold) + level
    slope = weights(folds < 0) / spread
    return {"slope": slope, "level": np.array(level - centre @ slope)}, held_out


def read_out(head: Mapping[str, Array], row: Array) -> float:
    return float(row @ head["slope"] + head["level"])
