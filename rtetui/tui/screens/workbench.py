"""The main screen: the sentences, the verdict, and the panes that explain it."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from itertools import chain

from msgspec import structs
from textual import events, on, work
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from engine.results import Direction, Explanation, Result, Target
from rtetui.tui import keys, messages
from rtetui.tui.arrangement import has_room_for_all, is_tall
from rtetui.tui.filters import Selection
from rtetui.tui.screens import dialogs
from rtetui.tui.screens.base import Page
from rtetui.tui.screens.browser import Browser
from rtetui.tui.session import Session
from rtetui.tui.view import Phase, View
from rtetui.tui.widgets.key_bar import KeyBar
from rtetui.tui.widgets.panes import Panes
from rtetui.tui.widgets.problem_list import ProblemList
from rtetui.tui.widgets.sentences import Sentences
from rtetui.tui.widgets.step_bar import StepBar
from rtetui.tui.widgets.title_bar import TitleBar
from rtetui.tui.widgets.verdict import Verdict
from rtetui.tui.widgets.welcome import Welcome
from rtetui.tui.workbook import Entry
from server import protocol
from server.wire import RpcError

_TYPING_PAUSE = 0.12
_PLAY_INTERVAL = 0.7
_NEED_A_PROBLEM = {"step", "play", "type_axiom", "export", "copy", "pane", "zoom"}


class Workbench(Page[None]):
    """Holds the one `View`. Every change goes through `show`, which hands it to the widgets."""

    BINDINGS = [*chain.from_iterable(keys.TOPICS.values())]
    AUTO_FOCUS = "Sentences"

    def __init__(self, session: Session, loading: bool) -> None:
        super().__init__()
        self.session, self.index, self.view = session, 0, View()
        self.title_bar, self.verdict, self.step_bar = TitleBar(session, 0), Verdict(), StepBar()
        self.sentences, self.welcome = Sentences(), Welcome(session)
        self.sidebar = ProblemList(session, id="sidebar")
        self.panes = Panes(session.client)
        self.sentences.read_only = self.welcome.opening = loading
        self.entry = session.book.entries[0]
        self.browser: Browser | None = None
        self._handle: str | None = None
        self._drawn = 0

    def compose(self) -> ComposeResult:
        yield self.title_bar
        with Horizontal():
            yield self.sidebar
            yield Vertical(self.sentences, self.verdict, self.step_bar, self.panes, self.welcome)
        yield KeyBar()

    def on_mount(self) -> None:
        self._player = self.set_interval(_PLAY_INTERVAL, self._play_one, pause=True)
        self.set_interval(0.25, self._catch_up)
        self.show(self.view)

    def on_resize(self, event: events.Resize) -> None:
        self.sidebar.display = has_room_for_all(event.size)
        self.verdict.set_class(is_tall(event.size), "spaced")
        self.sidebar.filter()
        self.show(self.view)

    def show(self, view: View) -> None:
        before, self.view = self.view, view
        empty = view.phase is Phase.EMPTY
        self.welcome.display = empty
        self.panes.display = self.verdict.display = self.step_bar.display = not empty
        self.sentences.light(view.lit_words())
        for widget in (self.verdict, self.step_bar, self.panes):
            widget.show(view)
        if view.playing != before.playing:
            self._player.reset() if view.playing else self._player.pause()
        if empty != (before.phase is Phase.EMPTY):
            self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if self.welcome.opening and action in ("new", "problems", "turn"):
            return False
        return action not in _NEED_A_PROBLEM or self.view.phase is not Phase.EMPTY

    def _catch_up(self) -> None:
        if self._drawn != self.session.book.revision:
            self._drawn = self.session.book.revision
            self.title_bar.refresh()
            self.sidebar.repaint()

    # Choosing a problem

    def open_book(self) -> None:
        """Shows a workbook that has just been loaded, and starts to answer all of it."""
        self.sentences.read_only = self.welcome.opening = False
        if self.browser:
            self.app.uninstall_screen(self.browser)
            self.browser.remove()
            self.browser = None
        self.sidebar.filter()
        self.open_entry(0)
        self.session.start_survey()
        if not self.session.book.file:
            self.action_problems()

    def open_entry(self, index: int) -> None:
        self.index = self.title_bar.index = index
        self.entry = self.session.book.entries[index]
        self.title_bar.refresh()
        self.sidebar.move_to(index)
        self.welcome.redraw()
        self.sentences.load(self.entry.problem)
        self.sentences.border_title = Content(self.entry.title or self.entry.name)
        self.prove()
        if not self.entry.complete:
            self.action_edit()
        elif self.focused is not self.sidebar:
            self.panes.take_focus()

    @on(messages.OpenEntry)
    def _entry_chosen(self, message: messages.OpenEntry) -> None:
        self.open_entry(message.index)

    def action_turn(self, by: int) -> None:
        """Keeps to the list's filter, so that one can go from one wrong answer to the next."""
        selection = self.browser.problems.selection if self.browser else Selection()
        onward = [i for i in selection.apply(self.session.book) if (i - self.index) * by > 0]
        if onward:
            self.open_entry(onward[0 if by > 0 else -1])
        elif selection != Selection():
            self.notify("No more problems pass the filter of the list.")

    def action_new(self) -> None:
        index = self.session.book.add()
        self.sidebar.filter()
        self.open_entry(index)

    def action_problems(self) -> None:
        def chosen(index: int | None) -> None:
            if index is not None:
                self.open_entry(index)

        if not self.browser:
            self.browser = Browser(self.session)
            self.app.install_screen(self.browser, "problems")
        self.browser.start_at = self.index
        self.app.push_screen(self.browser, chosen)

    # Proving

    def prove(self, after: float = 0, keep_attempt: bool = False) -> None:
        """Clears the old proof at once, so that it is never seen beside new sentences."""
        entry, shown = self.entry, self.view.proof if keep_attempt else None
        phase = Phase.RUNNING if entry.complete else Phase.EMPTY
        self.workers.cancel_group(self, "prove")
        two_way = self.session.book.two_way
        self.show(View(entry.problem, two_way, phase, rejected=entry.rejected, parses=entry.parses))
        if entry.complete:
            self._search(entry, after, shown and (shown.target, shown.direction))

    def _changed(self, after: float = 0, keep_attempt: bool = True) -> None:
        self.session.book.record(self.entry, None)
        self.title_bar.refresh()
        self.prove(after, keep_attempt)

    @work(exclusive=True, group="prove")
    async def _search(
        self, entry: Entry, after: float, attempt: tuple[Target, Direction] | None
    ) -> None:
        await asyncio.sleep(after)
        search = asyncio.current_task()

        def hear(notice: protocol.Notice) -> None:
            if isinstance(notice, protocol.WarningNotice):
                self.notify(notice.failure.message, severity="warning", markup=False)
            elif not search or search.cancelling() or search.done():
                return
            elif isinstance(notice, protocol.AxiomNotice):
                self.show(replace(self.view, found=(*self.view.found, notice.axiom)))
            elif isinstance(notice, protocol.ProgressNotice):
                self.show(replace(self.view, stage=notice.stage))

        question = self.session.question(entry, stream=True, countermodel=True)
        try:
            opened = await self.session.client.call(protocol.OPEN, question, hear)
            handle, explanation = opened.proof, opened.explanation
        except RpcError as error:
            handle, explanation = None, Explanation(Result(error=error.failure))
        if self._handle:
            self._release(self._handle)
        self._handle = handle
        self.session.book.record(entry, explanation.result)
        view = replace(self.view, phase=Phase.ANSWERED, explanation=explanation, handle=handle)
        proved = explanation.result.basis == "proof" and (not attempt or attempt[1] == "forward")
        view = view.at_attempt(0 if proved or not attempt else view.find_attempt(*attempt) or 0)
        self.show(view)

    @work
    async def _release(self, handle: str) -> None:
        with suppress(RpcError):  # A daemon that has gone holds nothing.
            await self.session.client.call(protocol.CLOSE, protocol.ProofParams(handle))

    def action_stop(self) -> None:
        if self.view.phase is Phase.RUNNING:
            self.workers.cancel_group(self, "prove")
            self.show(replace(self.view, phase=Phase.STOPPED))
        else:
            self.panes.zoomed = False
            self.show(replace(self.view, playing=False))

    async def action_interrupt(self) -> None:
        if self.view.phase is Phase.RUNNING:
            self.action_stop()
        else:
            await self.app.action_quit()

    def action_again(self) -> None:
        self.prove(keep_attempt=True)

    # Editing

    def action_edit(self) -> None:
        self.set_focus(self.sentences)

    @on(Sentences.Edited)
    def _reworded(self, message: Sentences.Edited) -> None:
        self.session.book.reword(self.entry, message.premises, message.hypothesis)
        self._changed(_TYPING_PAUSE, keep_attempt=False)

    @on(Sentences.Left)
    def _leave_editor(self) -> None:
        if self.view.phase is Phase.EMPTY:
            self.set_focus(self.welcome)
        else:
            self.panes.take_focus()

    def action_revert(self) -> None:
        entry = self.entry
        entry.problem, entry.rejected, entry.parses = entry.saved, (), ()
        self.session.book.record(entry, None)
        self.open_entry(self.index)

    def _set_axioms(self, axioms: tuple[str, ...]) -> None:
        self.entry.problem = structs.replace(
            self.entry.problem, axioms=tuple(dict.fromkeys(axioms))
        )
        self._changed()

    def _accept(self, formula: str) -> None:
        self.entry.rejected = tuple(old for old in self.entry.rejected if old.formula != formula)
        self._set_axioms((*self.entry.problem.axioms, formula))

    @on(messages.AcceptAxiom)
    def _accepted(self, message: messages.AcceptAxiom) -> None:
        self._accept(message.axiom.formula)

    @on(messages.DropAxiom)
    def _dropped(self, message: messages.DropAxiom) -> None:
        if message.formula in self.session.book.shared_axioms:
            self.notify("This axiom holds for the whole file. Remove it there.", severity="warning")
        else:
            self._set_axioms(tuple(a for a in self.entry.problem.axioms if a != message.formula))

    @on(messages.RejectAxiom)
    def _rejected(self, message: messages.RejectAxiom) -> None:
        rejected = self.entry.rejected
        others = tuple(old for old in rejected if old.formula != message.axiom.formula)
        self.entry.rejected = others if others != rejected else (*rejected, message.axiom)
        self._changed()

    @on(messages.PinParse)
    def _pinned(self, message: messages.PinParse) -> None:
        parses = list(self.entry.parses or [None] * (len(self.entry.problem.premises) + 1))
        parses[message.sentence] = message.parse
        self.entry.parses = tuple(parses)
        self._changed()

    async def action_type_axiom(self) -> None:
        prompt = dialogs.axiom_prompt(self.session, self.entry, self.view)
        await self.app.push_screen(
            prompt, lambda formula: self._accept(formula) if formula else None
        )

    @work(exclusive=True, group="dialog")
    async def action_method(self) -> None:
        if method := await dialogs.choose_method(self.app, self.session):
            self.session.options = structs.replace(self.session.options, method=method)
            for entry in self.session.book.entries:
                self.session.book.record(entry, None)
            self.prove()
            self.session.start_survey()

    @work(exclusive=True, group="dialog")
    async def action_verify(self) -> None:
        claim = self.entry.problem.hypothesis
        if premises := await dialogs.verify(self.app, self.session, claim):
            index = self.session.book.add()
            self.session.book.reword(self.session.book.entries[index], premises, claim)
            self.sidebar.filter()
            self.open_entry(index)

    # Stepping

    def action_go_to(self, index: int) -> None:
        self.show(replace(self.view.at_step(index), playing=False))

    @on(messages.GoToStep)
    def _step_chosen(self, message: messages.GoToStep) -> None:
        self.action_go_to(message.index)

    def action_step(self, by: int) -> None:
        self.action_go_to(self.view.step_index + by)

    def action_to_start(self) -> None:
        self.action_go_to(0)

    def action_to_end(self) -> None:
        self.action_go_to(self.view.last_step)

    def action_play(self) -> None:
        view = self.view
        if view.last_step:
            start = view.at_step(0) if view.step_index == view.last_step else view
            self.show(replace(start, playing=not view.playing))

    def _play_one(self) -> None:
        if self.view.playing:
            view = self.view.at_step(self.view.step_index + 1)
            self.show(replace(view, playing=view.step_index < view.last_step))

    def action_attempt(self, index: int | None) -> None:
        if index is None:
            self.notify("This method made no such attempt.")
        else:
            self.show(self.view.at_attempt(index))

    def action_switch_target(self) -> None:
        if proof := self.view.proof:
            other: Target = "contradiction" if proof.target == "entailment" else "entailment"
            self.action_attempt(self.view.find_attempt(other, proof.direction))

    def action_switch_direction(self) -> None:
        if proof := self.view.proof:
            other: Direction = "backward" if proof.direction == "forward" else "forward"
            self.action_attempt(self.view.find_attempt(proof.target, other))

    # Panes and sharing

    def action_pane(self, name: str) -> None:
        self.panes.choose(name)

    async def action_derivation(self, action: str) -> None:
        """Passes on a click in the derivation's header."""
        await self.panes.derivation.run_action(action)

    def action_zoom(self) -> None:
        self.panes.zoomed = not self.panes.zoomed
        self.show(self.view)

    @work(exclusive=True, group="dialog")
    async def action_export(self) -> None:
        await dialogs.export(self.app, self.session, self.view)

    @work(exclusive=True, group="dialog")
    async def action_copy(self) -> None:
        await dialogs.copy(self.app, self.session, self.view)
