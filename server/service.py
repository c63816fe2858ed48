"""What all connections share, and what a handler is given."""

import gc
import os
import queue
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeVar

from engine.core import Engine
from engine.proof.tactics import TacticRunner
from engine.results import Failure, Options
from engine.semantics.templates import load_templates
from engine.watch import Watch
from server import log, protocol, stamps, wire
from server.scheduler import Scheduler
from server.user_files import LastGood, load_axioms, ordinary_file

P = TypeVar("P")
R = TypeVar("R")

TACTIC_RUNNERS = 3


class Service:
    def __init__(self, socket_path: str | None) -> None:
        self.socket_path = socket_path
        self.code = stamps.installed_code()
        self.templates = LastGood(load_templates)
        self.axiom_files = LastGood(load_axioms)
        self.engine = Engine(templates=self.templates)
        self.scheduler = Scheduler()
        self.started = self.last_used = time.monotonic()
        self.warm = False
        self.requests = 0
        self.connections: set[object] = set()
        self.running: set[Request] = set()
        self.ending: str | None = None
        """Why the daemon takes no more requests."""
        self.woken, self._wake = os.pipe()
        """Becomes readable when `ending` is set."""
        # Each starts its Coq when first used. The last one used has the nearest state.
        self._runners: queue.LifoQueue[TacticRunner] = queue.LifoQueue()
        for _ in range(TACTIC_RUNNERS):
            self._runners.put(TacticRunner())

    @cached_property
    def version(self) -> str:
        from importlib.metadata import version  # Too slow for the way to the first answer.

        return version("rtetui")

    def warm_up(self, shared: bool) -> None:
        """A private process may never be asked for the neural reader, so it does not load that."""
        try:
            self.engine.warm(Options() if shared else Options("proof"))
        except Exception as error:  # The first request will meet it too, and report it.
            log.crash("warming up", error)
        gc.freeze()  # What is loaded by now lives on, so the collector need not look at it again.
        self.warm = True

    def end(self, reason: str) -> None:
        """Frees the socket's path for a successor. Running requests still finish."""
        if self.ending is None:
            self.ending = reason
            os.write(self._wake, b".")

    def stop(self) -> None:
        self.end("told to stop")
        for request in list(self.running):
            request.cancelled.set()

    @contextmanager
    def tactic_runner(self) -> Iterator[TacticRunner]:
        runner = self._runners.get()
        try:
            yield runner
        finally:
            self._runners.put(runner)

    def close(self) -> None:
        self.engine.close()
        while not self._runners.empty():
            self._runners.get().close()


@dataclass
class OpenProof:
    opened: protocol.Opened
    attempt: int = 0
    step: int = 0
    revising: threading.Lock = field(default_factory=threading.Lock)


@dataclass(eq=False)
class Request:
    id: wire.RequestId
    service: Service
    proofs: dict[str, OpenProof]
    """Those of this connection, which no other can see."""
    send: Callable[[bytes], None]
    cancelled: threading.Event = field(default_factory=threading.Event)

    def notify(self, notice: protocol.Notice) -> None:
        self.send(wire.frame_notice(notice))

    def options(self, settings: protocol.Settings) -> Options:
        """The engine's part of `settings`, with the files read that they name."""

        def warn(failure: Failure) -> None:
            self.notify(protocol.WarningNotice(self.id, failure))

        for path in settings.templates + settings.axiom_files:
            ordinary_file(path)
        self.service.templates(settings.templates, warn)
        fields = {name: getattr(settings, name) for name in Options.__struct_fields__}
        for path in settings.axiom_files:
            fields["axioms"] += self.service.axiom_files((path,), warn)
        return Options(**fields)

    @contextmanager
    def watch(self, settings: protocol.Settings) -> Iterator[Watch]:
        with self.service.scheduler.turn(background=settings.background) as give_way:

            def cancelled() -> bool:
                give_way()
                return self.cancelled.is_set()

            if not settings.stream:
                yield Watch(cancelled=cancelled)
                return
            yield Watch(
                axiom=lambda axiom: self.notify(protocol.AxiomNotice(self.id, axiom)),
                progress=lambda stage: self.notify(protocol.ProgressNotice(self.id, stage)),
                cancelled=cancelled,
            )


@dataclass(frozen=True)
class Handler:
    method: protocol.Method[Any, Any]
    run: Callable[[Request, Any], object]
    instant: bool
    """Whether it runs before the next message is read, and so in the order sent."""


def handles(
    method: protocol.Method[P, R], *, instant: bool = False
) -> Callable[[Callable[[Request, P], R]], Handler]:
    return lambda run: Handler(method, run, instant)
