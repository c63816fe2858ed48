"""The one exception that the engine raises for a cause that a user can act on."""

from engine.results import Failure, Span


class EngineError(Exception):
    """Carries a `Failure`, whose `kind` is one of those listed there."""

    def __init__(self, kind: str, message: str, span: Span | None = None) -> None:
        super().__init__(message)
        self.failure = Failure(kind, message, span)
