"""Installs what is missing before the engine first starts."""

import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from importlib.util import find_spec

from engine.errors import EngineError
from engine.limits import is_japanese
from engine.resources import cache_folder, default_network, network_folder, vectors_folder
from engine.resources.coq_programs import coq_command
from rtetui import terminal
from rtetui.client import Client
from rtetui.link import DaemonError
from server import protocol

_RETRY_SECONDS = 3600


def prepare(network: str | None = None, texts: Iterable[str] = ()) -> None:
    """A failure is only a warning, since answers come without any of these resources.

    It is not tried again for an hour, so that work goes on at full speed while offline.
    """
    networks = missing_networks(network, texts)
    if coq_command("coqtop") and vectors_folder().exists() and not networks:
        return
    failed = cache_folder() / "download-failed"
    if failed.exists() and time.time() - failed.stat().st_mtime < _RETRY_SECONDS:
        return
    if not install_defaults(networks):
        terminal.note("rte: Going on without it. `rte setup` tries again.")
        with suppress(OSError):
            failed.touch()


def missing_networks(network: str | None, texts: Iterable[str]) -> list[str]:
    names = [network or default_network()]
    if any(map(is_japanese, texts)) and find_spec("ja_ginza"):
        names.append(default_network("ja"))
    return [name for name in names if not network_folder(name).exists()]


def install_defaults(
    networks: Sequence[str] = (default_network(),), *, replace: bool = False
) -> bool:
    """Installs Coq, unless it is on PATH, the vectors and readers. Says whether all went well."""
    # These take a third of a second to import, and only the first run needs them.
    from engine.knowledge.vector_install import install_default_vectors
    from engine.learning.network_install import install_network
    from engine.resources.coq_install import install_coq
    from engine.resources.coq_programs import private_folder
    from rtetui.progress import Meter

    coq = coq_command("coqtop")
    wanted: list[Callable[..., None]] = [partial(install_network, name) for name in networks]
    if not coq or (replace and str(private_folder()) in coq[0]):
        wanted.append(install_coq)
    if replace or not vectors_folder().exists():
        wanted.append(install_default_vectors)
    failures = 0
    for install in reversed(wanted):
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
