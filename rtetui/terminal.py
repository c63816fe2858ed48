"""Results go to standard output, and everything else to standard error."""

import os
import sys
from collections.abc import Iterable

import msgspec

from engine.results import Failure

_USERS_FAULT = ("input", "limit", "language", "method", "axiom", "template", "inconsistent")
_COLOURS = {"entailment": 32, "contradiction": 31, "neutral": 33}
# Text from a file must not be able to steer the terminal.
_CONTROLS = dict.fromkeys((*range(9), *range(11, 32), *range(127, 160)), "�")


def write(text: str) -> None:
    """UTF-8 whatever the locale, since formulas and exported files need it."""
    sys.stdout.buffer.write(text.encode(errors="replace"))


def show(lines: Iterable[str], label: str | None = None) -> None:
    """On a terminal, `label` gets its colour where it first appears in capitals."""
    text = "".join(f"{line}\n" for line in lines).translate(_CONTROLS)
    plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    if label and sys.stdout.isatty() and not plain:
        text = text.replace(label.upper(), f"\x1b[1;{_COLOURS[label]}m{label.upper()}\x1b[0m", 1)
    write(text)


def show_json(value: object) -> None:
    sys.stdout.buffer.write(msgspec.json.encode(value) + b"\n")


def note(message: str) -> None:
    print(message.translate(_CONTROLS), file=sys.stderr, flush=True)


def fail(failure: Failure) -> int:
    """Says what went wrong, and returns the exit status for it."""
    note(f"rte: {failure.message}")
    return 2 if failure.kind in _USERS_FAULT else 1
