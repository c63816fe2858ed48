"""`proof/goals`, in coq-lsp's shape, and the commands that step through a proof."""

import asyncio
from dataclasses import dataclass
from typing import Any

import msgspec
from lsprotocol import types
from pygls.exceptions import JsonRpcInvalidParams

from engine.results import Problem, Result
from engine.wording import axiom_origin, reason_remark, situation_heading
from server import protocol, wire
from server.lsp.checker import attempt_at_expected
from server.lsp.editor import GOALS, Editor

SHOW, FORWARD, BACK, GO_TO = "rte.showGoals", "rte.stepForward", "rte.stepBack", "rte.stepTo"
MOST_OPEN = 16
_ERROR, _INFORMATION = 1, 3


class _Document(msgspec.Struct):
    uri: str


class _Position(msgspec.Struct):
    line: int
    character: int = 0


class Where(msgspec.Struct, rename="camel"):
    """The argument of `proof/goals` and of each command."""

    text_document: _Document
    position: _Position
    step: int | None = None
    """For `rte.stepTo`. Below 0 it counts from the end."""
    show: bool = False
    """Whether to show the goal as a message, for an editor with no goal panel."""


@dataclass
class _Cursor:
    opened: protocol.Opened
    attempt: int
    step: int = 0


def command(title: str, name: str, uri: str, line: int) -> types.Command:
    where = Where(_Document(uri), _Position(line), show=True)
    return types.Command(title=title, command=name, arguments=[msgspec.to_builtins(where)])


class Stepper:
    """Where the editor stands in each proof. An edited problem starts again at step 0."""

    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        self._cursors: dict[Problem, _Cursor] = {}
        self._in_turn = asyncio.Lock()
        editor.on_forget.append(self._cursors.clear)

    async def answer(self, where: Where, by: int = 0) -> dict[str, Any]:
        uri = where.text_document.uri
        async with self._in_turn:
            sheet = self._editor.sheets.get(uri)
            found = sheet.block_at(where.position.line) if sheet else None
            answer: dict[str, Any] = {
                "textDocument": {"uri": uri, "version": sheet.version if sheet else None},
                "position": msgspec.to_builtins(where.position),
                "messages": [],
            }
            if found and found[1]:
                try:
                    answer |= await self._move(found[1], where.step, by)
                except wire.RpcError as error:
                    answer |= {"error": str(error), "messages": [_message(_ERROR, str(error))]}
        answer["text"] = _plain(answer)
        if where.show:
            goals = answer.get("goals", {"goals": []})["goals"][:1]
            parts = [m["text"] for m in answer["messages"]] + [f"⊢ {g['ty']}" for g in goals]
            self._editor.show("  ".join(parts) or answer["text"])
        return answer

    async def _move(self, problem: Problem, to: int | None, by: int) -> dict[str, Any]:
        cursor = await self._cursor(problem)
        attempts = cursor.opened.explanation.attempts
        if not attempts:
            return {"messages": _grounds(cursor.opened.explanation.result)}
        count = len(attempts[cursor.attempt].proof.steps)
        target = cursor.step + by if to is None else to if to >= 0 else count + to
        move = protocol.Move(cursor.opened.proof, cursor.attempt, 0, by=target)
        state = await self._editor.backend.call(protocol.STEP, move)
        cursor.step = state.step
        proof = attempts[cursor.attempt].proof
        notes = [
            f"Step {state.step} of {state.last} towards {proof.target}: {state.inference.text}"
        ]
        if axiom := state.axiom:
            notes.append(f"Axiom {axiom.display} ({axiom_origin(axiom)})")
        if state.step == state.last:
            checked = "checked by Coq" if proof.certified else "not certified"
            notes.append(f"Proved, {checked}." if proof.proved else "The search stops here.")
        pool = [{"names": [name], "ty": formula.text} for name, formula in state.pool.items()]
        goals = [
            {"hyps": [] if number else pool, "ty": goal.text}
            for number, goal in enumerate(state.goals)
        ]
        return {
            "goals": {"goals": goals, "stack": [], "shelf": [], "given_up": []},
            "messages": [_message(_INFORMATION, note) for note in notes]
            + _grounds(cursor.opened.explanation.result),
            "step": state.step,
            "last": state.last,
        }

    async def _cursor(self, problem: Problem) -> _Cursor:
        if cursor := self._cursors.get(problem):
            return cursor
        backend = self._editor.backend
        settings = msgspec.structs.replace(self._editor.checker.settings, countermodel=True)
        question = protocol.Question.of(problem, settings)
        opened = await backend.call(protocol.OPEN, question)
        cursor = _Cursor(opened, attempt_at_expected(problem, opened.explanation))
        self._cursors[problem] = cursor
        if len(self._cursors) > MOST_OPEN:
            oldest = self._cursors.pop(next(iter(self._cursors)))
            await backend.call(protocol.CLOSE, protocol.ProofParams(oldest.opened.proof))
        return cursor


def _message(level: int, text: str) -> dict[str, Any]:
    return {"level": level, "text": text}


def _grounds(result: Result) -> list[dict[str, Any]]:
    """What there is to show besides a proof: an error, countermodels or a method's reasons."""
    if result.error:
        return [_message(_ERROR, result.error.message)]
    notes = [f"{situation_heading(one)}: {one.description}" for one in result.situations]
    notes += [f"{one.kind}: {one.text}  {reason_remark(one)}".strip() for one in result.reasons]
    return [_message(_INFORMATION, note) for note in notes]


def _plain(answer: dict[str, Any]) -> str:
    """The answer laid out as Coq would, so that no editor has to."""
    lines = [message["text"] for message in answer["messages"]]
    goals = answer["goals"]["goals"] if "goals" in answer else []
    for number, goal in enumerate(goals, 1):
        lines += ["", *(f"{hyp['names'][0]} : {hyp['ty']}" for hyp in goal["hyps"])]
        lines += [f"{'─' * 24} ({number}/{len(goals)})", goal["ty"]]
    return "\n".join(lines) or "No complete problem here."


def where_at(uri: str, line: int) -> Where:
    return Where(_Document(uri), _Position(line))


def _read(argument: object) -> Where:
    try:
        return msgspec.convert(argument, Where)
    except msgspec.ValidationError as error:
        raise JsonRpcInvalidParams(str(error)) from None


def register(editor: Editor, stepper: Stepper) -> None:
    @editor.feature(GOALS)
    async def goals(params: dict[str, Any]) -> dict[str, Any]:
        return await stepper.answer(_read(params))

    def offer(name: str, by: int) -> None:
        @editor.command(name)
        async def step(where: dict[str, Any]) -> dict[str, Any]:
            return await stepper.answer(_read(where), by)

    for name, by in ((SHOW, 0), (FORWARD, 1), (BACK, -1), (GO_TO, 0)):
        offer(name, by)
