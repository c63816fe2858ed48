"""One module for each command, with `run(arguments) -> exit status`. Here is what they share."""

import os
from argparse import Namespace
from collections.abc import Sequence

from rtetui import terminal
from rtetui.client import Client
from server import address, protocol


def settings(arguments: Namespace, *, countermodel: bool = False) -> protocol.Settings:
    return protocol.Settings(
        method=arguments.method,
        templates=tuple(arguments.templates),
        axiom_files=tuple(arguments.axioms),
        countermodel=countermodel,
        model=arguments.model,
        network=arguments.network,
    )


def prepare_daemon(
    *, private: bool = False, network: str | None = None, texts: Sequence[str] = ()
) -> None:
    # Where a daemon runs, the usual set-up is over, and looking again would slow every command.
    unusual = network or not all(map(str.isascii, texts))
    if private or unusual or not os.path.exists(address.socket_path()):
        from rtetui.first_run import prepare

        prepare(network, texts)


def connect(arguments: Namespace) -> Client:
    network, texts = vars(arguments).get("network"), vars(arguments).get("sentences", ())
    prepare_daemon(private=arguments.no_daemon, network=network, texts=texts)
    return Client(daemon=not arguments.no_daemon, listener=_warn)


def _warn(notice: protocol.Notice) -> None:
    if isinstance(notice, protocol.WarningNotice):
        terminal.note(f"rte: {notice.failure.message}")
        terminal.note("rte: The file's last good version is in use.")
