"""Keeps a quick check quick beside a batch or a slow proof.

The engine is Python, so its threads share one processor. Work that is marked as background, or
that has already taken a while, waits at its cancellation checks while fresh requests run.
"""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

FRESH_SECONDS = 0.3
WAIT_SECONDS = 0.05
SHARE_SECONDS = 0.005
"""What all slow work together may run between two waits, so that it never starves."""


class Scheduler:
    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._fresh_until: dict[object, float] = {}

    @contextmanager
    def turn(self, *, background: bool) -> Iterator[Callable[[], None]]:
        """Gives a function for the work to call often, which waits when it should."""
        job = object()
        resume = 0.0 if background else time.monotonic() + FRESH_SECONDS

        def give_way() -> None:
            nonlocal resume
            if time.monotonic() >= resume:
                with self._changed:
                    self._changed.wait_for(self._none_fresh, WAIT_SECONDS)
                    resume = time.monotonic() + SHARE_SECONDS / max(len(self._fresh_until), 1)

        with self._changed:
            self._fresh_until[job] = resume
        try:
            give_way()
            yield give_way
        finally:
            with self._changed:
                del self._fresh_until[job]
                self._changed.notify_all()

    def _none_fresh(self) -> bool:
        return max(self._fresh_until.values(), default=0.0) <= time.monotonic()
