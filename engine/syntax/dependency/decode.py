"""Eisner's algorithm: the best dependency tree without crossing arcs."""

import numpy as np
from numpy.typing import NDArray


def best_heads(scores: NDArray[np.float32]) -> list[int]:
    """Each word's head, given `scores[word, head]`. The one root is its own head."""
    size = len(scores)
    # [head, far end]: a closed span is finished on that side; an open one ends in a new dependent.
    closed, opened = np.zeros((size, size)), np.zeros((size, size))
    closed_at, opened_at = np.zeros((size, size), int), np.zeros((size, size), int)
    for width in range(1, size):
        for left in range(size - width):
            right = left + width
            halves = closed[left, left:right] + closed[right, left + 1 : right + 1]
            opened_at[left, right] = left + halves.argmax()
            for head, far, low in ((left, right, left + 1), (right, left, left)):
                opened[head, far] = halves.max() + scores[far, head]
                totals = opened[head, low : low + width] + closed[low : low + width, far]
                closed[head, far], closed_at[head, far] = totals.max(), low + totals.argmax()
    root = int((closed[:, 0] + closed[:, -1] + scores.diagonal()).argmax())
    heads = [root] * size
    pending = [(root, 0), (root, size - 1)]
    while pending:
        head, far = pending.pop()
        if head != far:
            dependent = int(closed_at[head, far])
            heads[dependent] = head
            left, right = sorted((head, dependent))
            split = int(opened_at[left, right])
            pending += [(dependent, far), (left, split), (right, split + 1)]
    return heads
