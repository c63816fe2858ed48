"""The daemon's log. It holds no user text, so an exception is logged without its message."""

import os
import sys
import time
import traceback
from typing import TextIO

MOST_BYTES = 1 << 20

_file: TextIO = sys.stderr


def take_over_stderr() -> None:
    """Keeps the log to `note` and `crash`: what libraries print may quote the input."""
    global _file
    _file = os.fdopen(os.dup(2), "a", buffering=1)
    with open(os.devnull, "w") as nowhere:
        os.dup2(nowhere.fileno(), 2)
    sys.excepthook = lambda _, error, __: crash("the daemon", error)


def note(event: str) -> None:
    if _file is not sys.stderr and os.fstat(_file.fileno()).st_size > MOST_BYTES:
        _file.truncate(0)
    print(time.strftime("%Y-%m-%d %H:%M:%S"), os.getpid(), event, file=_file)


def crash(where: str, error: BaseException) -> None:
    frames = "".join(traceback.format_tb(error.__traceback__, limit=-20))
    note(f"{type(error).__name__} in {where}\n{frames}")
