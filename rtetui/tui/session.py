"""What all screens share: the daemon, the user's options and the open workbook."""

from dataclasses import dataclass
from typing import Any

from textual.app import App
from textual.worker import Worker

from engine.results import Options, Result
from rtetui.async_client import AsyncClient
from rtetui.link import DaemonError
from rtetui.tui.workbook import Entry, Workbook
from server import protocol
from server.wire import RpcError


@dataclass
class Session:
    app: App[Any]
    client: AsyncClient
    options: Options
    book: Workbook
    connected: bool | None = None
    """None until the first connection is made."""
    _worker: Worker[None] | None = None

    def question(self, entry: Entry, **settings: Any) -> protocol.Question:
        rejected = (*self.options.rejected, *(axiom.formula for axiom in entry.rejected))
        return protocol.Question.of(
            entry.problem, self.options, rejected=rejected, parses=entry.parses, **settings
        )

    @property
    def surveying(self) -> bool:
        return bool(self._worker and not (self._worker.is_finished or self._worker.is_cancelled))

    def start_survey(self) -> None:
        """Answers every problem that has no answer yet, giving way to other requests."""
        self._worker = self.app.run_worker(self._survey, group="survey", exclusive=True)

    def stop_survey(self) -> None:
        self.app.workers.cancel_group(self.app, "survey")

    async def _survey(self) -> None:
        book = self.book
        for entry in book.entries:
            if entry.result or not entry.complete:
                continue
            question = self.question(entry, background=True)
            try:
                result = await self.client.call(protocol.CHECK, question)
            except DaemonError as error:
                self.app.notify(error.failure.message, severity="error", markup=False)
                book.revision += 1
                return
            except RpcError as error:
                result = Result(error=error.failure)
            if entry.result is None and question == self.question(entry, background=True):
                book.record(entry, result)
