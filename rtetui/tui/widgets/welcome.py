"""What shows until there is a premise and a hypothesis: how to begin, and problems to try."""

from collections.abc import Iterable

from textual.binding import Binding
from textual.content import Content

from rtetui.tui.ink import hint, inked, line
from rtetui.tui.messages import OpenEntry
from rtetui.tui.session import Session
from rtetui.tui.widgets.rows import Row, Rows


class Welcome(Rows[int]):
    """A row's value is the index of an example in the workbook."""

    BINDINGS = [Binding("enter", "open", "Open example")]

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.opening = False

    def rows(self) -> Iterable[Row[int]]:
        book, margin = self._session.book, Content("  ")
        if self.opening:
            yield Row(inked(f"Opening {book.name}…", "muted"), margin)
            return
        examples = [(index, entry) for index, entry in enumerate(book.entries) if entry.title]
        roomy = self.size.height >= 3 * len(examples) + 5
        if roomy:
            yield Row()
            yield Row(inked("Does the hypothesis follow from the premise?", "strong"), margin)
        yield Row(
            inked("Type above: the answer and its proof follow as you type.", "muted"), margin
        )
        if roomy:
            yield Row()
        if examples:
            yield Row(
                line(
                    inked("Or try an example   ", "strong"),
                    hint(("↓↓", "choose"), ("enter", "open")),
                ),
                margin,
            )
        for index, entry in examples:
            if roomy:
                yield Row()
            title = entry.title if roomy else entry.title.partition(":")[0]
            sentences = line(
                " ".join(entry.problem.premises), inked("  ⊢?  ", "logic"), entry.problem.hypothesis
            )
            yield Row(inked(title, "name"), Content("  • "), index)
            yield Row(
                inked(sentences, "muted").truncate(self.room - 4, ellipsis=True),
                Content("    "),
                index,
            )

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "open" or self.selected is not None

    def action_move(self, by: int) -> None:
        if by < 0 and self._cursor == 0:
            self.call_later(self.run_action, "screen.edit")
        else:
            super().action_move(by)

    def action_open(self) -> None:
        if self.selected is not None:
            self.post_message(OpenEntry(self.selected))

    def clicked(self, value: int, twice: bool) -> None:
        self.action_open()
