"""Coq's own goals, after any list of tactics: what the stepper shows."""

import re
import threading
from collections.abc import Callable, Sequence

from engine.errors import EngineError
from engine.proof.certify import certify_open_proof
from engine.proof.coq_goals import CoqState, Goal, count_goals, read_goal
from engine.proof.coq_session import CoqError, CoqSession, Reply
from engine.proof.coq_text import breakout, sentences

LONGEST_TACTIC = 20_000
MOST_GOALS = 200

_SELECTOR = re.compile(r"(all|[\d\s,-]*\d)\s*:(?!=)")
_COMMAND = re.compile(r"[A-Z]\w*\b")
_SETUP_SECONDS = 30


def _as_sentence(tactic: str) -> str:
    """Puts `tactic` in brackets, where Coq's grammar has tactics and no commands."""
    text = tactic.strip().removesuffix(".")
    if not text or len(text) > LONGEST_TACTIC:
        raise EngineError("input", f"A tactic has 1 to {LONGEST_TACTIC:,} characters.")
    if found := breakout(text):
        raise EngineError(
            "input", f"Give one tactic, without comments or strings: {found!r} is not allowed here."
        )
    selector = _SELECTOR.match(text)
    start = selector.end() if selector else 0
    return f"{text[:start]} ( {text[start:]} )."


class TacticRunner:
    """Runs tactics on a Coq process of its own. Any thread may call it.

    Calls are independent, but one costs only what differs from the call before.
    """

    def __init__(self, seconds: float = 5) -> None:
        self._seconds = seconds
        self._session = CoqSession()
        self._lock = threading.Lock()
        self._preamble: str | None = None
        self._tactics: list[str] = []
        self._replies: list[Reply] = []
        """The state after the preamble, and after each of `_tactics`."""

    def run(
        self, preamble: str, tactics: Sequence[str], cancelled: Callable[[], bool] | None = None
    ) -> CoqState:
        """The state after `tactics`, or before the first of them that fails.

        `preamble` is trusted Coq source that opens a proof; `tactics` may come from anyone.
        Raises `EngineError` if Coq is missing or dies, the preamble is wrong, or on cancelling.
        """
        with self._lock:
            error = self._advance(preamble, tactics, cancelled)
            if error and self._session.pid is None:
                self._advance(preamble, tactics[: len(self._tactics)], cancelled)
            goals = self._goals()
            if error:
                return CoqState(goals, error=error, failed=len(self._tactics))
            if goals:
                return CoqState(goals)
            theorem = self._replies[0].theorem
            objection = certify_open_proof(self._session, theorem, preamble, _SETUP_SECONDS)
            return CoqState(
                (), finished=True, certified=objection is None, uncertified_because=objection
            )

    def close(self) -> None:
        with self._lock:
            self._session.close()

    def _advance(
        self, preamble: str, tactics: Sequence[str], cancelled: Callable[[], bool] | None
    ) -> str | None:
        """Goes as far along `tactics` as Coq will, and returns what stopped it."""
        if preamble != self._preamble or self._session.pid is None:
            self._open(preamble)
        while self._tactics != list(tactics[: len(self._tactics)]):
            self._tactics.pop()
            self._replies.pop()
        self._session.back_to(self._replies[-1].state)
        for tactic in tactics[len(self._tactics) :]:
            if error := self._apply(tactic, cancelled):
                return error
        return None

    def _open(self, preamble: str) -> None:
        self._preamble = None
        self._session.reset()
        replies = self._session.run(sentences(preamble), _SETUP_SECONDS)
        for reply in replies:
            if not reply.accepted:
                raise CoqError("internal", f"Coq rejects the statement: {reply.error}")
        if not replies or replies[-1].theorem == "Coq":
            raise CoqError("internal", "The preamble opens no proof.")
        self._preamble, self._tactics, self._replies = preamble, [], replies[-1:]

    def _apply(self, tactic: str, cancelled: Callable[[], bool] | None) -> str | None:
        try:
            sentence = _as_sentence(tactic)
            (reply,) = self._session.run([sentence], self._seconds, cancelled)
        except EngineError as error:
            if error.failure.kind in ("cancelled", "resource"):
                raise
            return error.failure.message
        if not reply.accepted:
            if command := _COMMAND.match(tactic.strip()):
                return f"Only tactics can be run here, and {command[0]} is not one."
            return reply.error
        self._tactics.append(tactic)
        self._replies.append(reply)
        return None

    def _goals(self) -> tuple[Goal, ...]:
        (shown,) = self._session.run(["Show."], _SETUP_SECONDS)
        if not count_goals(shown.output):
            # Witnesses still to be chosen wait on Coq's shelf, out of reach of any tactic.
            self._replies[-1], shown = self._session.run(["Unshelve.", "Show."], _SETUP_SECONDS)
        numbers = range(1, min(count_goals(shown.output), MOST_GOALS) + 1)
        replies = self._session.run([f"Show {number}." for number in numbers], _SETUP_SECONDS)
        return tuple(read_goal(reply.output) for reply in replies)
