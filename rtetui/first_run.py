"""Installs what is missing before the engine first starts."""

import time
from contextlib import suppress

from engine.errors import EngineError
from engine.resources import cache_folder, vectors_folder
from engine.resources.coq_programs import coq_command
from rtetui import terminal
from rtetui.client import Client
from rtetui.link import DaemonError
from server import protocol

_RETRY_SECONDS = 3600


def prepare() -> None:
    """A failure is only a warning, since answers come without either resource.

    It is not tried again for an hour, so that work goes on at full speed while offline.
    """
    if coq_command("coqtop") and vectors_folder().exists():
        return
    failed = cache_folder() / "download-failed"
    if failed.exists() and time.time() - failed.stat().st_mtime < _RETRY_SECONDS:
        return
    if not install_defaults():
        terminal.note("rte: Going on without it. `rte setup` tries again.")
        with suppress(OSError):
            failed.touch()


def install_defaults(*, replace: bool = False) -> bool:
    """Installs Coq, unless it is on PATH, and the default vectors. Says whether all went well."""
    # These take a third of a second to import, and only the first run needs them.
    from engine.knowledge.vector_install import install_default_vectors
    from engine.resources.coq_install import install_coq
    from engine.resources.coq_programs import private_folder
    from rtetui.progress import Meter

    coq = coq_command("coqtop")
    wanted = [install_coq] if not coq or (replace and str(private_folder()) in coq[0]) else []
    if replace or not vectors_folder().exists():
        wanted.append(install_default_vectors)
    failures = 0
    for install in wanted:
        try:
            with Meter() as meter:
                install(meter, replace=replace)
        except EngineError as error:
            terminal.fail(error.failure)
            failures += 1
    return not failures


def stop_daemon() -> None:
    """The next one will find what was just installed."""
    with suppress(DaemonError), Client(start=False) as client:
        client.call(protocol.STOP, protocol.Params())
