"""The `rte` command. Each command's module is imported only when it runs."""

import os
import sys
from importlib import import_module

from engine.errors import EngineError
from rtetui import arguments, terminal
from server.wire import RpcError

_INTERRUPTED = 130


def main(words: list[str] | None = None) -> int:
    name, parsed = arguments.parse(sys.argv[1:] if words is None else words)
    try:
        status: int = import_module(f"rtetui.commands.{name}").run(parsed)
        sys.stdout.flush()
    except (EngineError, RpcError) as error:
        return terminal.fail(error.failure)
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would complain again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except OSError as error:
        terminal.note(f"rte: {error}")
        return 1
    except KeyboardInterrupt:
        return _INTERRUPTED
    return status
