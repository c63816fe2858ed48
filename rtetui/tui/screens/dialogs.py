"""The workbench's short conversations: a new axiom, a method, an export, a copy."""

from pathlib import Path
from typing import Any, cast

from msgspec.structs import asdict, replace
from textual.app import App

from engine.errors import EngineError
from engine.results import Result
from engine.wording import FINDINGS, STANCES, basis_text
from rtetui.tui.screens.choice import Choice
from rtetui.tui.screens.prompt import Prompt
from rtetui.tui.session import Session
from rtetui.tui.view import View
from rtetui.tui.workbook import Entry
from server import protocol
from server.wire import RpcError

_FORMATS = {"coq": "Coq script", "latex": "LaTeX", "html": "HTML page", "tptp": "TPTP problem"}
_SUFFIXES = {"coq": ".v", "latex": ".tex", "html": ".html", "tptp": ".p"}
_AXIOM_HELP = """\
A formula to trust. It is saved with the problem.

  all x.(corgi(x) -> dog(x))        all x.(awake(x) -> -asleep(x))
  all, exists   & and   | or   - not   -> implies"""


def axiom_prompt(session: Session, entry: Entry, view: View) -> Prompt:
    """Answers with a formula that the daemon can read."""

    async def validate(formula: str) -> None:
        question = replace(session.question(entry), axioms=(formula,))
        error = (await session.client.call(protocol.CHECK, question)).error
        if error and error.kind == "axiom":
            raise EngineError(error.kind, error.message, error.span)

    goals = view.proof.open_goals if view.proof else ()
    wanted = "\n\nStill open:  " + "   ".join(goals[:4]) if goals else ""
    return Prompt("Add an axiom", _AXIOM_HELP + wanted, validate)


async def choose_method(app: App[Any], session: Session) -> str | None:
    try:
        methods = await session.client.call(protocol.METHODS, protocol.Params())
    except RpcError as error:
        app.notify(error.failure.message, severity="error", markup=False)
        return None
    options = {
        name: f"{name}  (in use)" if name == session.options.method else name for name in methods
    }
    return await app.push_screen_wait(Choice("Method", options))


async def export(app: App[Any], session: Session, view: View) -> None:
    if not (kind := await _choose_format(app, view, "Export", _FORMATS)):
        return

    async def write(name: str) -> None:
        text = await _render(session, view, kind)
        try:
            with Path(name).expanduser().open("x", encoding="utf-8") as file:
                file.write(text)
        except OSError as error:
            raise EngineError("input", f"{name}: {error.strerror}. Try another name.") from error

    prompt = Prompt(_FORMATS[kind], "The file to write.", write, "proof" + _SUFFIXES[kind])
    if name := await app.push_screen_wait(prompt):
        app.notify(f"Wrote {name}", markup=False)


async def copy(app: App[Any], session: Session, view: View) -> None:
    formats = {"goals": "The goals at this step", **_FORMATS}
    if not (kind := await _choose_format(app, view, "Copy", formats)):
        return
    try:
        app.copy_to_clipboard(
            _goals(view) if kind == "goals" else await _render(session, view, kind)
        )
    except RpcError as error:
        app.notify(error.failure.message, severity="error", markup=False)
    else:
        app.notify(f"Copied: {formats[kind]}")


async def _choose_format(
    app: App[Any], view: View, title: str, formats: dict[str, str]
) -> str | None:
    if not view.proof:
        app.notify(f"There is no proof to {title.lower()}.", severity="warning")
        return None
    return await app.push_screen_wait(Choice(title, formats))


async def _render(session: Session, view: View, kind: str) -> str:
    assert view.handle
    request = protocol.ExportParams(
        view.handle, cast(protocol.ExportFormat, kind), view.attempt_index
    )
    return await session.client.call(protocol.EXPORT, request)


def _goals(view: View) -> str:
    assert view.proof and view.step
    formulas = view.proof.formulas
    pool = [f"{name} : {formulas[name].text}" for name in view.step.pool]
    return "\n".join([*pool, *(f"⊢ {formulas[name].text}" for name in view.step.goals)])


async def verify(app: App[Any], session: Session, claim: str) -> tuple[str, ...] | None:
    """Asks for a folder, and shows its evidence. The answer is the sentences to step through."""
    results: list[Result] = []

    async def search(name: str) -> None:
        folder = str(Path(name).expanduser().absolute())
        request = protocol.Claim(claim=claim, corpus=folder, **asdict(session.options))
        results.append(await session.client.call(protocol.VERIFY, request))
        if failure := results[-1].error:
            raise EngineError(failure.kind, failure.message)

    if not claim.strip():
        app.notify("Type the claim as the hypothesis first.")
        return None
    if not await app.push_screen_wait(
        Prompt("Verify", f"The folder to check “{claim}” against.", search)
    ):
        return None
    result = results[-1]
    options = {
        str(place): f"{STANCES[one.label]}  {Path(one.path).name}:{one.line}  {one.text}"
        for place, one in enumerate(result.evidence)
    }
    heading = f"{FINDINGS[str(result.label)].capitalize()}: {basis_text(result)}"
    chosen = await app.push_screen_wait(
        Choice(heading, options or {"": "No passage has enough of its words."})
    )
    stance = result.evidence[int(chosen)].label if chosen else None
    return tuple(one.text for one in result.evidence if one.label == stance) if chosen else None
