"""Answers a stream of problems on a Dask cluster, whose workers have this package installed."""

from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from itertools import islice
from typing import Any

import msgspec

from engine.core import Engine
from engine.errors import EngineError
from engine.formats import Example
from engine.results import Options, Problem, Result
from rtetui.workers import PROBE, refuse_if_hopeless, unreadable
from server import protocol
from server.user_files import load_axioms

_CHUNK = 32
_AHEAD = 4
"""Chunks in hand for each of the cluster's threads."""


@cache
def _engine() -> Engine:
    return Engine()


def _answer(request: bytes) -> bytes:
    problems, options = msgspec.msgpack.decode(request, type=tuple[list[Problem], Options])
    _engine().expect([text for one in problems for text in one.texts()], options)
    return msgspec.msgpack.encode([_engine().check(problem, options) for problem in problems])


class Cluster:
    """Dask gives a dead worker's chunks to the others."""

    def __init__(self, client: Any, options: Options) -> None:
        self._client, self._options = client, options

    def answers(self, examples: Iterable[Example]) -> Iterator[tuple[Example, Result]]:
        window = _AHEAD * max(1, sum(self._client.nthreads().values()))
        pending: deque[tuple[list[Example], Any]] = deque()
        rest = iter(examples)
        while (chunk := list(islice(rest, _CHUNK))) or pending:
            if chunk:
                request = msgspec.msgpack.encode(([one.problem for one in chunk], self._options))
                pending.append((chunk, self._client.submit(_answer, request, pure=False)))
            if len(pending) >= window or not chunk:
                done, future = pending.popleft()
                results = msgspec.msgpack.decode(_result(future), type=list[Result])
                for example, result in zip(done, results, strict=True):
                    yield example, unreadable(example, self._options) or result


def _result(future: Any) -> bytes:
    try:
        return bytes(future.result())
    except Exception as error:  # whatever a worker or the connection raised
        raise EngineError(
            "resource", f"The cluster failed: {type(error).__name__}: {error}"
        ) from None


@contextmanager
def join_cluster(address: str, settings: protocol.Settings) -> Iterator[Cluster]:
    try:
        from distributed import Client
    except ImportError:
        raise EngineError(
            "resource", "A cluster needs an extra: pip install 'rtetui[cluster]'"
        ) from None
    fields = {name: getattr(settings, name) for name in Options.__struct_fields__}
    options = msgspec.structs.replace(Options(**fields), axioms=load_axioms(settings.axiom_files))
    with Client(address, timeout=10, set_as_default=False) as client:
        cluster = Cluster(client, options)
        refuse_if_hopeless(next(cluster.answers([Example(PROBE)]))[1])
        yield cluster
