"""What the workbench shows at one moment. Widgets draw it, and keep no proof of their own."""

import re
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from engine.results import (
    Attempt,
    Axiom,
    Direction,
    Explanation,
    Problem,
    Proof,
    Span,
    Step,
    Target,
)


class Phase(Enum):
    """How far the answer to the problem on screen has come."""

    EMPTY = auto()
    RUNNING = auto()
    STOPPED = auto()
    ANSWERED = auto()


@dataclass(frozen=True)
class View:
    """A problem, its explanation if there is one yet, and the user's place in it."""

    problem: Problem = field(default_factory=lambda: Problem((), ""))
    two_way: bool = False
    """Whether the label "neutral" of `problem` means only "not entailed"."""
    phase: Phase = Phase.EMPTY
    stage: str = ""
    found: tuple[Axiom, ...] = ()
    """The axioms that the search has made up so far."""
    rejected: tuple[Axiom, ...] = ()
    parses: tuple[int | None, ...] = ()
    explanation: Explanation | None = None
    handle: str | None = None
    """The daemon's name for the explanation."""
    attempt_index: int = 0
    step_index: int = 0
    playing: bool = False

    @property
    def attempts(self) -> tuple[Attempt, ...]:
        return self.explanation.attempts if self.explanation else ()

    @property
    def attempt(self) -> Attempt | None:
        return self.attempts[self.attempt_index] if self.attempts else None

    @property
    def proof(self) -> Proof | None:
        return self.attempt.proof if self.attempt else None

    @property
    def last_step(self) -> int:
        return len(self.proof.steps) - 1 if self.proof else 0

    @property
    def step(self) -> Step | None:
        return self.proof.steps[self.step_index] if self.proof else None

    @property
    def stuck(self) -> bool:
        """Whether this is the step at which a failed attempt ends."""
        return bool(self.proof and not self.proof.proved and self.step_index == self.last_step)

    @property
    def used(self) -> tuple[str, ...]:
        """The premises that this step's tactic names."""
        if not (self.proof and self.step and self.step_index):
            return ()
        named = set(re.findall(r"\w+", self.step.tactic)) - set(self.step.added)
        return tuple(name for name in self.proof.steps[self.step_index - 1].pool if name in named)

    def at_step(self, index: int) -> "View":
        return replace(self, step_index=max(0, min(index, self.last_step)))

    def at_attempt(self, index: int) -> "View":
        """A proof opens at its start, and a failed attempt where it got stuck."""
        view = replace(self, attempt_index=index, step_index=0, playing=False)
        return view.at_step(view.last_step) if view.proof and not view.proof.proved else view

    def find_attempt(self, target: Target, direction: Direction) -> int | None:
        for index, attempt in enumerate(self.attempts):
            if (attempt.proof.target, attempt.proof.direction) == (target, direction):
                return index
        return None

    def lit_words(self) -> list[tuple[Span, str]]:
        """The words to light up, each with its ink. A later one covers an earlier one."""
        if self.explanation and (error := self.explanation.result.error):
            return [(error.span, "lit-open")] if error.span and error.kind != "axiom" else []
        proof, step = self.proof, self.step
        if not (proof and step):
            return []
        if self.stuck:
            return [(span, "lit-open") for span in proof.unsupported]
        inks = dict.fromkeys((*step.added, *self.used), "lit-premise")
        inks |= dict.fromkeys(step.goals[:1], "lit-goal")
        return [(span, ink) for name, ink in inks.items() for span in proof.formulas[name].words]
