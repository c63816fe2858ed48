"""The standard streams: `rte/…` requests go to the daemon, and the rest to pygls."""

import asyncio
import json
import logging
import os
import sys
import threading
from contextlib import suppress

from msgspec import UNSET
from msgspec.structs import replace
from pygls.exceptions import JsonRpcException
from pygls.io_ import StdoutWriter

from server import protocol, wire
from server.lsp import actions, completion, documents, goals, tokens, verdicts, words
from server.lsp.backend import Backend
from server.lsp.editor import Editor


async def serve(backend: Backend, settings: protocol.Settings) -> int:
    """Returns the exit status, when the input ends or the editor says `exit`."""
    # Editors keep our standard error in a log, and pygls would quote messages there.
    logging.disable(logging.CRITICAL)
    editor = Editor(backend, settings)
    stepper = goals.Stepper(editor)
    goals.register(editor, stepper)
    words.register(editor, stepper)
    for feature in (actions, completion, documents, tokens, verdicts):
        feature.register(editor)
    watching = asyncio.create_task(editor.watch_files())
    try:
        return await _Streams(editor).run()
    finally:
        watching.cancel()
        editor.checker.want(())


class _Streams:
    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        self._writer = StdoutWriter(sys.stdout.buffer)
        editor.protocol.set_writer(self._writer)
        self._forwarded: dict[wire.RequestId, asyncio.Task[object]] = {}
        self._shut_down = False
        self._exit_status: int | None = None

    async def run(self) -> int:
        loop = asyncio.get_running_loop()
        chunks: asyncio.Queue[bytes] = asyncio.Queue()

        def read() -> None:  # On a thread, since the input may be a plain file.
            with suppress(RuntimeError):  # The loop has closed.
                while chunk := os.read(sys.stdin.fileno(), wire.READ_BYTES):
                    loop.call_soon_threadsafe(chunks.put_nowait, chunk)
                loop.call_soon_threadsafe(chunks.put_nowait, b"")

        threading.Thread(target=read, daemon=True).start()
        frames = wire.Frames(limited=True)
        while chunk := await chunks.get():
            for body in frames.feed(chunk):
                self._receive(body)
                if self._exit_status is not None:
                    return self._exit_status
        if self._forwarded:
            await asyncio.wait(self._forwarded.values())
        return 0

    def _receive(self, body: bytes | wire.RpcError) -> None:
        number: wire.RequestId | None = None
        try:
            message = wire.decode(body)
            number = message.id if message.id is not UNSET else None
            assert isinstance(body, bytes)
            if message.is_response():
                with suppress(wire.RpcError):
                    self._to_pygls(body)
            else:
                self._route(number, message.checked_method(), message, body)
        except wire.RpcError as error:
            if number is not None or error.code != wire.INVALID_PARAMS:
                self._writer.write(wire.frame_error(number, error))

    def _route(
        self, number: wire.RequestId | None, method: str, message: wire.Message, body: bytes
    ) -> None:
        if method == "exit":
            self._exit_status = 0 if self._shut_down else 1
        elif self._shut_down:
            if number is not None:
                raise wire.RpcError(wire.INVALID_REQUEST, "the server has been shut down")
        elif method in protocol.REQUESTS:
            if number is not None:
                self._forward(number, method, message)
        elif method == protocol.CANCEL and (
            task := self._forwarded.get(message.params_as(protocol.Cancel).id)
        ):
            task.cancel()
        else:
            self._to_pygls(body)
            self._shut_down = method == "shutdown"

    def _to_pygls(self, body: bytes) -> None:
        pygls = self._editor.protocol
        fields = json.loads(body)
        if "method" in fields and pygls.get_message_type(fields["method"]) is None:
            fields.setdefault("params", None)
        try:
            structured = pygls.structure_message(fields)
        except JsonRpcException:
            raise wire.RpcError(
                wire.INVALID_PARAMS, "the parameters don't fit the method"
            ) from None
        pygls.handle_message(structured)

    def _forward(self, number: wire.RequestId, name: str, message: wire.Message) -> None:
        if number in self._forwarded:
            raise wire.RpcError(wire.INVALID_REQUEST, "a running request has the same id")
        method = protocol.REQUESTS[name]

        def relay(notice: protocol.Notice) -> None:
            self._writer.write(wire.frame_notice(replace(notice, request=number)))

        def respond(task: asyncio.Task[object]) -> None:
            del self._forwarded[number]
            try:
                response = wire.frame(id=number, result=task.result())
            except asyncio.CancelledError:
                response = wire.frame_error(number, wire.cancelled())
            except wire.RpcError as error:
                response = wire.frame_error(number, error)
            self._writer.write(response)

        call = self._editor.backend.call(method, message.params_as(method.params), relay)
        self._forwarded[number] = asyncio.create_task(call)
        self._forwarded[number].add_done_callback(respond)
