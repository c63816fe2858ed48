"""Answers a stream of problems on several engines, each in a process of its own."""

import os
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from itertools import islice, takewhile
from math import ceil
from queue import SimpleQueue

from engine.errors import EngineError
from engine.formats import Example
from engine.limits import is_japanese
from engine.results import Failure, Options, Problem, Result
from rtetui.client import CHUNK, Client
from rtetui.first_run import prepare
from server.wire import RpcError

_AHEAD = 3
"""Chunks in hand for each worker, so that one slow problem idles no other worker."""
_WORTH_A_WORKER = 200
PROBE = Problem(("A dog runs.",), "A dog runs.")
_JAPANESE_PROBE = Problem(("犬が走る。",), "犬が走る。")

_Outbox = SimpleQueue[tuple[Example, Result] | None]


def usual_jobs(problems: int) -> int:
    """One for each core, but none that would take longer to start than it saves."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return max(1, min(cores or 1, problems // _WORTH_A_WORKER))


def _chunks(examples: Iterable[Example], shares: int) -> Iterator[list[Example]]:
    """Small at the start, to show results soon, and at the end, so that all finish together."""
    rest, size = iter(examples), 1
    ahead: list[Example] = []
    while ahead := [*ahead, *islice(rest, shares * CHUNK - len(ahead))]:
        size = min(2 * size, ceil(len(ahead) / shares))
        yield ahead[:size]
        del ahead[:size]


def _as_they_come(outbox: _Outbox, work: Future[None]) -> Iterator[tuple[Example, Result]]:
    while answer := outbox.get():
        yield answer
    work.result()  # raises what the worker raised


class Workers:
    """A worker that dies is started again; a problem that keeps killing it gets an error."""

    def __init__(self, clients: list[Client], pool: ThreadPoolExecutor, options: Options) -> None:
        self._pool, self._options, self._window = pool, options, _AHEAD * len(clients)
        self._stopped = False
        self._idle: SimpleQueue[Client] = SimpleQueue()
        for client in clients:
            self._idle.put(client)

    def answers(self, examples: Iterable[Example]) -> Iterator[tuple[Example, Result]]:
        """In the order given, with only a few chunks in memory."""
        pending: deque[Iterator[tuple[Example, Result]]] = deque()
        for chunk in _chunks(examples, self._window):
            outbox: _Outbox = SimpleQueue()
            pending.append(_as_they_come(outbox, self._pool.submit(self._work, chunk, outbox)))
            if len(pending) >= self._window:
                yield from pending.popleft()
        while pending:
            yield from pending.popleft()

    def stop(self) -> None:
        self._stopped = True
        self._pool.shutdown(cancel_futures=True)

    def _work(self, chunk: list[Example], outbox: _Outbox) -> None:
        client = self._idle.get()
        try:
            client.expect([example.problem for example in chunk], self._options)
            for example in takewhile(lambda _: not self._stopped, chunk):
                outbox.put((example, self._answer(client, example)))
        finally:
            self._idle.put(client)
            outbox.put(None)

    def _answer(self, client: Client, example: Example) -> Result:
        problem, options = example.problem, self._options
        try:
            return unreadable(example, options) or client.check(problem, options)
        except RpcError as error:
            return Result(problem.id, method=options.method, error=error.failure)


def unreadable(example: Example, options: Options) -> Result | None:
    if not example.flaw:
        return None
    return Result(example.problem.id, method=options.method, error=Failure("input", example.flaw))


def refuse_if_hopeless(probe: Result) -> None:
    if probe.error and probe.error.kind in ("method", "axiom", "template", "resource"):
        raise EngineError(probe.error.kind, probe.error.message)


@contextmanager
def start_workers(jobs: int, options: Options, data: Iterable[Example]) -> Iterator[Workers]:
    """Raises at once for a fault that every problem would meet, such as an unknown method."""
    first = [example.problem.hypothesis for example in islice(data, CHUNK)]
    prepare(options.network, first)
    probe = _JAPANESE_PROBE if all(map(is_japanese, first)) else PROBE
    with ExitStack() as stack:
        clients = [stack.enter_context(Client(daemon=False)) for _ in range(jobs)]
        pool = ThreadPoolExecutor(jobs)
        workers = Workers(clients, pool, options)
        stack.callback(workers.stop)
        for result in pool.map(lambda client: client.check(probe, options), clients):
            refuse_if_hopeless(result)
        yield workers
