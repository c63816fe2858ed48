"""Keeps the answers to the problems of the open files.

An answer is filed under the problem's whole text. So an edit re-checks only what it touches,
and an answer can never be shown beside text that it is not about.
"""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass

from engine.results import Explanation, Problem, Proof, Result
from server import protocol, wire
from server.lsp.backend import Backend

MOST_FORMULAS = 20_000
MOST_URGENT = 4
"""An edit that touches more problems than this has them checked in the background."""


@dataclass(frozen=True)
class Answer:
    result: Result
    proof: Proof | None
    """The attempt at what the file expects, or else the one that the result rests on."""


def attempt_at_expected(problem: Problem, explanation: Explanation) -> int:
    """Index of the attempt that somebody who wrote `problem` wants to see."""
    if explanation.result.label != problem.label:
        for number, attempt in enumerate(explanation.attempts):
            if (attempt.proof.target, attempt.proof.direction) == (problem.label, "forward"):
                return number
    return 0


class Checker:
    def __init__(
        self,
        backend: Backend,
        settings: protocol.Settings,
        on_answer: Callable[[Problem, bool], None],
        on_notice: Callable[[protocol.Notice], None],
    ) -> None:
        self.backend, self.settings = backend, settings
        self._on_answer, self._on_notice = on_answer, on_notice
        self.answers: dict[Problem, Answer] = {}
        self.formulas: dict[str, str] = {}
        """The last logical form of each sentence, for completion while an axiom is half typed."""
        self._wanted: dict[Problem, None] = {}
        self._waiting: dict[Problem, None] = {}
        self._running: dict[Problem, asyncio.Task[None]] = {}
        self._progress = asyncio.Event()

    def want(self, problems: Iterable[Problem], edited: Iterable[Problem] = ()) -> None:
        """Drops all but `problems`, and checks those without an answer, `edited` ones first."""
        wanted = self._wanted = dict.fromkeys(problems)
        self.answers = {key: answer for key, answer in self.answers.items() if key in wanted}
        for problem in [key for key in self._running if key not in wanted]:
            self._running.pop(problem).cancel()
        missing = [key for key in wanted if key not in self.answers and key not in self._running]
        self._waiting = dict.fromkeys(missing)
        urgent = [key for key in dict.fromkeys(edited) if key in self._waiting]
        if len(urgent) <= MOST_URGENT:
            for problem in urgent:
                self._start(problem, urgent=True)
        self._carry_on()

    def forget(self) -> None:
        """Checks everything again."""
        wanted = self._wanted
        self.want(())
        self.want(wanted)

    async def settle(self, problems: Iterable[Problem | None], seconds: float) -> None:
        """Waits until `problems` have answers or are gone, and takes them first."""
        awaited = [problem for problem in problems if problem]
        self._waiting = {key: None for key in awaited if key in self._waiting} | self._waiting
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                for problem in awaited:
                    while problem in self._wanted and problem not in self.answers:
                        await self._progress.wait()

    def _start(self, problem: Problem, *, urgent: bool) -> None:
        del self._waiting[problem]
        self._running[problem] = asyncio.create_task(self._check(problem, urgent))

    def _carry_on(self) -> None:
        # Two at a time, so that one slow proof doesn't hold up the file.
        while self._waiting and len(self._running) < 2:
            self._start(next(iter(self._waiting)), urgent=False)
        self._progress.set()
        self._progress.clear()

    async def _check(self, problem: Problem, urgent: bool) -> None:
        try:
            answer = await self._ask(problem, background=not urgent)
        except wire.RpcError as error:
            answer = Answer(Result(error=error.failure), None)
        self.answers[problem] = answer
        self.formulas |= {sentence.text: sentence.formula for sentence in answer.result.sentences}
        while len(self.formulas) > MOST_FORMULAS:
            del self.formulas[next(iter(self.formulas))]
        del self._running[problem]
        self._carry_on()
        self._on_answer(problem, urgent)

    async def _ask(self, problem: Problem, *, background: bool) -> Answer:
        question = protocol.Question.of(problem, self.settings, background=background)
        result = await self.backend.call(protocol.CHECK, question, self._on_notice)
        proof = result.proof
        if proof is None or problem.label in (None, "neutral", result.label, proof.target):
            return Answer(result, proof)
        opened = await self.backend.call(protocol.OPEN, question)
        await self.backend.call(protocol.CLOSE, protocol.ProofParams(opened.proof))
        explanation = opened.explanation
        if explanation.attempts:
            proof = explanation.attempts[attempt_at_expected(problem, explanation)].proof
        return Answer(result, proof)
