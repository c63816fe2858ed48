"""What the readers take, and what they give."""

from collections.abc import Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO, TextIO

from msgspec import Struct

from engine.errors import EngineError
from engine.formats.text import as_text, name_of
from engine.results import Problem


@dataclass(frozen=True)
class Source:
    """An open file, with what the user said about it."""

    path: Path
    file: IO[bytes]
    columns: Mapping[str, str] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return name_of(self.path)

    def text(self) -> AbstractContextManager[TextIO]:
        return as_text(self.file, self.name)

    def error(self, message: str, place: int | str | None = None) -> EngineError:
        return EngineError("input", self.locate(message, place))

    def locate(self, message: str, place: int | str | None) -> str:
        return f"{self.name}: {message}" if place is None else f"{self.name}:{place}: {message}"


class Record(Struct, frozen=True):
    """A problem as its file spells it."""

    place: int | str | None
    """A line number, or whatever else helps to find it."""
    premises: tuple[str, ...] = ()
    hypothesis: str = ""
    id: str = ""
    label: str = ""
    score: str = ""
    groups: tuple[str, ...] = ()
    axioms: tuple[str, ...] = ()
    ways: int | None = None
    """2 or 3, where the format says how many labels there are."""
    flaw: str | None = None


class Example(Struct, frozen=True):
    """A problem, with what its file says about scoring it."""

    problem: Problem
    groups: tuple[str, ...] = ()
    """The sections or phenomena that it belongs to."""
    binary: bool = False
    """Whether the file is two-way, so that the label "neutral" means "not entailed"."""
    written_label: str = ""
    flaw: str | None = None
    """Why the problem cannot be read, with its place."""
    gold_flaw: str | None = None
    """Why its label or score cannot be read, with its place."""
