"""An explanation as a file to keep: a Coq script, a web page or a LaTeX document."""

from engine.errors import EngineError
from engine.export import latex, web
from engine.export.outline import outline
from engine.results import Explanation


def export(explanation: Explanation, format: str, attempt: int = 0) -> str:
    """`format` is coq, html or latex; `attempt` is an index into `explanation.attempts`."""
    attempts = explanation.attempts
    if (failure := explanation.result.error) and not attempts:
        raise EngineError(failure.kind, failure.message, failure.span)
    chosen = attempts[attempt] if 0 <= attempt < len(attempts) else None
    if chosen is None and (attempts or format == "coq"):
        raise EngineError("input", "There is no such attempt at a proof to export.")
    if chosen and format == "coq":
        return chosen.script
    renderers = {"html": web.render, "latex": latex.render}
    if format not in renderers:
        raise EngineError("input", f"There is no export called {format!r}.")
    return renderers[format](outline(explanation, chosen.proof if chosen else None))
