"""A sentence's CCG derivation, with the meaning of any node and a choice among its parses."""

from collections.abc import Iterable

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.content import Content

from engine.results import Analysis, Reading
from engine.wording import rule_sign, sentence_names
from rtetui.tui.ink import button, formula, inked, line
from rtetui.tui.messages import PinParse
from rtetui.tui.view import View
from rtetui.tui.widgets.drawing import Drawing
from rtetui.tui.widgets.note import Note
from rtetui.tui.widgets.rows import Row


class Derivation(Vertical):
    """Opens on the parse that the answer rests on."""

    BINDINGS = [
        Binding("up", "up", "Node", tooltip="Go up to a part of this node", priority=True),
        Binding("down", "down", "Node", tooltip="Go down to the whole", priority=True),
        Binding(
            "left",
            "across(-1)",
            "Node",
            tooltip="Go to the node on the left",
            priority=True,
        ),
        Binding(
            "right",
            "across(1)",
            "Node",
            tooltip="Go to the node on the right",
            priority=True,
        ),
        Binding("s", "next_sentence", "Sentence", tooltip="Show the next sentence"),
        Binding("comma", "parse(-1)", "Parse", tooltip="Show the previous parse"),
        Binding("full_stop", "parse(1)", "Parse", tooltip="Show the next parse"),
        Binding("enter", "pin", "Pin", tooltip="Prove with this parse alone, or free the choice"),
    ]

    def __init__(self, id: str) -> None:
        super().__init__(id=id)
        self._view = View()
        self.sentence = self.parse = 0
        self.header, self.meaning = Note("parses"), Note("meaning")
        self.drawing = self.focus_target = Drawing("drawing")

    def compose(self) -> ComposeResult:
        yield from (self.header, self.drawing, self.meaning)

    @property
    def _analyses(self) -> tuple[Analysis, ...]:
        return self._view.explanation.analyses if self._view.explanation else ()

    @property
    def _readings(self) -> tuple[Reading, ...]:
        return self._analyses[self.sentence].readings if self._analyses else ()

    @property
    def _used(self) -> int | None:
        sentences = self._view.explanation.result.sentences if self._view.explanation else ()
        return sentences[self.sentence].parse if self.sentence < len(sentences) else None

    @property
    def _pinned(self) -> bool:
        return self._view.parses[self.sentence : self.sentence + 1] == (self.parse,)

    def show(self, view: View) -> None:
        before, self._view = self._view, view
        if view.explanation is not before.explanation or not view.explanation:
            self.drawing.view = view
            self.action_sentence(self.sentence)

    def action_sentence(self, index: int) -> None:
        self.sentence = min(index, len(self._analyses) - 1) if self._analyses else index
        self.parse = self._used or 0
        self.action_parse(0)

    def action_next_sentence(self) -> None:
        self.action_sentence((self.sentence + 1) % max(len(self._analyses), 1))

    def action_parse(self, by: int) -> None:
        readings = self._readings
        self.parse = (self.parse + by) % max(len(readings), 1)
        self.header.write(self._header())
        self.drawing.load(readings[self.parse].tree if readings else None)

    def action_pin(self) -> None:
        if self._readings:
            self.post_message(PinParse(self.sentence, None if self._pinned else self.parse))

    def action_up(self) -> None:
        self.drawing.go_to_part()

    def action_down(self) -> None:
        self.drawing.go_to_whole()

    def action_across(self, by: int) -> None:
        self.drawing.go_across(by)

    def _header(self) -> Iterable[Row[None]]:
        names = sentence_names(len(self._analyses)) if self._analyses else []
        tabs = [
            button(
                inked(
                    f" {name} ",
                    "chosen" if index == self.sentence else "muted",
                ),
                f"screen.derivation('sentence({index})')",
            )
            for index, name in enumerate(names)
        ]
        if not self._readings:
            yield Row(line(*tabs))
            return
        reading = self._readings[self.parse]
        standing = "pinned" if self._pinned else "in use" if self.parse == self._used else ""
        yield Row(
            line(
                *tabs,
                button(inked("  ‹ ", "key"), "screen.derivation('parse(-1)')"),
                f"parse {self.parse + 1} of {len(self._readings)}",
                button(inked(" › ", "key"), "screen.derivation('parse(1)')"),
                button(
                    inked(standing or "use it", "good" if standing else "key"),
                    "screen.derivation('pin')",
                ),
                inked("  in fragments" if reading.fragmentary else "", "guess"),
                inked(f"  {reading.parser} · score {reading.score:z.2f}", "muted"),
            )
        )

    @on(Drawing.Moved)
    def _describe(self) -> None:
        self.meaning.write(self._meaning())

    def _meaning(self) -> Iterable[Row[None]]:
        node = self.drawing.node
        if not node or not self._readings:
            if self._analyses and (error := self._analyses[self.sentence].error):
                yield Row(inked(error.message, "bad"))
            return
        words = self._analyses[self.sentence].text[node.start : node.end]
        facts = [rule_sign(node.rule)] if node.children else [node.base, node.pos]
        if node.template_path:
            facts.append(f"{node.template_path.rpartition('/')[2]}:{node.template_line}")
        about = inked("  " + " · ".join(filter(None, facts)), "muted")
        yield Row(line(inked(node.category, "goal"), "  ", Content(words), about))
        yield Row(formula(node.term))
        if problem := self._readings[self.parse].problem:
            yield Row(inked(problem, "bad"))
