"""The problems that are open: where they came from, how they were edited, and their answers."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from msgspec.structs import replace

from engine.formats import rte
from engine.resources import shipped
from engine.results import Axiom, Label, Problem, Result
from rtetui.async_client import AsyncClient
from server import protocol

_BLANK = Problem((), "")


def as_labelled(answer: Label | None, two_way: bool) -> Label | None:
    """Where labels are two-way, a contradiction is one way of not being entailed."""
    return "neutral" if two_way and answer == "contradiction" else answer


@dataclass(slots=True, eq=False)
class Entry:
    """One problem. Rejections and pinned parses last until the program ends."""

    problem: Problem
    saved: Problem
    title: str = ""
    slot: int | None = None
    """Its place in the workbook's file, if it is there."""
    rejected: tuple[Axiom, ...] = ()
    parses: tuple[int | None, ...] = ()
    result: Result | None = None
    """Without its steps, since there may be many thousands."""

    @property
    def name(self) -> str:
        return f"Problem {self.problem.id}" if self.problem.id else ""

    @property
    def complete(self) -> bool:
        return bool(self.problem.premises and self.problem.hypothesis)

    @property
    def unsaved(self) -> bool:
        return self.problem != self.saved


class Workbook:
    """A problem file, a data set or the examples. Only a problem file is ever written to."""

    def __init__(self, name: str, entries: list[Entry]) -> None:
        self.name, self.entries = name, entries
        self.file: protocol.ProblemFile | None = None
        """Where edits are saved."""
        self.shared_axioms: tuple[str, ...] = ()
        self.two_way = False
        """Whether its label "neutral" means only "not entailed"."""
        self.revision = 0
        """Grows with each change, so that lists know when to draw again."""
        if not entries:
            self.add()

    @classmethod
    def of_examples(cls) -> Self:
        """A blank problem, then the tour."""
        tour = rte.parse((shipped("examples") / "tour.rte").read_text(encoding="utf-8"))
        examples = [
            Entry(block.problem, block.problem, tour.lines[block.entries[0].line - 1].strip("# \n"))
            for block in tour.blocks
            if block.problem
        ]
        return cls("examples", [Entry(_BLANK, _BLANK), *examples])

    @classmethod
    def of_file(cls, file: protocol.ProblemFile) -> Self:
        entries = [
            Entry(problem, problem, slot=index if file.editable else None)
            for index, problem in enumerate(file.problems)
        ]
        book = cls(Path(file.path).name, entries)
        if file.editable:
            book.file, book.shared_axioms = file, file.axioms
            if not file.problems:
                book.entries.clear()
                book.add()
        else:
            book.two_way = file.two_way
        return book

    @property
    def unsaved(self) -> list[Entry]:
        return [
            entry for entry in self.entries if entry.problem is not entry.saved and entry.unsaved
        ]

    def add(self) -> int:
        """The index of a blank problem, which is made if need be."""
        blank = replace(_BLANK, axioms=self.shared_axioms)
        for index, entry in enumerate(self.entries):
            if entry.problem == entry.saved == blank:
                return index
        self.entries.append(Entry(blank, blank))
        self.revision += 1
        return len(self.entries) - 1

    def reword(self, entry: Entry, premises: tuple[str, ...], hypothesis: str) -> None:
        """A data set's label is about its own sentences; a file's `expect:` is the user's."""
        saved = entry.saved
        same = (premises, hypothesis) == (saved.premises, saved.hypothesis)
        source = saved if same or entry.slot is not None else replace(_BLANK, id=saved.id)
        entry.problem = replace(
            source, premises=premises, hypothesis=hypothesis, axioms=entry.problem.axioms
        )
        entry.parses = ()

    def record(self, entry: Entry, result: Result | None) -> None:
        if result:
            proof = result.proof and replace(result.proof, steps=(), formulas={}, suggestions=())
            result = replace(result, proof=proof, sentences=(), situations=())
        entry.result = result
        self.revision += 1

    def answer(self, entry: Entry) -> Label | None:
        """Its answer, in the terms of this workbook's labels."""
        return as_labelled(entry.result.label if entry.result else None, self.two_way)

    def is_wrong(self, entry: Entry) -> bool:
        answer = self.answer(entry)
        return bool(answer and entry.problem.label and answer != entry.problem.label)

    async def save(self, client: AsyncClient, entries: Iterable[Entry]) -> None:
        """Writes entries back to the workbook's file."""
        assert self.file
        await self._write(client, self.file, {entry: entry.slot for entry in entries})

    async def save_to(self, client: AsyncClient, entries: Iterable[Entry], path: Path) -> None:
        """Adds entries to a problem file, which is made if need be, and saves there from now on."""
        if path.exists():
            file = await client.call(protocol.LOAD, protocol.FileParams(str(path)))
        else:
            file = protocol.ProblemFile(str(path), (), (), True, "")
        slots: dict[Entry, int | None] = dict.fromkeys(entries)
        await self._write(client, file, slots)
        for entry in self.entries:
            if entry not in slots:
                entry.slot = None

    async def _write(
        self, client: AsyncClient, file: protocol.ProblemFile, slots: dict[Entry, int | None]
    ) -> None:
        edits = tuple(protocol.Edit(entry.problem, slot) for entry, slot in slots.items())
        request = protocol.SaveParams(file.path, file.digest or None, edits)
        self.file = await client.call(protocol.SAVE, request)
        appended = iter(range(len(file.problems), len(self.file.problems)))
        for entry, edit in zip(slots, edits, strict=True):
            entry.saved = edit.problem
            entry.slot = next(appended) if edit.index is None else edit.index
        self.revision += 1
