"""Grows a phrase outward from its head, one dependent at a time. For any language."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import accumulate

from engine.syntax.category import Category
from engine.syntax.dependency.plan import Apply, Change, Coordinate, Modify, Plan


@dataclass(frozen=True, slots=True)
class Phrase:
    """A plan and its category as an argument.

    A phrase is `marked` when a function word heads it and can make it any kind of modifier.
    """

    plan: Plan
    category: Category
    marked: bool = False


Growth = Callable[[Phrase], Phrase]


class Layers:
    """The steps that build one phrase. Lower levels come first, as far as word order allows."""

    def __init__(self, head: int) -> None:
        self._head = head
        self._steps: list[tuple[int, float, Growth]] = []

    def add(self, word: int, level: float, growth: Growth) -> None:
        self._steps.append((word, level, growth))

    def argument(self, word: int, level: float, plan: Plan | None, category: Category) -> None:
        """The head takes this dependent as an argument."""
        slash = "/" if word > self._head else "\\"
        self.add(word, level, lambda p: replace(p, plan=Apply(p.plan, slash, plan, category)))

    def modifier(self, word: int, level: float, plan: Plan, keeps_features: bool = False) -> None:
        slash = self._facing_head(word)
        self.add(
            word, level, lambda p: replace(p, plan=Modify(p.plan, slash, plan, keeps_features))
        )

    def governor(
        self, word: int, level: float, plan: Plan, result: Category, marked: bool = False
    ) -> None:
        """This function word takes the phrase so far as its argument."""
        slash = self._facing_head(word)
        self.add(
            word, level, lambda p: Phrase(Apply(plan, slash, p.plan, p.category), result, marked)
        )

    def change(self, level: float, result: Category) -> None:
        self.add(self._head, level, lambda p: Phrase(Change(p.plan, p.category), result))

    def conjuncts(self, level: float, others: list[tuple[int, Plan, Plan]]) -> None:
        """Later conjuncts, each as its head word, its conjunction and its plan."""
        rest = others[-1][2]
        for (_, _, plan), (_, conjunction, _) in zip(others[-2::-1], others[:0:-1], strict=True):
            rest = Coordinate(plan, conjunction, rest)
        word, conjunction, _ = others[0]
        self.add(word, level, lambda p: replace(p, plan=Coordinate(p.plan, conjunction, rest)))

    def build(self, phrase: Phrase) -> Phrase:
        """An outer step on the left waits for inner ones; one on the right hurries them."""
        ordered = sorted(self._steps, key=lambda step: step[0], reverse=True)
        left = [step for step in ordered if step[0] < self._head]
        right = [step for step in ordered if step[0] > self._head]
        timed = [(level, 0, 0, grow) for word, level, grow in ordered if word == self._head]
        for side, (steps, bound) in enumerate(((left, max), (right, min)), start=1):
            levels = accumulate((level for _, level, _ in steps), bound)
            for level, (word, _, grow) in zip(levels, steps, strict=True):
                timed.append((level, side, abs(word - self._head), grow))
        for *_, grow in sorted(timed, key=lambda step: step[:3]):
            phrase = grow(phrase)
        return phrase

    def _facing_head(self, word: int) -> str:
        return "/" if word < self._head else "\\"
