"""The daemon's life: it accepts clients until it is idle, stopped or replaced.

Its arguments are the descriptor of a socket, and that socket's path. Without a path the socket
is already connected, and the process serves that one client.
"""

import gc
import os
import select
import signal
import socket
import sys
import threading
import time
from contextlib import suppress

from server import address, log
from server.connection import Connection
from server.service import Service

TICK_SECONDS = 10
PARTING_SECONDS = 300
"""How long a daemon that is ending lets its last requests run."""
# A thread that wants the interpreter waits this long for a busy one. The default is 5 ms.
SWITCH_SECONDS = 0.0005
# Young garbage is cheap to collect, while it is in the processor's cache. What outlives it is
# mostly remembered sentences, which the default thresholds would look through far too often.
GC_THRESHOLDS = 1000, 30, 100


def main() -> None:
    handed = socket.socket(fileno=int(sys.argv[1]))
    handed.set_inheritable(False)
    path = sys.argv[2] if len(sys.argv) > 2 else None
    os.chdir("/")
    sys.setswitchinterval(SWITCH_SECONDS)
    gc.set_threshold(*GC_THRESHOLDS)
    service = Service(path)
    threading.Thread(target=service.warm_up, args=(bool(path),), daemon=True).start()
    if path:
        log.take_over_stderr()
        signal.signal(signal.SIGTERM, lambda *_: service.stop())
        log.note("started")
        with handed:
            _accept(handed, path, service)
        log.note(f"ending: {service.ending}")
        _part(service)
    else:
        Connection(handed, service).serve()
    service.close()
    os._exit(0)  # Threads may still be loading models that nobody will use.


def _accept(listener: socket.socket, path: str, service: Service) -> None:
    idle_seconds = address.idle_seconds()
    ours = _identity(path)
    while not service.ending:
        ready, _, _ = select.select(
            [listener.fileno(), service.woken], [], [], min(TICK_SECONDS, idle_seconds / 2)
        )
        if ready and not service.ending:
            service.last_used = time.monotonic()
            try:
                connection = Connection(listener.accept()[0], service)
            except OSError:
                time.sleep(0.1)  # Out of descriptors, until a client leaves.
            else:
                threading.Thread(target=connection.serve, daemon=True).start()
        elif _identity(path) != ours:
            service.end("its socket was removed")
        elif not service.running and time.monotonic() - service.last_used > idle_seconds:
            service.end("idle")
    # While we still listen no client binds this path, so we can't remove a successor's.
    if _identity(path) == ours:
        for leftover in (address.pid_path(path), path):
            with suppress(FileNotFoundError):
                os.unlink(leftover)


def _identity(path: str) -> int | None:
    try:
        return os.stat(path).st_ino
    except OSError:
        return None


def _part(service: Service) -> None:
    deadline = time.monotonic() + PARTING_SECONDS
    while service.running and time.monotonic() < deadline:
        time.sleep(0.01)
    for connection in list(service.connections):
        assert isinstance(connection, Connection)
        connection.flush(1)
