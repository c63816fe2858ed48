"""Answers to problems, and readings of sentences."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from engine.errors import EngineError
from engine.methods import METHODS
from engine.results import Analysis, Explanation, Options, Problem, Result
from engine.watch import Watch
from server import protocol
from server.service import Request, handles

T = TypeVar("T")


def _ask(
    request: Request,
    question: protocol.Question,
    answer: Callable[[Problem, Options, Watch], T],
    failed: Callable[[Result], T],
) -> T:
    with request.watch(question) as watch:
        try:
            options = request.options(question)
        except EngineError as error:
            return failed(Result(question.id, method=question.method, error=error.failure))
        return answer(question.problem(), options, watch)


def explain(request: Request, question: protocol.Question) -> Explanation:
    return _ask(request, question, request.service.engine.explain, Explanation)


@handles(protocol.CHECK)
def check(request: Request, question: protocol.Question) -> Result:
    return _ask(request, question, request.service.engine.check, lambda result: result)


@handles(protocol.EXPECT)
def expect(request: Request, params: protocol.Expected) -> bool:
    with request.watch(params):
        request.service.engine.expect(params.texts, request.options(params))
    return True


@handles(protocol.VERIFY)
def verify(request: Request, params: protocol.Claim) -> Result:
    from engine.verify.verdict import verify  # few need it

    with request.watch(params) as watch:
        try:
            if not os.path.isabs(params.corpus):
                raise EngineError("input", "The path of the corpus must be absolute.")
            options = request.options(params)
        except EngineError as error:
            return Result(method=params.method, error=error.failure)
        return verify(request.service.engine, params.claim, Path(params.corpus), options, watch)


@handles(protocol.PARSE)
def parse(request: Request, params: protocol.SentenceParams) -> Analysis:
    with request.watch(params):
        try:
            return request.service.engine.analyse(params.sentence, request.options(params))
        except EngineError as error:
            return Analysis(params.sentence, (), error.failure)


@handles(protocol.METHODS, instant=True)
def methods(_: Request, __: protocol.Params) -> tuple[str, ...]:
    return tuple(METHODS)
