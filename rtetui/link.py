"""What the blocking and the asyncio client share: connecting, retrying and reading news."""

import socket
import time
from collections.abc import Callable
from typing import TypeVar

import msgspec

from rtetui.shared import address, protocol, results, wire

P = TypeVar("P")
R = TypeVar("R")
Listener = Callable[[protocol.Notice], None]

ATTEMPTS = 4
"""How often a request is sent, if its daemon keeps dying or being replaced."""
HELLO_SECONDS = 60
HOUSEKEEPING_SECONDS = 10


class DaemonError(wire.RpcError):
    """The daemon cannot be reached or started, even after several tries."""

    def __init__(self, cause: object) -> None:
        message = f"the daemon does not answer: {cause}"
        super().__init__(wire.INTERNAL_ERROR, message, results.Failure("resource", message))


class NotRunningError(DaemonError):
    """There is no daemon, and the client was told to start none."""


class HangsError(DaemonError):
    """The daemon is there, and says nothing."""

    def __init__(self) -> None:
        super().__init__("it hangs; end it with `rte daemon stop`")


def connect(*, daemon: bool, start: bool) -> socket.socket:
    """Returns a connection to a daemon that runs the installed code."""
    hello = protocol.Hello(installation=address.INSTALLATION)
    for attempt in range(ATTEMPTS):
        try:
            link = _dial(daemon, start)
        except (OSError, ValueError) as error:
            raise DaemonError(error) from error
        link.settimeout(HELLO_SECONDS if start else HOUSEKEEPING_SECONDS)
        if not start:
            return link
        try:
            exchange(link, 0, wire.frame_request(0, protocol.HELLO.name, hello))
        except TimeoutError:
            link.close()
            raise HangsError from None
        except ConnectionError:
            link.close()
            time.sleep(0.02 * 4**attempt)  # The old daemon may not have freed its socket yet.
        else:
            link.settimeout(None)
            return link
    log = f"; see {address.log_path(address.socket_path())}" if daemon else ""
    raise DaemonError("it ends as soon as it starts" + log)


def _dial(daemon: bool, start: bool) -> socket.socket:
    if daemon:
        path = address.socket_path()
        link = socket.socket(socket.AF_UNIX)
        try:
            link.connect(path)
        except OSError as error:
            link.close()
            if not isinstance(error, FileNotFoundError | ConnectionError):
                raise
        else:
            return link
    if not start:
        raise NotRunningError("it is not running")
    from rtetui import launch

    return launch.start_shared(path) if daemon else launch.start_private()


def exchange(
    link: socket.socket, request: int, frame: bytes, listener: Listener | None = None
) -> msgspec.Raw:
    """Sends the only request in flight, and blocks until its response."""
    link.sendall(frame)
    frames = wire.Frames()
    while True:
        for message in messages(frames, link.recv(wire.READ_BYTES)):
            if message.id == request or message.error:
                return outcome(message)
            if listener and (news := notice(message)):
                listener(news)


def messages(frames: wire.Frames, data: bytes) -> list[wire.Message]:
    if not data:
        raise ConnectionResetError("it closed the connection")
    return [wire.decode(body) for body in frames.feed(data) if isinstance(body, bytes)]


def outcome(message: wire.Message) -> msgspec.Raw:
    if message.error and message.error.code == wire.REPLACED:
        raise ConnectionResetError(message.error.message)
    return message.outcome()


def notice(message: wire.Message) -> protocol.Notice | None:
    kind = protocol.NOTICES.get(message.method or "")
    return msgspec.json.decode(message.params, type=kind) if kind else None


class OpenProofs:
    """Remembers what is open, so that a proof outlives the daemon that held it."""

    def __init__(self) -> None:
        self._questions: dict[str, protocol.Question] = {}

    def read(self, method: protocol.Method[P, R], params: P, raw: msgspec.Raw) -> R:
        """Decodes a result."""
        result = msgspec.json.decode(raw, type=method.result)
        if isinstance(result, protocol.Opened):
            self._questions[result.proof] = result.question
        elif method.name == protocol.CLOSE.name and isinstance(params, protocol.ProofParams):
            self._questions.pop(params.proof, None)
        return result

    def remedy(self, error: wire.RpcError, params: object) -> protocol.Reopen:
        """Returns the request that mends `error`, or raises it."""
        name = getattr(params, "proof", "")
        if error.code != wire.UNKNOWN_PROOF or name not in self._questions:
            raise error
        return protocol.Reopen(name, self._questions[name])
