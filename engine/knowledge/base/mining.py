"""Mines closed Horn rules of up to three atoms, by AMIE's measures, and learns their weights."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import combinations, product
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.sparse import csr_array
from scipy.special import expit

from engine.knowledge.base.rules import PRIOR, Rule
from engine.knowledge.base.store import Triple

LEAST_COVERAGE, LEAST_CONFIDENCE, LEAST_SUPPORT = 0.01, 0.1, 2
_LARGEST_JOIN = 20_000_000
_SHRINKAGE = 0.05

Pairs = NDArray[np.int64]
"""Sorted, each pair of things as one number."""


class _Facts:
    def __init__(self, triples: Iterable[Triple]) -> None:
        numbers: dict[str, int] = defaultdict(lambda: len(numbers))
        rows: dict[str, list[tuple[int, int]]] = defaultdict(list)
        for subject, relation, thing in triples:
            rows[relation].append((numbers[subject], numbers[thing]))
        self.size = size = len(numbers)
        self.matrices = {
            name: csr_array((np.ones(len(pairs), bool), np.array(pairs).T), (size, size))
            for name, pairs in sorted(rows.items())
        }
        self.pairs = {name: self.pairs_of(matrix) for name, matrix in self.matrices.items()}
        everything = np.concatenate([*self.pairs.values(), np.zeros(0, np.int64)])
        kinds = np.repeat(np.arange(len(self.pairs)), [len(one) for one in self.pairs.values()])
        self._all, places = np.unique(everything, return_inverse=True)
        self._kinds = csr_array(
            (np.ones(len(kinds)), (places, kinds)), (len(self._all), len(self.pairs))
        )

    def pairs_of(self, matrix: Any) -> Pairs:
        rows, columns = matrix.nonzero()
        return np.sort(rows.astype(np.int64) * self.size + columns)

    def supports(self, body: Pairs) -> dict[str, int]:
        places = np.searchsorted(self._all, body).clip(max=len(self._all) - 1)
        counts = self._kinds[places[self._all[places] == body]].sum(0)
        return {name: int(count) for name, count in zip(self.pairs, counts, strict=True) if count}

    def judged(self, body: Pairs, head: str) -> Pairs:
        """The pairs of which the base is taken to know the truth: it knows something of one end."""
        ends = [np.unique(end) for end in np.divmod(self.pairs[head], self.size)]
        side = int(len(ends[1]) > len(ends[0]))
        return body[np.isin(np.divmod(body, self.size)[side], ends[side])]

    def bodies(self) -> Iterator[tuple[tuple[Triple, ...], Pairs]]:
        ways = [(name, turned) for name in self.matrices for turned in (False, True)]
        matrix = {
            (name, turned): (m.T.tocsr() if turned else m)
            for name, m in self.matrices.items()
            for turned in (False, True)
        }
        degrees = {way: np.diff(one.indptr).astype(np.int64) for way, one in matrix.items()}
        pairs = {way: self.pairs_of(one) for way, one in matrix.items()}

        def atom(way: tuple[str, bool], start: str, end: str) -> Triple:
            return (end, way[0], start) if way[1] else (start, way[0], end)

        for way in ways:
            yield (atom(way, "?a", "?b"),), pairs[way]
        for one, other in combinations(ways, 2):
            both = np.intersect1d(pairs[one], pairs[other], assume_unique=True)
            yield (atom(one, "?a", "?b"), atom(other, "?a", "?b")), both
        for one, other in product(ways, ways):
            if 0 < degrees[one[0], not one[1]] @ degrees[other] <= _LARGEST_JOIN:
                joined = self.pairs_of(matrix[one] @ matrix[other])
                yield (atom(one, "?a", "?c"), atom(other, "?c", "?b")), joined


def _weighted(rules: list[tuple[Rule, Pairs]], facts: Pairs) -> list[Rule]:
    """For rules with one head: the weights that make the known facts likeliest, given the rest."""
    cases, rows = np.unique(np.concatenate([judged for _, judged in rules]), return_inverse=True)
    columns = np.repeat(np.arange(len(rules)), [len(judged) for _, judged in rules])
    fires, true = csr_array((np.ones(len(rows)), (rows, columns))), np.isin(cases, facts)

    def loss(weights: Any) -> tuple[float, Any]:
        odds = PRIOR + fires @ weights
        value = (np.logaddexp(0, odds) - true * odds).sum() + _SHRINKAGE * weights @ weights / 2
        return float(value), fires.T @ (expit(odds) - true) + _SHRINKAGE * weights

    best = minimize(loss, np.ones(len(rules)), jac=True, bounds=[(0, None)] * len(rules)).x
    return [
        rule._replace(weight=float(weight)) for (rule, _), weight in zip(rules, best, strict=True)
    ]


def mine_rules(triples: Iterable[Triple]) -> list[Rule]:
    """As in AMIE, a longer rule is kept only if it is surer than each shorter one inside it."""
    facts = _Facts(triples)
    found: dict[str, list[tuple[Rule, Pairs]]] = defaultdict(list)
    shorter: dict[tuple[Triple, str], float] = {}
    for body, pairs in facts.bodies():
        for name, support in facts.supports(pairs).items() if len(pairs) >= LEAST_SUPPORT else ():
            head, coverage = ("?a", name, "?b"), support / len(facts.pairs[name])
            if head in body or support < LEAST_SUPPORT or coverage < LEAST_COVERAGE:
                continue
            judged = facts.judged(pairs, name)
            confidence = support / len(judged)
            if len(body) == 1:
                shorter[body[0], name] = confidence
            elif any(confidence <= shorter.get((atom, name), 0) for atom in body):
                continue
            if confidence >= LEAST_CONFIDENCE:
                found[name].append((Rule(body, head, coverage, confidence, support, 0), judged))
    return [rule for name in sorted(found) for rule in _weighted(found[name], facts.pairs[name])]
