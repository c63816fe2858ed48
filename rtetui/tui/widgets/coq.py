"""The script, Coq's own goals at the current step, and tactics typed by hand."""

import asyncio

from msgspec.structs import replace
from textual import events, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Vertical
from textual.widgets import Input

from engine.proof.coq_goals import CoqState
from rtetui.async_client import AsyncClient
from rtetui.tui.view import View
from rtetui.tui.widgets.coq_reply import CoqReply
from rtetui.tui.widgets.coq_script import CoqScript
from server import protocol
from server.wire import RpcError

_STEPPING_PAUSE = 0.05
_SIDE_BY_SIDE = 70


class Coq(Vertical):
    """Each step of each attempt keeps its own hand-typed tactics, until the proof changes."""

    BINDINGS = [
        Binding(
            "enter,i",
            "type",
            "Type a tactic",
            tooltip="Type a tactic to run at this step",
            priority=True,
        ),
        Binding("u", "undo", "Undo", tooltip="Undo the last tactic that you typed"),
        Binding("ctrl+z", "undo", "Undo", tooltip="The same, while typing"),
        Binding("escape", "leave", "Done"),
    ]

    def __init__(self, client: AsyncClient, id: str) -> None:
        super().__init__(id=id)
        self._client, self._view = client, View()
        self._by_hand: dict[tuple[int, int], tuple[str, ...]] = {}
        self._states: dict[protocol.Tactics, CoqState] = {}
        self.script, self.reply = CoqScript("script"), CoqReply("reply")
        self.field = Input(placeholder="enter: type a tactic", compact=True)
        self.focus_target = self.script

    def compose(self) -> ComposeResult:
        yield Container(self.script, self.reply)
        yield self.field

    def on_resize(self, event: events.Resize) -> None:
        self.set_class(event.size.width >= _SIDE_BY_SIDE, "wide")

    @property
    def tactics(self) -> tuple[str, ...]:
        return self._by_hand.get((self._view.attempt_index, self._view.step_index), ())

    def show(self, view: View) -> None:
        before, self._view = self._view, view
        if view.explanation is not before.explanation:
            self._by_hand.clear()
            self._states.clear()
        if view.step is not before.step or not view.step:
            self._ask(self.tactics, _STEPPING_PAUSE)

    def _ask(self, tactics: tuple[str, ...], after: float = 0) -> None:
        view = self._view
        self.workers.cancel_group(self, "coq")
        if not (view.handle and view.step):
            self._draw(None)
            return
        request = protocol.Tactics(view.handle, view.attempt_index, view.step_index, tactics)
        self._draw(self._states.get(request))
        self._run(request, view, after)

    def _draw(self, state: CoqState | None) -> None:
        self.script.by_hand, self.reply.state = self.tactics, state
        self.script.show(self._view)
        self.reply.show(self._view)

    @work(exclusive=True, group="coq")
    async def _run(self, request: protocol.Tactics, view: View, after: float) -> None:
        await asyncio.sleep(after)
        state = await self._state(request)
        accepted = request.tactics[: state.failed]
        if len(accepted) > len(self.tactics) and self.field.value.strip() == accepted[-1]:
            self.field.clear()
        self._by_hand[view.attempt_index, view.step_index] = accepted
        self._draw(state)
        if view.step_index < view.last_step and not request.tactics:
            # Fetched ahead, so that the goals do not blink at the next step.
            await self._state(replace(request, step=view.step_index + 1))

    async def _state(self, request: protocol.Tactics) -> CoqState:
        if state := self._states.get(request):
            return state
        try:
            state = await self._client.call(protocol.COQ, request)
        except RpcError as error:
            return CoqState((), error.failure.message, failed=len(self.tactics))
        if not state.error:
            self._states[request] = state
        return state

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if tactic := event.value.strip():
            self._ask((*self.tactics, tactic))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        typing = self.screen.focused is self.field
        return {"type": not typing, "leave": typing}.get(action, True)

    def action_type(self) -> None:
        self.screen.set_focus(self.field)

    def action_leave(self) -> None:
        self.screen.set_focus(self.script)

    def action_undo(self) -> None:
        self._by_hand[self._view.attempt_index, self._view.step_index] = self.tactics[:-1]
        self._ask(self.tactics)
