"""Coq's goals as plain data. Clients can import this without the rest of the prover."""

import re

from msgspec import Struct

# Coq 8.14 renamed "subgoal" to "goal".
_COUNT = re.compile(r"\s*(\d+) (?:focused )?(?:sub)?goals?\b")
_RULE = re.compile(r"^ *={10,}$", re.MULTILINE)
_HYPOTHESIS = re.compile(r"^  ([^\s:][^:\n]*?) (:=?)\s(.*(?:\n   .*)*)", re.MULTILINE)


class Hypothesis(Struct, frozen=True):
    names: tuple[str, ...]
    type: str
    """For a local definition, this is ":= value : type"."""


class Goal(Struct, frozen=True):
    hyps: tuple[Hypothesis, ...]
    goal: str


class CoqState(Struct, frozen=True):
    """Where a list of tactics leads."""

    goals: tuple[Goal, ...]
    """The current one first. With an `error`, these are the goals before the failed tactic."""
    error: str | None = None
    failed: int | None = None
    """Index of the tactic that `error` is about."""
    finished: bool = False
    """No goal is left, which `admit` brings about too. Only `certified` means proved."""
    certified: bool = False
    uncertified_because: str | None = None


def count_goals(shown: str) -> int:
    """How many goals the output of `Show.` has in focus."""
    found = _COUNT.match(shown)
    return int(found[1]) if found and _RULE.search(shown) else 0


def read_goal(shown: str) -> Goal:
    """Reads the output of `Show n.`"""
    context, goal = _RULE.split(shown, maxsplit=1)
    hyps = tuple(
        Hypothesis(
            tuple(names.split(", ")), " ".join((f":= {text}" if sign == ":=" else text).split())
        )
        for names, sign, text in _HYPOTHESIS.findall(context)
    )
    return Goal(hyps, " ".join(goal.split()))
