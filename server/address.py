"""Where the daemon's socket and log are. Every client imports this, so it stays light."""

import os
import stat
import sys
import zlib

INSTALLATION = os.path.dirname(os.path.dirname(os.path.realpath(__file__)))


def socket_path() -> str:
    """One daemon for each user, installation and cache, unless `RTE_SOCKET` names another."""
    if chosen := os.environ.get("RTE_SOCKET"):
        return os.path.abspath(chosen)
    base = os.environ.get("XDG_RUNTIME_DIR", "")
    folder = os.path.join(base if os.path.isdir(base) else "/tmp", f"rtetui-{os.getuid()}")
    os.makedirs(folder, 0o700, exist_ok=True)
    found = os.lstat(folder)
    if not stat.S_ISDIR(found.st_mode) or found.st_uid != os.getuid() or found.st_mode & 0o077:
        raise PermissionError(f"{folder} is not private to you; remove it, or set RTE_SOCKET")
    cache = [os.environ.get(name) for name in ("RTE_CACHE_DIR", "XDG_CACHE_HOME", "HOME")]
    key = zlib.crc32(ascii((sys.prefix, INSTALLATION, cache)).encode())
    return os.path.join(folder, f"{key:08x}.sock")


def idle_seconds() -> float:
    """How long a daemon waits for its next request."""
    setting = os.environ.get("RTE_IDLE_SECONDS") or "1800"
    if not setting.replace(".", "", 1).isdecimal() or float(setting) <= 0:
        raise ValueError(f"RTE_IDLE_SECONDS is {setting!r}, and not a positive number")
    return float(setting)


def pid_path(socket: str) -> str:
    return socket + ".pid"


def log_path(socket: str) -> str:
    return socket + ".log"
