"""Pairs of a dependent and its head, and the four expansions of Ohki et al. (section 3.1.3)."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from engine.semantics.reader import Text
from engine.syntax.units import Unit

SIMPLE = "simple"
_BRACKETED = re.compile(r"[(（]([^()（）]*)[)）]")


class Pair(NamedTuple):
    dependent: Unit
    head: Unit
    origin: str
    across_clauses: bool = False
    """Whether it only ties one clause to the next, over a comma."""

    @property
    def ends(self) -> tuple[Unit, Unit]:
        return self.dependent, self.head

    def __str__(self) -> str:
        return f"[{_name(self.dependent)}, {_name(self.head)}]"


def _name(unit: Unit) -> str:
    if unit.words[-1].isascii():
        return "not " * unit.negated + " ".join(unit.words)
    return "".join(unit.words) + "-だ" * unit.copular + "-ない" * unit.negated


def sentence_pairs(units: list[Unit], text: str) -> Iterator[Pair]:
    def last_of_list(unit: Unit) -> Unit:
        return last_of_list(units[unit.head]) if unit.parallel else unit

    for place, unit in enumerate(units):
        head = units[unit.head]
        if unit.head == place:
            yield from [Pair(unit, unit, SIMPLE)] * (len(units) == 1)
            continue
        paused = (
            unit.predicate and head.predicate and not head.copular and text[unit.end - 1] in "、,，"
        )
        yield Pair(unit, head, SIMPLE, paused or unit.parallel)
        subject = last_of_list(unit).subject
        if unit.parallel:
            last = last_of_list(unit)
            head = units[last.head] if units[last.head] is not last else last
            yield Pair(unit, head, "parallel entry")
            # In "A and B are C", and in "is A and B", each entry has the other's ties.
            yield from (
                Pair(one, unit, "parallel entry")
                for one in units
                if units[one.head] is last and one.subject
            )
        elif head.parallel:
            yield Pair(unit, last_of_list(head), "parallel entry")
        if subject and head.copular:
            yield Pair(head, unit, "is-a")
        if unit.predicate and (head.copular or not head.predicate):
            yield Pair(head, unit, "modifier and modified")
            if units[head.head] is not head and units[head.head].predicate:
                yield Pair(unit, units[head.head], "modifier and modified")
        if subject and head.predicate:
            above = [units[head.head]] if units[head.head] is not head else []
            below = [one for one in units if units[one.head] is head and one is not head]
            for other in above + below:
                has_own = any(one.subject and units[one.head] is other for one in units)
                if other.predicate and not has_own:
                    yield Pair(unit, other, "verb pair")


def pairs_of(text: Text) -> list[Pair]:
    """What stands in round brackets is a sentence by itself."""
    parts = [_BRACKETED.sub("", text.text), *_BRACKETED.findall(text.text)]
    sentences = [part[a:b] for part in parts for a, b in text.parser.sentences(part)]
    return [
        pair
        for sentence in sentences
        if any(map(str.isalnum, sentence))
        for pair in sentence_pairs(text.parser.units(sentence), sentence)
    ]
