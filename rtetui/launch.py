"""Starts a daemon. Imported only when none answers."""

import fcntl
import os
import socket
import stat
import subprocess
import sys
import threading
from typing import IO

from rtetui.shared import address

# With -P and this, no engine.py or server.py of the user's comes before ours.
_MAIN = "import sys; sys.path.insert(0, sys.argv.pop(1)); import server.daemon as d; d.main()"


def start_shared(path: str) -> socket.socket:
    """Connects to the daemon at `path`, which is started unless another client just did so.

    The client makes the listening socket and hands it over. Connections then queue up while
    the daemon loads, and nobody has to poll.
    """
    address.idle_seconds()  # A bad setting is reported here, where somebody sees it.
    client = socket.socket(socket.AF_UNIX)
    with open(address.log_path(path), "ab", opener=_open_private) as log:
        fcntl.flock(log, fcntl.LOCK_EX)
        try:
            if client.connect_ex(path) != 0:
                with _listen(path) as listener:
                    pid = _spawn(listener, log, path)
                    with open(address.pid_path(path), "w", opener=_open_private) as file:
                        file.write(f"{pid}\n")
                    client.connect(path)
        except OSError:
            client.close()
            raise
        finally:
            fcntl.flock(log, fcntl.LOCK_UN)
    return client


def start_private() -> socket.socket:
    """Connects to a process of our own, which ends with the connection."""
    ours, theirs = socket.socketpair()
    with theirs:
        _spawn(theirs, None)
    return ours


def _open_private(path: str, flags: int) -> int:
    return os.open(path, flags | os.O_NOFOLLOW, 0o600)


def _listen(path: str) -> socket.socket:
    if os.path.lexists(path):
        if not stat.S_ISSOCK(os.lstat(path).st_mode):
            raise FileExistsError(f"{path} is not a socket")
        os.unlink(path)
    listener = socket.socket(socket.AF_UNIX)
    listener.bind(path)
    os.chmod(path, 0o600)  # Nobody can connect before `listen`.
    listener.listen(socket.SOMAXCONN)
    return listener


def _spawn(handed: socket.socket, errors: IO[bytes] | None, *arguments: str) -> int:
    descriptor = handed.fileno()
    process = subprocess.Popen(
        [sys.executable, "-P", "-c", _MAIN, address.INSTALLATION, str(descriptor), *arguments],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=errors,
        pass_fds=[descriptor],
        start_new_session=True,
    )
    threading.Thread(target=process.wait, name="reap the daemon", daemon=True).start()
    return process.pid
