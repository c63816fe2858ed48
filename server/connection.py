"""One client: reads its messages, runs its requests side by side, and writes the answers."""

import queue
import select
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from msgspec import UNSET

from engine.errors import EngineError
from server import log, protocol, wire
from server.methods import HANDLERS
from server.service import Handler, OpenProof, Request, Service

MOST_AT_ONCE = 32
MOST_WAITING = 10_000


class Connection:
    def __init__(self, link: socket.socket, service: Service) -> None:
        self._link, self._service = link, service
        self._proofs: dict[str, OpenProof] = {}
        self._requests: dict[wire.RequestId, Request] = {}
        self._workers = ThreadPoolExecutor(MOST_AT_ONCE)
        # A client that is slow to read holds up the writer alone, never the engine.
        self._outbox: queue.SimpleQueue[bytes | threading.Event | None] = queue.SimpleQueue()

    def serve(self) -> None:
        self._service.connections.add(self)
        writer = threading.Thread(target=self._write, daemon=True)
        writer.start()
        try:
            with suppress(OSError):
                self._read()
        finally:
            for request in list(self._requests.values()):
                request.cancelled.set()
            self._workers.shutdown()
            self._outbox.put(None)
            writer.join()
            self._link.close()
            self._service.connections.discard(self)

    def flush(self, seconds: float) -> None:
        written = threading.Event()
        self._outbox.put(written)
        written.wait(seconds)

    def _read(self) -> None:
        frames = wire.Frames(limited=True)
        while data := self._link.recv(wire.READ_BYTES):
            for body in frames.feed(data):
                self._receive(body)
            if self._outbox.qsize() > MOST_WAITING:
                self.flush(threading.TIMEOUT_MAX)
        # A client such as `nc` closes its half and still wants the answers.
        hang_up = select.poll()
        hang_up.register(self._link, select.POLLHUP)
        while self._requests and not hang_up.poll(20):
            pass

    def _write(self) -> None:
        while (item := self._outbox.get()) is not None:
            if isinstance(item, threading.Event):
                item.set()
            else:
                with suppress(OSError):
                    self._link.sendall(item)

    def _receive(self, body: bytes | wire.RpcError) -> None:
        number: wire.RequestId | None = None
        try:
            message = wire.decode(body)
            number = message.id if message.id is not UNSET else None
            method = message.checked_method()
            if number is not None:
                self._start(number, method, message)
            elif method == protocol.CANCEL:
                with suppress(wire.RpcError, KeyError):
                    self._requests[message.params_as(protocol.Cancel).id].cancelled.set()
        except wire.RpcError as error:
            self._outbox.put(wire.frame_error(number, error))

    def _start(self, number: wire.RequestId, method: str, message: wire.Message) -> None:
        if method not in HANDLERS:
            raise wire.RpcError(wire.METHOD_NOT_FOUND, f"there is no method {method[:80]!r}")
        if number in self._requests:
            raise wire.RpcError(wire.INVALID_REQUEST, "a running request has the same id")
        if len(self._requests) >= MOST_WAITING:
            raise wire.RpcError(wire.BUSY, f"{MOST_WAITING} requests are waiting already")
        _refuse_if_ending(self._service)
        handler = HANDLERS[method]
        params = message.params_as(handler.method.params)
        request = Request(number, self._service, self._proofs, self._outbox.put)
        self._requests[number] = request
        self._service.running.add(request)
        self._service.requests += 1
        if handler.instant:
            self._answer(handler, request, params)
        else:
            self._workers.submit(self._answer, handler, request, params)

    def _answer(self, handler: Handler, request: Request, params: object) -> None:
        try:
            response = wire.frame(id=request.id, result=_run(handler, request, params))
        except wire.RpcError as error:
            response = wire.frame_error(request.id, error)
        except Exception as error:
            log.crash(handler.method.name, error)
            message = f"a bug in rtetui: {type(error).__name__}: {ascii(str(error))[:300]}"
            response = wire.frame_error(request.id, wire.RpcError(wire.INTERNAL_ERROR, message))
        # The id is free again by the time that the client hears.
        del self._requests[request.id]
        self._outbox.put(response)
        self._service.last_used = time.monotonic()
        self._service.running.discard(request)


def _refuse_if_ending(service: Service) -> None:
    if service.ending:
        raise wire.RpcError(wire.REPLACED, f"this daemon is ending: {service.ending}")


def _run(handler: Handler, request: Request, params: object) -> object:
    result = None
    try:
        if not request.cancelled.is_set():
            result = handler.run(request, params)
    except EngineError as error:
        if error.failure.kind != "cancelled":
            raise wire.RpcError(wire.REFUSED, str(error), error.failure) from None
    # What has taken effect is reported, even if it was cancelled meanwhile.
    failure = getattr(result, "error", None)
    if result is None or getattr(failure, "kind", None) == "cancelled":
        _refuse_if_ending(request.service)
        raise wire.cancelled()
    return result
