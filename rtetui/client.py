"""A blocking client of the daemon. It imports little, since every `rte` command waits for it."""

import socket
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import Self, TypeVar

import msgspec

from rtetui import link
from rtetui.shared import protocol, results, wire

P = TypeVar("P")
R = TypeVar("R")

DEFAULTS = results.Options()
CHUNK = 128
"""Problems whose sentences are tagged together."""


class Client:
    """One connection, for one thread. It connects when first used, and again when it must.

    With `daemon=False` the engine runs in a private process that ends with the client. With
    `start=False` the client talks to whichever daemon runs, and neither starts nor replaces one.
    """

    def __init__(
        self, *, daemon: bool = True, start: bool = True, listener: link.Listener | None = None
    ) -> None:
        self._daemon, self._start, self._listener = daemon, start, listener
        self._link: socket.socket | None = None
        self._proofs = link.OpenProofs()

    def call(self, method: protocol.Method[P, R], params: P) -> R:
        """Raises `RpcError` for an error response, and `DaemonError` if none comes."""
        try:
            raw = self._send(method.name, params)
        except wire.RpcError as error:
            self._send(protocol.REOPEN.name, self._proofs.remedy(error, params))
            raw = self._send(method.name, params)
        return self._proofs.read(method, params, raw)

    def check(
        self, problem: results.Problem, options: results.Options = DEFAULTS, **more: bool
    ) -> results.Result:
        """A request that is refused, as one too long, also gives a result with an `error`."""
        try:
            return self.call(protocol.CHECK, protocol.Question.of(problem, options, **more))
        except link.DaemonError:
            raise
        except wire.RpcError as error:
            return results.Result(problem.id, method=options.method, error=error.failure)

    def check_many(
        self, problems: Iterable[results.Problem], options: results.Options = DEFAULTS
    ) -> Iterator[results.Result]:
        """Yields results in order, giving way to other clients' requests."""
        rest = iter(problems)
        while chunk := list(islice(rest, CHUNK)):
            self.expect(chunk, options)
            yield from (self.check(problem, options, background=True) for problem in chunk)

    def expect(self, problems: Sequence[results.Problem], options: results.Options) -> None:
        """Says what will be asked next, so that the engine can tag the sentences together."""
        texts = tuple([text for one in problems for text in one.texts()])
        settings = msgspec.structs.asdict(options)
        settings["background"] = True
        with suppress(wire.RpcError):  # the questions themselves will tell of it
            self.call(protocol.EXPECT, protocol.Expected(texts=texts, **settings))

    def parse(self, sentence: str, options: results.Options = DEFAULTS) -> results.Analysis:
        settings = msgspec.structs.asdict(options)
        return self.call(protocol.PARSE, protocol.SentenceParams(sentence=sentence, **settings))

    def open(
        self, problem: results.Problem, options: results.Options = DEFAULTS
    ) -> protocol.Opened:
        return self.call(protocol.OPEN, protocol.Question.of(problem, options))

    def await_hang_up(self) -> None:
        """Returns when the daemon's process has ended."""
        try:
            while self._link and self._link.recv(wire.READ_BYTES):
                pass
        except ConnectionError:
            pass
        except TimeoutError:
            raise link.HangsError from None

    def close(self) -> None:
        if self._link:
            self._link.close()
            self._link = None

    __del__ = close

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _send(self, method: str, params: object) -> msgspec.Raw:
        frame = wire.frame_request(1, method, params)
        for _ in range(link.ATTEMPTS):
            self._link = self._link or link.connect(daemon=self._daemon, start=self._start)
            try:
                return link.exchange(self._link, 1, frame, self._listener)
            except ConnectionError:
                self.close()
            except TimeoutError:
                self.close()
                raise link.HangsError from None
            except wire.RpcError:
                raise
            except BaseException:
                self.close()  # Which cancels the request, so no late answer is mistaken.
                raise
        raise link.DaemonError("it ends whenever it gets this request")
