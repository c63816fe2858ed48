"""All the problems of a workbook, with their answers as they come in."""

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.widgets import Input

from rtetui.tui.filters import FILTERS, Cell, Selection
from rtetui.tui.messages import OpenEntry
from rtetui.tui.screens.base import Page
from rtetui.tui.session import Session
from rtetui.tui.widgets.confusion import Confusion
from rtetui.tui.widgets.filter_bar import FilterBar
from rtetui.tui.widgets.key_bar import KeyBar
from rtetui.tui.widgets.preview import Preview
from rtetui.tui.widgets.problem_list import ProblemList
from rtetui.tui.widgets.title_bar import TitleBar


class Browser(Page[int | None]):
    """Answers with the index of the problem to open. It keeps its filter between visits."""

    BINDINGS = [
        Binding("enter", "open", "Open", tooltip="Open this problem's proof"),
        Binding("f", "next_filter", "Filter", tooltip="Show all, wrong, unproved or failed"),
        Binding("slash", "search", "Search", tooltip="Search the sentences and ids", priority=True),
        Binding("space", "pause", "Run/pause", tooltip="Pause the run, or go on with it"),
        Binding("escape,p", "back", "Back", tooltip="Clear the search, or go back"),
    ]
    AUTO_FOCUS = "ProblemList"

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.book, self.start_at = session.book, 0
        self._session = session
        self.problems = ProblemList(session, id="problems")
        self.search = Input(placeholder="/ search", compact=True, id="search")
        self.filter_bar, self.confusion = FilterBar(self.book), Confusion(self.book)
        self.preview = Preview(self.book)
        self._drawn = -1

    def compose(self) -> ComposeResult:
        yield TitleBar(self._session)
        yield Horizontal(self.filter_bar, self.search, id="filters")
        yield self.problems
        yield Horizontal(self.preview, self.confusion, id="summary")
        yield KeyBar()

    def on_mount(self) -> None:
        self.set_interval(0.25, self._catch_up)
        self._session.start_survey()

    def on_screen_resume(self) -> None:
        self._catch_up()
        self.problems.move_to(self.start_at)

    def _catch_up(self) -> None:
        if self.is_current and self._drawn != self.book.revision:
            self._drawn = self.book.revision
            self._select(self.problems.selection)

    def _select(self, selection: Selection) -> None:
        self.problems.filter(selection)
        self.filter_bar.update(selection)
        self.confusion.update(selection.cell, running=self._session.surveying)
        self.preview.update(self.problems.current)

    @on(ProblemList.Moved)
    def _moved(self) -> None:
        self.start_at = self.problems.current or 0
        self.preview.update(self.problems.current)

    @on(OpenEntry)
    def _chosen(self, message: OpenEntry) -> None:
        self.dismiss(message.index)

    @on(Input.Changed)
    def _searched(self, event: Input.Changed) -> None:
        self._select(self.problems.selection._replace(words=event.value))

    @on(Input.Submitted)
    def _leave_search(self) -> None:
        self.set_focus(self.problems)

    def on_key(self, event: events.Key) -> None:
        if event.key == "down" and self.focused is self.search:
            self._leave_search()

    def action_open(self) -> None:
        self.problems.action_open()

    def action_search(self) -> None:
        self.set_focus(self.search)

    def action_filter(self, name: str) -> None:
        self._select(self.problems.selection._replace(name=name, cell=None))

    def action_next_filter(self) -> None:
        names = list(FILTERS)
        self.action_filter(names[(names.index(self.problems.selection.name) + 1) % len(names)])

    def action_cell(self, expected: str, answer: str) -> None:
        selection, cell = self.problems.selection, Cell(expected, answer)
        self._select(selection._replace(name="all", cell=None if cell == selection.cell else cell))

    def action_pause(self) -> None:
        if self._session.surveying:
            self._session.stop_survey()
        else:
            self._session.start_survey()
        self._select(self.problems.selection)

    def action_back(self) -> None:
        if self.search.value or self.focused is self.search:
            self.search.value = ""
            self._leave_search()
        else:
            self.dismiss(None)
