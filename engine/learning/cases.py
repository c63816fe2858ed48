"""What a learned method is trained on, and what it concludes."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from engine.results import Label, Reason

LABELS: tuple[Label, ...] = ("entailment", "neutral", "contradiction")
_MOST_REASONS = 4


class Observation(Struct, frozen=True):
    """All that a method notes of one problem. A feature is named "group: what it measures"."""

    features: dict[str, float]
    lemmas: tuple[tuple[str, ...], ...] = ()
    """Those of the premises, and those of the hypothesis."""
    states: bytes = b""
    """The neural reader's, in 16-bit floats."""


class Case(NamedTuple):
    observation: Observation
    label: Label | None
    two_way: bool
    """Whether "neutral" means only "not entailed"."""
    score: float | None


class Judgement(NamedTuple):
    label: Label
    confidence: float
    reasons: tuple[Reason, ...] = ()


def feature_names(rows: Sequence[dict[str, float]]) -> list[str]:
    return sorted({name for row in rows for name in row})


def weightiest(moves: dict[str, float], features: dict[str, float]) -> tuple[Reason, ...]:
    """The features that moved an answer most."""
    names = sorted(moves, key=lambda name: -abs(moves[name]))[:_MOST_REASONS]
    return tuple(
        Reason("feature", name, f"is {features.get(name, 0):.2g}", round(moves[name], 3))
        for name in names
        if moves[name]
    )
