"""Horn rules over relations, in the table that AMIE writes, with a column for a weight."""

import math
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from engine.errors import EngineError
from engine.knowledge.base.store import Triple, local_name

PRIOR = -3.0
"""The log-odds of a fact that nothing speaks for."""
HEADER = "Rule\tHead Coverage\tPCA Confidence\tPositive Examples\tWeight"
_ATOM = re.compile(r"(\?\w+)\s+([^\s?]+)\s+(\?\w+)|([^\s(),?]+)\((\?\w+),\s*(\?\w+)\)")


class Rule(NamedTuple):
    body: tuple[Triple, ...]
    head: Triple
    head_coverage: float
    confidence: float
    """Under the partial completeness assumption."""
    support: int
    weight: float

    def __str__(self) -> str:
        return f"{'  '.join(map(' '.join, self.body))}  => {' '.join(self.head)}"

    def line(self) -> str:
        figures = f"{self.head_coverage:.4f}\t{self.confidence:.4f}\t{self.support}"
        return f"{self}\t{figures}\t{self.weight:.3f}"


def lone_weight(confidence: float) -> float:
    """That by which one rule alone makes its head as likely as its confidence says."""
    share = min(max(confidence, 0.01), 0.99)
    return max(0.0, math.log(share / (1 - share)) - PRIOR)


def _atoms(text: str) -> list[Triple]:
    return [
        (a or c, local_name(one or other), b or d) for a, one, b, other, c, d in _ATOM.findall(text)
    ]


def read_rules(lines: Iterable[str]) -> Iterator[Rule]:
    """AMIE's log lines, and its rules that name a particular thing, are passed over."""
    names: list[str] = []
    for number, line in enumerate(lines, 1):
        cells = [cell.strip() for cell in line.split("\t")]
        if cells[0].lower() == "rule":
            names = [cell.lower() for cell in cells]
        body, arrow, head = cells[0].partition("=>")
        if not arrow or _ATOM.sub("", body + head).strip(" &,"):
            continue
        try:
            row = dict(zip(names, (cell.replace(",", ".") for cell in cells), strict=False))
            coverage, confidence, support = (
                float(row[name]) for name in HEADER.lower().split("\t")[1:4]
            )
            weight = float(row.get("weight") or lone_weight(confidence))
            [concluded] = _atoms(head)
        except (KeyError, ValueError):
            wanted = HEADER.rpartition("\t")[0].replace("\t", ", ")
            raise EngineError("input", f"line {number}: expected the columns {wanted}.") from None
        yield Rule(tuple(_atoms(body)), concluded, coverage, confidence, int(support), weight)
