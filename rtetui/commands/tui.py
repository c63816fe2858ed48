"""`rte [FILE]`: the TUI."""

import sys
from argparse import Namespace
from pathlib import Path

from engine.errors import EngineError
from rtetui import terminal
from rtetui.commands import prepare_daemon, settings


def run(arguments: Namespace) -> int:
    if arguments.version:
        from importlib.metadata import version

        terminal.show([f"rtetui {version('rtetui')}"])
        return 0
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise EngineError("input", "The TUI needs a terminal. `rte --help` lists the commands.")
    prepare_daemon(private=arguments.no_daemon)
    from rtetui import tui

    path = Path(arguments.file) if arguments.file else None
    tui.run(path, settings(arguments), daemon=not arguments.no_daemon)
    return 0
