"""What the language server needs of a client of the daemon."""

from collections.abc import Callable
from typing import Protocol, TypeVar

from server.protocol import Method, Notice

P = TypeVar("P")
R = TypeVar("R")


class Backend(Protocol):
    async def call(
        self, method: Method[P, R], params: P, listener: Callable[[Notice], None] | None = None
    ) -> R: ...
