"""The proof stepper: a terminal interface to the daemon."""

import os
from pathlib import Path

from engine.errors import EngineError
from engine.results import Options


def run(path: Path | None, options: Options, *, daemon: bool = True) -> None:
    """Runs until the user quits. Raises `EngineError` if `path` cannot be read."""
    # A key waits for the next frame. Textual reads this once, on import.
    os.environ.setdefault("TEXTUAL_FPS", "240")
    from rtetui.tui.app import Stepper

    app = Stepper(path, options, daemon=daemon)
    if failure := app.run():
        raise EngineError(failure.kind, failure.message)
    if app.return_code:
        raise SystemExit(app.return_code)
