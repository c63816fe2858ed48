"""Puts a resource in the user's cache, whole or not at all."""

import shutil
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock, Timeout

from engine.errors import EngineError

Report = Callable[[str, float | None], None]
"""Hears what is being done, and which share of it is done where that is known."""


def install(folder: Path, fill: Callable[[Path], None], report: Report, *, replace: bool) -> None:
    """Has `fill` write into an empty folder, which then becomes `folder` in one rename.

    Of several processes one does the work, and the others wait for it. What a killed one left
    behind is cleared by the next.
    """
    scratch = folder.with_name(f".{folder.name}.partial")
    lock = FileLock(folder.with_name(f".{folder.name}.lock"))
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        try:
            lock.acquire(blocking=False)
        except Timeout:
            report(f"Waiting for another process to install {folder.name}", None)
            lock.acquire()
        try:
            if replace or not folder.exists():
                shutil.rmtree(scratch, ignore_errors=True)
                (scratch / "new").mkdir(parents=True)
                fill(scratch / "new")
                if folder.exists():
                    folder.rename(scratch / "old")
                (scratch / "new").rename(folder)
        finally:
            shutil.rmtree(scratch, ignore_errors=True)
            lock.release()
    except OSError as error:
        raise EngineError("resource", f"Cannot install {folder.name}: {error}") from error
