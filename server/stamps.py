"""Tells cheaply whether files have changed."""

import os
from collections.abc import Iterable, Iterator

from server.address import INSTALLATION

Stamp = frozenset[tuple[str, int, int]]


def stamp(paths: Iterable[str]) -> Stamp:
    """The times and sizes of the files at or under `paths`."""
    return frozenset(found for path in paths for found in _walk(path))


def installed_code() -> Stamp:
    """All that a daemon loads once. Templates are not part of it: they reload by themselves."""
    folders = (os.path.join(INSTALLATION, name) for name in ("engine", "server", "coq"))
    return frozenset(file for file in stamp(folders) if not file[0].endswith(".yaml"))


def _walk(path: str) -> Iterator[tuple[str, int, int]]:
    try:
        if os.path.isdir(path):
            for name in os.listdir(path):
                if not name.startswith((".", "__pycache__")):
                    yield from _walk(f"{path}/{name}")
        else:
            found = os.stat(path)
            yield path, found.st_mtime_ns, found.st_size
    except OSError:
        return  # It is being replaced, which its absence from the stamp shows.
