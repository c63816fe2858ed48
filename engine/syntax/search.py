"""A* search for the best derivations of a supertagged sentence.

A derivation's log-probability is the sum of its words' supertag scores and attachment scores, less
the grammar's costs. Where two phrases join, the first word of the right one attaches to the first
word of the left one. An item's cost is what it loses against each word's best choices.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import count
from math import inf
from typing import NamedTuple

from engine.syntax.category import Atom, Category
from engine.syntax.derivation import Rule
from engine.syntax.grammar import ROOTS, TYPE_CHANGES, joins
from engine.syntax.punctuation import ABSORBED

BUDGET = 400_000  # pairs of neighbours tried
_WORST_COST = 40.0
_ITEMS_PER_CELL = 6
_FRAGMENT_COST = 5.0
_UNSATURATED_COST = 3.0

# Eisner's normal form: a composition's result is no functor in a rule that faces the same way.
_FORMS: dict[Rule | None, str] = {None: "word", "rp": "word", "conj": "conj", "lex": "lex"}
_FORMS |= {"fc": ">", "gfc": ">", "tr": ">", "bc": "<", "gbc": "<"}
_FORWARD = frozenset(("fa", "fc", "gfc"))
_BACKWARD = frozenset(("ba", "bc", "gbc", "bx", "gbx"))


@dataclass(frozen=True, slots=True)
class Scores:
    """Log-probabilities of each word's likely categories, and of each word it could attach to."""

    categories: Sequence[Sequence[tuple[Category, float]]]
    attachments: Sequence[Sequence[float]]


class Item(NamedTuple):
    start: int
    end: int
    category: Category
    cost: float
    form: str
    rule: Rule | None
    children: tuple[Item, ...]


class Search:
    """One sentence's chart and agenda."""

    def __init__(self, scores: Scores) -> None:
        self._length = len(scores.categories)
        self._agenda: list[tuple[float, int, Item, bool]] = []
        self._order = count()
        self._starting: list[list[Item]] = [[] for _ in range(self._length + 1)]
        self._ending: list[list[Item]] = [[] for _ in range(self._length + 1)]
        self._cells: dict[tuple[int, int, Category, str], int] = {}
        self._attachment_costs: list[list[float]] = []
        self._favourites: list[int] = []
        self._estimates: dict[tuple[int, int], float] = {}
        self._work = 0
        self._ceiling = _WORST_COST
        self.best_score = sum(self._add_word(scores, place) for place in range(self._length))

    def derivations(self, margin: float = inf) -> Iterator[tuple[Item, float]]:
        """Spanning items and their scores, best first, each with its own tags or bracketing."""
        seen: set[tuple[object, ...]] = set()
        waiting = []  # second-best items, which the best derivation cannot need
        while self._agenda and self._agenda[0][0] <= self._ceiling and self._work < BUDGET:
            entry = heappop(self._agenda)
            priority, _, item, finished = entry
            if not finished:
                cell = (item.start, item.end, item.category, item.form)
                rivals = self._cells.get(cell, 0)
                if rivals and not seen:
                    waiting.append(entry)
                elif rivals < _ITEMS_PER_CELL:
                    self._cells[cell] = rivals + 1
                    self._extend(item)
            elif (reading := _reading(item)) not in seen:
                yield item, self.best_score - priority
                seen.add(reading)
                self._ceiling = min(self._ceiling, priority + margin)
                while waiting:
                    heappush(self._agenda, waiting.pop())

    def fragments(self) -> tuple[tuple[Item, ...], float]:
        """The best row of items that covers the sentence, after `derivations` has found none."""
        covers: list[tuple[float, tuple[Item, ...]]] = [(0.0, ())]
        for items in self._ending[1:]:
            last = min(items, key=lambda item: covers[item.start][0] + _as_fragment(item))
            cost, row = covers[last.start]
            covers.append((cost + _as_fragment(last), (*row, last)))
        return covers[-1][1], self.best_score - covers[-1][0]

    def _add_word(self, scores: Scores, place: int) -> float:
        attachments = scores.attachments[place][:place]
        likeliest = max(attachments, default=0.0)
        self._attachment_costs.append([likeliest - score for score in attachments])
        options = [
            (category, score if category is ABSORBED else score + likeliest)
            for category, score in scores.categories[place]
        ]
        attaches = place > 0 and all(category is not ABSORBED for category, _ in options)
        self._favourites.append(attachments.index(likeliest) if attaches else 0)
        best = max(score for _, score in options)
        for category, score in options:
            word = Item(place, place + 1, category, best - score, "word", None, ())
            heappush(self._agenda, (word.cost, next(self._order), word, False))
        return best

    def _extend(self, item: Item) -> None:
        start, end, category = item.start, item.end, item.category
        if end - start == self._length and category in ROOTS:
            heappush(self._agenda, (item.cost + ROOTS[category], next(self._order), item, True))
        if item.form != "lex":
            for changed, cost in TYPE_CHANGES.get(category, ()):
                self._push(start, end, changed, item.cost + cost, "lex", (item,))
        self._starting[start].append(item)
        self._ending[end].append(item)
        self._work += 1 + len(self._ending[start]) + len(self._starting[end])
        for left in self._ending[start]:
            self._join(left, item)
        for right in self._starting[end]:
            self._join(item, right)

    def _join(self, left: Item, right: Item) -> None:
        if right.category is ABSORBED:
            if left.form == "word" and left.category is not ABSORBED:
                cost = left.cost + right.cost
                self._push(left.start, right.end, left.category, cost, "rp", (left, right))
            return
        for rule, category, cost in joins(left.category, right.category):
            if (
                left.form == "conj"
                or (right.form == "conj" and rule != "ba")
                or (left.form == ">" and rule in _FORWARD)
                or (right.form == "<" and rule in _BACKWARD)
            ):
                continue
            cost += left.cost + right.cost + self._attachment_costs[right.start][left.start]
            self._push(left.start, right.end, category, cost, rule, (left, right))

    def _push(
        self,
        start: int,
        end: int,
        category: Category,
        cost: float,
        rule: Rule,
        children: tuple[Item, ...],
    ) -> None:
        estimate = self._estimates.get((start, end))
        if estimate is None:
            estimate = self._estimates[start, end] = self._cost_to_come(start, end)
        if cost + estimate <= self._ceiling:
            item = Item(start, end, category, cost, _FORMS.get(rule, ""), rule, children)
            heappush(self._agenda, (cost + estimate, next(self._order), item, False))

    def _cost_to_come(self, start: int, end: int) -> float:
        """The least that later words lose because they cannot attach inside this span."""
        total = 0.0
        for place in range(end, self._length):
            if start < self._favourites[place] < end:
                costs = self._attachment_costs[place]
                total += min(costs[: start + 1] + costs[end:])
        return total


def _as_fragment(item: Item) -> float:
    saturated = isinstance(item.category, Atom) and item.category.base in ("S", "NP")
    return item.cost + _FRAGMENT_COST + (0 if saturated else _UNSATURATED_COST)


def _reading(item: Item) -> tuple[object, ...]:
    """The supertags in their brackets, whatever rules joined them."""
    if len(item.children) == 1:
        return _reading(item.children[0])
    return tuple(map(_reading, item.children)) or (item.category,)
