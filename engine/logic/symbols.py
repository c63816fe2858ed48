"""Safe identifiers for words, shared by the notations that other programs read."""

import re
import unicodedata
from collections.abc import Collection

from engine.logic.types import Type

_VARIABLE_OR_LABEL = re.compile(r"([A-Za-z]|axiom|goal)[0-9]*")


class Symbols:
    """One ASCII identifier for each constant at each type, never the same one twice."""

    def __init__(self, reserved: Collection[str] = ()) -> None:
        self._reserved = reserved
        self._names: dict[tuple[str, Type], str] = {}
        self.types: dict[str, Type] = {}

    def identifier(self, name: str, kind: Type) -> str:
        if (name, kind) not in self._names:
            plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
            stem = re.sub(r"[^A-Za-z0-9]+", "_", plain).strip("_")[:40] or "word"
            if stem[0].isdigit():
                stem = f"n_{stem}"
            if stem in self._reserved or _VARIABLE_OR_LABEL.fullmatch(stem):
                stem += "_"
            identifier, copies = stem, 1
            while identifier in self.types:
                copies += 1
                identifier = f"{stem}_{copies}"
            self._names[name, kind] = identifier
            self.types[identifier] = kind
        return self._names[name, kind]
