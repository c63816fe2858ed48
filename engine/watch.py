"""How a caller follows a running request, and stops it."""

from collections.abc import Callable
from dataclasses import dataclass

from engine.results import Axiom


@dataclass(frozen=True)
class Watch:
    """Callbacks, made on the thread that does the work."""

    axiom: Callable[[Axiom], None] | None = None
    """Hears of each axiom when the search makes it up."""
    progress: Callable[[str], None] | None = None
    """Hears of each stage when it begins."""
    cancelled: Callable[[], bool] | None = None
    """Is asked often; True ends the request with the failure "cancelled"."""
