"""One editor's session: its open files, and when it hears of new answers."""

import asyncio
from collections.abc import Callable
from importlib.metadata import version
from typing import Any

import attrs
from lsprotocol import types
from pygls.lsp.server import LanguageServer
from pygls.protocol import LanguageServerProtocol

from engine.formats import rte
from engine.resources import shipped
from engine.results import Problem
from server import protocol, stamps
from server.lsp.backend import Backend
from server.lsp.checker import Checker
from server.lsp.diagnostics import diagnose
from server.lsp.sheet import Sheet

PUBLISH_SECONDS = 0.1
"""How long diagnostics wait for an edit's answers before they go out without them."""
WATCH_SECONDS = 1.0
PATIENT_SECONDS = 30
GOALS = "proof/goals"


@attrs.define
class _PlainRequest:
    id: int | str
    method: str
    jsonrpc: str
    params: dict[str, Any]


class _Protocol(LanguageServerProtocol):
    def get_message_type(self, method: str) -> type[Any] | None:
        return _PlainRequest if method == GOALS else super().get_message_type(method)


class Editor(LanguageServer):
    def __init__(self, backend: Backend, settings: protocol.Settings) -> None:
        # Whole texts: to apply a partial change, pygls also breaks lines where editors don't.
        super().__init__(
            "rte",
            version("rtetui"),
            protocol_cls=_Protocol,
            text_document_sync_kind=types.TextDocumentSyncKind.Full,
        )
        self.backend = backend
        self.sheets: dict[str, Sheet] = {}
        self.checker = Checker(backend, settings, self._answered, self._noticed)
        self.on_forget: list[Callable[[], None]] = []
        self._published: dict[str, list[types.Diagnostic]] = {}
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self._warned: set[str] = set()

    def update(self, uri: str) -> None:
        text, old = self.workspace.get_text_document(uri), self.sheets.get(uri)
        sheet = Sheet(uri, text.version, rte.parse(text.source), text.position_codec)
        self.sheets[uri] = sheet
        self._want(sheet.problems, old)
        self._publish_soon(uri, now=self._is_settled(sheet))

    def close(self, uri: str) -> None:
        self.sheets.pop(uri, None)
        self._published.pop(uri, None)
        if timer := self._timers.pop(uri, None):
            timer.cancel()
        self._want([], None)
        self.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, []))

    def forget(self) -> None:
        """Drops every answer, since what they rest on has changed."""
        self._warned.clear()
        self.checker.forget()
        for listener in self.on_forget:
            listener()
        for uri in self.sheets:
            self._publish_soon(uri, now=False)

    async def watch_files(self) -> None:
        """Follows the templates and axiom files, wherever they are edited."""
        last = None
        while True:
            settings = self.checker.settings
            paths = (str(shipped("templates")), *settings.templates, *settings.axiom_files)
            now = stamps.stamp(paths)
            if last is not None and now != last:
                self.forget()
            last = now
            await asyncio.sleep(WATCH_SECONDS)

    async def settled_sheet(
        self, uri: str, within: types.Range | None = None, *, refreshed: bool = False
    ) -> Sheet | None:
        """The file, once it has its answers. An editor that will be `refreshed` waits less."""
        if sheet := self.sheets.get(uri):
            problems = (problem for _, problem in sheet.blocks(within))
            await self.checker.settle(problems, 2 if refreshed else PATIENT_SECONDS)
        return self.sheets.get(uri)

    def refreshes(self, feature: str) -> bool:
        capability = getattr(self.client_capabilities.workspace, feature, None)
        return bool(capability and capability.refresh_support)

    def show(self, message: str, level: types.MessageType = types.MessageType.Info) -> None:
        self.window_show_message(types.ShowMessageParams(level, message))

    def report_server_error(self, error: Exception, source: object) -> None:
        """The response says it already. By default pygls would also show a pop-up."""

    def _want(self, problems: list[Problem | None], old: Sheet | None) -> None:
        before = set(old.problems) if old else set()
        self.checker.want(
            (problem for sheet in self.sheets.values() for problem in sheet.problems if problem),
            (problem for problem in problems if problem and problem not in before),
        )

    def _is_settled(self, sheet: Sheet) -> bool:
        return all(key is None or key in self.checker.answers for key in sheet.problems)

    def _answered(self, problem: Problem, urgent: bool) -> None:
        for uri, sheet in self.sheets.items():
            if problem in sheet.problems:
                self._publish_soon(uri, now=urgent or self._is_settled(sheet))

    def _noticed(self, notice: protocol.Notice) -> None:
        if isinstance(notice, protocol.WarningNotice) and notice.text() not in self._warned:
            self._warned.add(notice.text())
            self.show(notice.text(), types.MessageType.Warning)

    def _publish_soon(self, uri: str, *, now: bool) -> None:
        if now:
            self._publish(uri)
        elif uri not in self._timers:
            loop = asyncio.get_running_loop()
            self._timers[uri] = loop.call_later(PUBLISH_SECONDS, self._publish, uri)

    def _publish(self, uri: str) -> None:
        if timer := self._timers.pop(uri, None):
            timer.cancel()
        sheet = self.sheets[uri]
        found = diagnose(sheet, self.checker.answers)
        if found != self._published.get(uri, []) or self._is_settled(sheet):
            self._published[uri] = found
            self.text_document_publish_diagnostics(
                types.PublishDiagnosticsParams(uri, found, sheet.version)
            )
        if self.refreshes("code_lens"):
            self.workspace_code_lens_refresh(None)
        if self.refreshes("inlay_hint"):
            self.workspace_inlay_hint_refresh(None)
