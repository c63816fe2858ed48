"""An asyncio client of the daemon, with many requests in flight on one connection."""

import asyncio
import itertools
from collections.abc import Callable
from typing import Self, TypeVar

import msgspec

from rtetui import link
from rtetui.shared import protocol, wire

P = TypeVar("P")
R = TypeVar("R")


class AsyncClient:
    """Connects when first used, and again when it must. Cancelling a task cancels its request.

    `on_connection` hears True when a connection is made, and False when it is lost.
    """

    def __init__(
        self, *, daemon: bool = True, on_connection: Callable[[bool], None] | None = None
    ) -> None:
        self._daemon = daemon
        self._on_connection = on_connection or (lambda _: None)
        self._connecting: asyncio.Task[_Connection] | None = None
        self._proofs = link.OpenProofs()
        self._numbers = itertools.count(1)

    async def call(
        self, method: protocol.Method[P, R], params: P, listener: link.Listener | None = None
    ) -> R:
        """Raises `RpcError` for an error response, and `DaemonError` if none comes."""
        try:
            raw = await self._send(method.name, params, listener)
        except wire.RpcError as error:
            await self._send(protocol.REOPEN.name, self._proofs.remedy(error, params), None)
            raw = await self._send(method.name, params, listener)
        return self._proofs.read(method, params, raw)

    async def close(self) -> None:
        """Cancels every request in flight."""
        connecting, self._connecting = self._connecting, None
        if connecting:
            connecting.cancel()
            (connection,) = await asyncio.gather(connecting, return_exceptions=True)
            if isinstance(connection, _Connection):
                connection.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def _send(
        self, method: str, params: object, listener: link.Listener | None
    ) -> msgspec.Raw:
        request = next(self._numbers)
        frame = wire.frame_request(request, method, params)
        for _ in range(link.ATTEMPTS):
            connection = await self._connection()
            try:
                return await connection.exchange(request, frame, listener)
            except ConnectionError:
                connection.usable = False
        raise link.DaemonError("it ends whenever it gets this request")

    async def _connection(self) -> "_Connection":
        task = self._connecting
        if task is None or (task.done() and (task.exception() or not task.result().usable)):
            task = self._connecting = asyncio.create_task(self._connect())
            # Everyone who waited may have been cancelled by the time that it fails.
            task.add_done_callback(lambda done: done.cancelled() or done.exception())
        return await asyncio.shield(task)

    async def _connect(self) -> "_Connection":
        dialled = await asyncio.to_thread(link.connect, daemon=self._daemon, start=True)
        _, connection = await asyncio.get_running_loop().create_unix_connection(
            lambda: _Connection(self._lost), sock=dialled
        )
        self._on_connection(True)
        return connection

    def _lost(self, connection: "_Connection") -> None:
        task = self._connecting
        if task and task.done() and not task.exception() and task.result() is connection:
            self._on_connection(False)


class _Connection(asyncio.Protocol):
    _transport: asyncio.WriteTransport

    def __init__(self, on_lost: Callable[["_Connection"], None]) -> None:
        self.usable = True
        self._on_lost = on_lost
        self._frames = wire.Frames()
        self._waiting: dict[object, tuple[asyncio.Future[wire.Message], link.Listener | None]] = {}

    async def exchange(
        self, request: int, frame: bytes, listener: link.Listener | None
    ) -> msgspec.Raw:
        if not self.usable:
            raise ConnectionResetError
        response: asyncio.Future[wire.Message] = asyncio.get_running_loop().create_future()
        self._waiting[request] = response, listener
        try:
            self._transport.write(frame)
            return link.outcome(await response)
        except asyncio.CancelledError:
            if not self._transport.is_closing():
                cancel = protocol.Cancel(request)
                self._transport.write(wire.frame(method=protocol.CANCEL, params=cancel))
            raise
        finally:
            del self._waiting[request]

    def close(self) -> None:
        for response, _ in self._waiting.values():
            response.cancel()
        self._transport.close()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        assert isinstance(transport, asyncio.WriteTransport)
        self._transport = transport

    def data_received(self, data: bytes) -> None:
        for message in link.messages(self._frames, data):
            news = link.notice(message)
            response, listener = self._waiting.get(
                news.request if news else message.id, (None, None)
            )
            if response is None or response.done():
                continue
            if news is None:
                response.set_result(message)
            elif listener:
                asyncio.get_running_loop().call_soon(listener, news)

    def connection_lost(self, exc: Exception | None) -> None:
        self.usable = False
        for response, _ in self._waiting.values():
            if not response.done():
                response.set_exception(ConnectionResetError())
        self._on_lost(self)
