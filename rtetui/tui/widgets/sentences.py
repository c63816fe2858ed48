"""The editor for a problem: one sentence a line, and the last line is the hypothesis."""

from dataclasses import dataclass

from rich.text import Text
from textual import events
from textual.binding import Binding
from textual.geometry import Offset
from textual.message import Message
from textual.strip import Strip
from textual.visual import Visual
from textual.widgets import TextArea

from engine.results import Problem, Span
from engine.wording import sentence_names
from rtetui.tui.ink import inked

_GUTTER = 4


class Sentences(TextArea):
    """Lights up the words that the current step is about."""

    BINDINGS = [
        Binding("enter", "advance", "Next", tooltip="Go to the next sentence, or finish"),
        Binding(
            "ctrl+n", "add_premise", "Add premise", tooltip="Add a premise; empty one to remove it"
        ),
        Binding("escape", "leave", "Done", tooltip="Finish typing"),
    ]

    @dataclass
    class Edited(Message):
        premises: tuple[str, ...]
        hypothesis: str

    class Left(Message):
        """The user has finished typing."""

    def __init__(self) -> None:
        super().__init__("\n", show_line_numbers=True, highlight_cursor_line=False)
        self.match_cursor_bracket = False
        self._lit: list[tuple[Span, str]] = []
        self._reported = self._sentences()

    @property
    def gutter_width(self) -> int:
        return _GUTTER

    def load(self, problem: Problem) -> None:
        lines = (*(problem.premises or ("",)), problem.hypothesis)
        self.load_text("\n".join(" ".join(text.splitlines()) for text in lines))
        self.move_cursor((0, len(self.document[0])))
        self._reported = self._sentences()

    def light(self, words: list[tuple[Span, str]]) -> None:
        if words != self._lit:
            self._lit = words
            self._line_cache.clear()
            self.refresh()

    def lit_text(self, ink: str) -> list[str]:
        """The words that are lit in an ink."""
        premises, hypothesis = self._sentences()
        texts = (*premises, hypothesis)
        return [
            texts[span.sentence][span.start : span.end] for span, own in self._lit if own == ink
        ]

    def _filled_rows(self) -> list[int]:
        """The line of each sentence. A blank premise is no sentence."""
        *premises, _ = self.document.lines
        return [row for row, text in enumerate(premises) if text.strip()] + [len(premises)]

    def _sentences(self) -> tuple[tuple[str, ...], str]:
        *premises, hypothesis = (self.document[row].strip() for row in self._filled_rows())
        if self.document.line_count == 1:
            return (hypothesis,) if hypothesis else (), ""
        return tuple(premises), hypothesis

    def on_text_area_changed(self, event: TextArea.Changed) -> None:
        event.stop()
        self._report()

    def _report(self) -> None:
        if (sentences := self._sentences()) != self._reported:
            self._reported = sentences
            self.light([])
            self.post_message(self.Edited(*sentences))

    def get_line(self, line_index: int) -> Text:
        text, rows = super().get_line(line_index), self._filled_rows()
        indent = len(text.plain) - len(text.plain.lstrip())
        for span, ink in self._lit:
            if rows[span.sentence : span.sentence + 1] == [line_index]:
                style = self.screen.get_component_rich_style(ink, partial=True)
                text.stylize(style, indent + span.start, indent + span.end)
        return text

    def render_line(self, y: int) -> Strip:
        """Names each sentence in the gutter, and prompts on empty lines."""
        strip, top = super().render_line(y), y + self.scroll_offset.y
        if top >= self.wrapped_document.height:
            return strip
        row, column = self.wrapped_document.offset_to_location(Offset(0, top))
        name = "" if column else sentence_names(max(self.document.line_count, 2))[row]
        parts = [self._strip(name.ljust(_GUTTER), "key"), strip.crop(_GUTTER)]
        if not self.document[row]:
            prompt = "Type a hypothesis" if name == "H" else "Type a premise"
            parts[1:] = [strip.crop(_GUTTER, _GUTTER + 1), self._strip(prompt, "muted")]
        return Strip.join(parts).adjust_cell_length(strip.cell_length, self.rich_style)

    def _strip(self, text: str, ink: str) -> Strip:
        return Visual.to_strips(self, inked(text, ink), len(text), 1, self.visual_style)[0]

    def on_key(self, event: events.Key) -> None:
        # In a burst of typing, this key would otherwise overtake the news of earlier ones.
        self._report()
        if event.key == "enter":
            event.prevent_default().stop()
            self.action_advance()

    async def on_paste(self, event: events.Paste) -> None:
        """Several pasted lines fill an empty editor as a whole problem."""
        lines = [text for text in event.text.splitlines() if text.strip()]
        event.text = "\n".join(lines)
        if len(lines) > 1 and not self.text.strip():
            self.select_all()

    def action_advance(self) -> None:
        row = self.cursor_location[0]
        if self.document.line_count == 1:
            self.insert("\n")
        elif row < self.document.line_count - 1:
            self.move_cursor((row + 1, len(self.document[row + 1])))
        else:
            self.action_leave()

    def action_add_premise(self) -> None:
        row = max(self.document.line_count - 2, 0)
        self.insert("\n", (row, len(self.document[row])))
        self.move_cursor((row + 1, 0))

    def action_leave(self) -> None:
        self.post_message(self.Left())

    def action_cursor_down(self, select: bool = False) -> None:
        if not select and self.navigator.is_last_wrapped_line(self.cursor_location):
            self.action_leave()
        else:
            super().action_cursor_down(select)
