"""Predicates that relate the same things in a corpus, as DIRT finds them (Lin and Pantel 2001)."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import permutations

from engine.knowledge.base.store import Triple

KEPT = 10
_FEWEST_USES = 2


def _slot_similarities(uses: Counter[tuple[str, str]]) -> dict[tuple[str, str], float]:
    """Lin's measure: the share of two predicates' mutual information that common fillers give."""
    predicates, fillers, total = Counter[str](), Counter[str](), uses.total()
    for (predicate, filler), count in uses.items():
        predicates[predicate] += count
        fillers[filler] += count
    sums: dict[str, float] = defaultdict(float)
    by_filler: dict[str, dict[str, float]] = defaultdict(dict)
    for (predicate, filler), count in uses.items():
        information = math.log(count * total / (predicates[predicate] * fillers[filler]))
        if information > 0 and predicates[predicate] >= _FEWEST_USES:
            sums[predicate] += information
            by_filler[filler][predicate] = information
    shared: dict[tuple[str, str], float] = defaultdict(float)
    for informations in by_filler.values():
        for (one, first), (other, second) in permutations(informations.items(), 2):
            shared[one, other] += (first + second) / (sums[one] + sums[other])
    return shared


def alike_predicates(triples: Iterable[Triple]) -> Iterator[tuple[str, str, float]]:
    """Each predicate with those most like it, and how alike they are from 0 to 1."""
    slots: list[Counter[tuple[str, str]]] = [Counter(), Counter()]
    for subject, predicate, thing in triples:
        slots[0][predicate, subject] += 1
        slots[1][predicate, thing] += 1
    first, second = map(_slot_similarities, slots)
    ranked: dict[str, list[tuple[float, str]]] = defaultdict(list)
    for one, other in first.keys() & second.keys():
        ranked[one].append((math.sqrt(first[one, other] * second[one, other]), other))
    for one, others in sorted(ranked.items()):
        yield from ((one, other, score) for score, other in sorted(others, reverse=True)[:KEPT])
