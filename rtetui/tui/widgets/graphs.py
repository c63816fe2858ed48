"""The formula graphs of the first premise and the hypothesis, side by side."""

from collections.abc import Iterable
from itertools import zip_longest

from textual.content import Content

from engine.results import Graph, Reading
from engine.wording import sentence_names
from rtetui.tui.ink import inked, line
from rtetui.tui.view import View
from rtetui.tui.widgets.pane import Pane
from rtetui.tui.widgets.rows import Row

_BRIDGE = 8


class Graphs(Pane[None]):
    """Vertices that the attempt identifies share a row, and a line joins them."""

    WRAP = False

    def show(self, view: View) -> None:
        if view.attempt is not self.view.attempt or not view.attempt:
            super().show(view)

    def rows(self) -> Iterable[Row[None]]:
        explanation = self.view.explanation
        if not explanation or not explanation.result.sentences or not explanation.analyses:
            yield from self.placeholder()
            return
        left, right = self._graph(0), self._graph(-1)
        alignment = self.view.attempt.alignment if self.view.attempt else ()
        pairs = _pair_up(left, right, alignment)
        blocks = [(_vertex(left, a), _vertex(right, b), bool(a and b)) for a, b in pairs]
        width = (
            max((text.cell_length for block, _, _ in blocks for text in block), default=0) + _BRIDGE
        )
        first = sentence_names(len(explanation.analyses))[0]
        yield Row(inked(first.ljust(width) + "H", "key"))
        for ours, theirs, aligned in blocks:
            for depth, (a, b) in enumerate(zip_longest(ours, theirs, fillvalue=Content())):
                gap = width - a.cell_length
                bridge = (
                    inked(f" {'═' * (gap - 2)} ", "good") if aligned and not depth else " " * gap
                )
                yield Row(line(a, bridge, b))
        yield Row()
        yield Row(line(inked("══ ", "good"), inked("the same thing in this attempt", "muted")))
        for place, name in enumerate(sentence_names(len(explanation.analyses))):
            if (reading := self._reading(place)) and reading.boxes:
                yield from (Row(), Row(inked(f"{name} as a discourse representation", "key")))
                yield from (Row(Content(text)) for text in reading.boxes.splitlines())

    def _reading(self, sentence: int) -> Reading | None:
        assert self.view.explanation
        readings = self.view.explanation.analyses[sentence].readings
        parse = self.view.explanation.result.sentences[sentence].parse
        return readings[parse] if parse < len(readings) else None

    def _graph(self, sentence: int) -> Graph:
        reading = self._reading(sentence)
        return (reading and reading.graph) or Graph({}, ())


def _pair_up(
    left: Graph, right: Graph, alignment: tuple[tuple[str, str], ...]
) -> list[tuple[str | None, str | None]]:
    aligned = [(a, b) for a, b in alignment if a in left.vertices and b in right.vertices]
    return [
        *aligned,
        *((a, None) for a in left.vertices if all(a != other for other, _ in aligned)),
        *((None, b) for b in right.vertices if all(b != other for _, other in aligned)),
    ]


def _vertex(graph: Graph, name: str | None) -> list[Content]:
    """A vertex, and under it the edges that leave it."""
    if name is None:
        return []
    lines = [line(inked(f"● {name} ", "name"), inked(", ".join(graph.vertices[name]), "strong"))]
    edges = [edge for edge in graph.edges if edge.source == name]
    for edge in edges:
        lines.append(
            line(
                inked("└─" if edge is edges[-1] else "├─", "faint"),
                inked(edge.label, "logic"),
                inked("─▶ ", "faint"),
                inked(edge.target, "name"),
                inked(" " + ", ".join(graph.vertices.get(edge.target, ())), "muted"),
            )
        )
    return lines
