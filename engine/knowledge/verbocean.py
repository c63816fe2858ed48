"""VerbOcean's relations between verbs. Its terms allow no shipping, so users bring a copy."""

import re
from collections import defaultdict
from pathlib import Path

import msgspec

from engine.errors import EngineError
from engine.formats.text import open_lines
from engine.resources import verbocean_folder
from engine.resources.store import Report, install

RELATIONS = ("similar", "stronger-than", "can-result-in", "opposite-of", "happens-before")

_Table = dict[str, tuple[tuple[str, float], ...]]
_FILE = "relations.msgpack"
_LINE = re.compile(r"(.+?)\s+\[([a-z-]+)\]\s+(.+?)\s+::\s+(-?\d+(?:\.\d*)?)")


class VerbOcean:
    def __init__(self, folder: Path) -> None:
        self._table = msgspec.msgpack.decode((folder / _FILE).read_bytes(), type=_Table)

    def relations(self, a: str, b: str) -> tuple[tuple[str, float], ...]:
        """Each of `RELATIONS` in which `a` stands to `b`, with VerbOcean's own score (8 to 25)."""
        return self._table.get(f"{a}\t{b}", ())


def open_verbocean() -> VerbOcean | None:
    """The installed copy, if any."""
    folder = verbocean_folder()
    return VerbOcean(folder) if folder.exists() else None


def install_verbocean(path: Path, report: Report) -> None:
    """Converts `verbocean.unrefined.2004-05-20.txt`, gzipped or not."""
    table = defaultdict(list)
    with open_lines(path) as lines:
        for number, line in enumerate(map(str.strip, lines), 1):
            if not line or line.startswith("#"):
                continue
            found = _LINE.fullmatch(line)
            if not found:
                raise EngineError("input", f"{path}:{number}: not `verb [relation] verb :: score`.")
            if found[2] in RELATIONS:
                table[f"{found[1]}\t{found[3]}"].append((found[2], float(found[4])))
    if not table:
        raise EngineError("input", f"{path}: it holds no relations.")

    def fill(folder: Path) -> None:
        (folder / _FILE).write_bytes(msgspec.msgpack.encode(table))

    install(verbocean_folder(), fill, report, replace=True)
