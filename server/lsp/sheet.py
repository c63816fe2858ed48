"""One version of an open file, and the mapping between its text and the editor's positions."""

from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property, lru_cache

from lsprotocol import types
from msgspec.structs import replace
from pygls.workspace import PositionCodec

from engine.errors import EngineError
from engine.formats import rte
from engine.knowledge.axioms import read_axiom
from engine.results import Failure, Problem, Span


@lru_cache(4096)
def axiom_failure(formula: str) -> Failure | None:
    try:
        read_axiom(formula)
    except EngineError as error:
        return error.failure
    return None


@dataclass(frozen=True)
class Sheet:
    uri: str
    version: int | None
    document: rte.Document
    codec: PositionCodec

    @cached_property
    def problems(self) -> list[Problem | None]:
        """What to check for each block. It has no id, so moving a problem doesn't change it."""
        return [
            replace(block.problem, id=None)
            if block.problem and not any(map(axiom_failure, block.problem.axioms))
            else None
            for block in self.document.blocks
        ]

    def blocks(self, within: types.Range | None = None) -> list[tuple[rte.Block, Problem | None]]:
        return [
            (block, problem)
            for block, problem in zip(self.document.blocks, self.problems, strict=True)
            if within is None
            or (
                block.entries[0].line <= within.end.line
                and within.start.line <= block.entries[-1].line
            )
        ]

    def block_at(self, line: int) -> tuple[rte.Block, Problem | None] | None:
        """The last problem that starts at or above `line`."""
        blocks = self.document.blocks
        index = bisect_right(blocks, line, key=lambda block: block.entries[0].line) - 1
        return (blocks[index], self.problems[index]) if index >= 0 else None

    def line(self, number: int) -> str:
        lines = self.document.lines
        return lines[number].rstrip("\r\n") if number < len(lines) else ""

    def column(self, position: types.Position) -> int:
        line = self.line(position.line)
        inside = types.Position(0, min(position.character, self.codec.client_num_units(line)))
        return self.codec.position_from_client_units([line], inside).character

    def position(self, line: int, column: int) -> types.Position:
        before = self.line(line)[:column]
        units = len(before) if before.isascii() else self.codec.client_num_units(before)
        return types.Position(line, units)

    def range(self, line: int, start: int = 0, end: int | None = None) -> types.Range:
        end = len(self.line(line)) if end is None else end
        return types.Range(self.position(line, start), self.position(line, end))

    def range_in(self, entry: rte.Entry, span: Span | None = None) -> types.Range:
        """The part `span` of an entry's text. An empty part grows to one character."""
        if span is None:
            return self.range(entry.line, entry.start, entry.end)
        start = max(min(span.start, len(entry.text) - 1), 0)
        return self.range(entry.line, entry.start + start, entry.start + max(span.end, start + 1))
