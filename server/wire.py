"""JSON-RPC messages in LSP framing, apart from how their bytes travel."""

from typing import Any, TypeVar

import msgspec
from msgspec import UNSET, Raw, Struct, UnsetType

from engine.results import Failure
from server.protocol import NOTICES, Notice

T = TypeVar("T")

MAX_REQUEST_BYTES = 4 << 20
MAX_HEADER_BYTES = 1 << 10
READ_BYTES = 1 << 16

PARSE_ERROR = -32700
INVALID_REQUEST = -32600
METHOD_NOT_FOUND = -32601
INVALID_PARAMS = -32602
INTERNAL_ERROR = -32603
CANCELLED = -32800
REFUSED = -32010
UNKNOWN_PROOF = -32011
REPLACED = -32012
BUSY = -32013

RequestId = int | str
_NULL, _ABSENT = Raw(b"null"), Raw()


class RpcError(Exception):
    """An error response. `failure` says why in the same terms as a result's `error`."""

    def __init__(self, code: int, message: str, failure: Failure | None = None) -> None:
        super().__init__(message)
        self.code = code
        kind = {INVALID_PARAMS: "input", INVALID_REQUEST: "input", CANCELLED: "cancelled"}
        self.failure = failure or Failure(kind.get(code, "internal"), message)


def cancelled() -> RpcError:
    return RpcError(CANCELLED, "the request was cancelled")


class ErrorBody(Struct, frozen=True):
    code: int
    message: str
    data: Raw = _NULL


class Message(Struct, frozen=True):
    """A request, a notification or a response, with its payload still undecoded."""

    jsonrpc: str = ""
    id: RequestId | UnsetType | None = UNSET
    method: str | None = None
    params: Raw = Raw(b"{}")
    result: Raw = _ABSENT
    error: ErrorBody | None = None

    def is_response(self) -> bool:
        return self.method is None and (self.error is not None or self.result != _ABSENT)

    def checked_method(self) -> str:
        if self.jsonrpc != "2.0" or self.method is None or self.id is None:
            message = 'a request has "jsonrpc": "2.0", a "method", and an "id" that is not null'
            raise RpcError(INVALID_REQUEST, message)
        return self.method

    def params_as(self, kind: type[T]) -> T:
        try:
            return msgspec.json.decode(b"{}" if self.params == _NULL else self.params, type=kind)
        except (ValueError, RecursionError) as error:
            raise RpcError(INVALID_PARAMS, f"bad parameters: {str(error)[:300]}") from None

    def outcome(self) -> Raw:
        if self.error:
            failure = msgspec.json.decode(self.error.data, type=Failure)
            raise RpcError(self.error.code, self.error.message, failure)
        return self.result


def decode(body: bytes | RpcError) -> Message:
    if isinstance(body, RpcError):
        raise body
    try:
        return msgspec.json.decode(body, type=Message)
    except msgspec.ValidationError as error:
        raise RpcError(INVALID_REQUEST, f"not a JSON-RPC message: {error}") from None
    except (ValueError, RecursionError) as error:
        raise RpcError(PARSE_ERROR, f"not JSON in UTF-8: {error}") from None


def frame(**fields: Any) -> bytes:
    body = msgspec.json.encode({"jsonrpc": "2.0", **fields})
    return b"Content-Length: %d\r\n\r\n%b" % (len(body), body)


def frame_request(request: RequestId, method: str, params: object) -> bytes:
    try:
        framed = frame(id=request, method=method, params=params)
    except UnicodeEncodeError:
        raise RpcError(INVALID_PARAMS, "the text is not valid Unicode") from None
    if len(framed) > MAX_REQUEST_BYTES:
        raise _too_long(len(framed))
    return framed


def _too_long(length: int) -> RpcError:
    message = f"the request has {length} bytes, and the limit is {MAX_REQUEST_BYTES}"
    return RpcError(INVALID_REQUEST, message, Failure("limit", message))


def frame_error(request: RequestId | None, error: RpcError) -> bytes:
    return frame(
        id=request, error={"code": error.code, "message": str(error), "data": error.failure}
    )


def frame_notice(notice: Notice) -> bytes:
    name = next(name for name, kind in NOTICES.items() if isinstance(notice, kind))
    return frame(method=name, params=notice)


class Frames:
    """Cuts a stream into message bodies. After a bad frame it finds the next good one."""

    _LENGTH = b"content-length:"

    def __init__(self, *, limited: bool = False) -> None:
        self._limited = limited
        self._buffer = bytearray()
        self._wanted: int | None = None
        self._to_skip = 0
        self._lost = False

    def feed(self, data: bytes) -> list[bytes | RpcError]:
        self._buffer += data
        found: list[bytes | RpcError] = []
        while True:
            try:
                body = self._next()
            except RpcError as error:
                found.append(error)
                continue
            if body is None:
                return found
            found.append(body)

    def _next(self) -> bytes | None:
        self._to_skip -= len(self._take(self._to_skip))
        if self._wanted is None:
            self._wanted = self._header()
        if self._wanted is None or len(self._buffer) < self._wanted:
            return None
        body, self._wanted = self._take(self._wanted), None
        return body

    def _header(self) -> int | None:
        while (end := self._buffer.find(b"\r\n\r\n")) >= 0:
            _, named, rest = self._take(end + 4).lower().rpartition(self._LENGTH)
            digits = rest.partition(b"\r\n")[0].strip()
            if not (named and digits.isdigit() and len(digits) < 20):
                self._lose_place()
                continue
            self._lost = False
            length = int(digits)
            if self._limited and length > MAX_REQUEST_BYTES:
                self._to_skip = length
                raise _too_long(length)
            return length
        if len(self._buffer) > MAX_HEADER_BYTES:
            del self._buffer[: -MAX_HEADER_BYTES // 2]
            self._lose_place()
        elif self._buffer.startswith(b"{"):
            self._lose_place()
        return None

    def _lose_place(self) -> None:
        """Complains once for each stretch of bytes that is no frame."""
        if not self._lost:
            self._lost = True
            raise RpcError(PARSE_ERROR, r"a message starts with 'Content-Length: N\r\n\r\n'")

    def _take(self, count: int) -> bytes:
        taken = bytes(self._buffer[:count])
        del self._buffer[:count]
        return taken
