"""The application: it opens and saves files, and owns the connection to the daemon."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import Any

from textual import work
from textual.app import App, SystemCommand
from textual.binding import Binding
from textual.screen import Screen

from engine.errors import EngineError
from engine.results import Failure, Options
from rtetui.async_client import AsyncClient
from rtetui.tui import keys, themes
from rtetui.tui.screens.choice import Choice
from rtetui.tui.screens.help import Help
from rtetui.tui.screens.prompt import Prompt
from rtetui.tui.screens.workbench import Workbench
from rtetui.tui.session import Session
from rtetui.tui.widgets.title_bar import TitleBar
from rtetui.tui.workbook import Entry, Workbook
from server import protocol
from server.wire import RpcError

_GENERAL = (
    Binding("question_mark,f1", "help", "Help", tooltip="Show the keys"),
    Binding("ctrl+s", "save", show=False, tooltip="Save to the problem file"),
    Binding("ctrl+o", "open", show=False, tooltip="Open a problem file or a data set"),
    Binding("ctrl+t", "switch_theme", show=False, tooltip="Switch between light and dark"),
    Binding("q", "quit", show=False, tooltip="Quit"),
)


class Stepper(App[Failure]):
    """Ends with a `Failure` if the file that it was started on cannot be read."""

    TITLE = "rte"
    CSS_PATH = ["styles/inks.tcss", "styles/workbench.tcss", "styles/screens.tcss"]
    BINDINGS = [
        *_GENERAL,
        Binding("ctrl+q", "quit", show=False, priority=True),
        Binding("ctrl+p", "command_palette", "Commands", priority=True),
    ]

    def __init__(self, path: Path | None, options: Options, *, daemon: bool = True) -> None:
        super().__init__()
        self._path = path
        client = AsyncClient(daemon=daemon, on_connection=self._connection_changed)
        book = Workbook(path.name, []) if path else Workbook.of_examples()
        self.session = Session(self, client, options, book)
        self.workbench = Workbench(self.session, loading=path is not None)
        self.register_theme(themes.DARK)
        self.register_theme(themes.LIGHT)
        self.theme = themes.DARK.name

    def get_default_screen(self) -> Screen[None]:
        return self.workbench

    def on_mount(self) -> None:
        self._start()

    @work
    async def _start(self) -> None:
        try:
            if self._path:
                await self._load(self._path)
            else:
                # So that the daemon is warm by the time that a sentence is typed.
                await self.session.client.call(protocol.STATUS, protocol.Params())
        except RpcError as error:
            if self._path:
                self.exit(error.failure)
            else:
                self.notify(error.failure.message, severity="error", markup=False)

    async def on_unmount(self) -> None:
        await self.session.client.close()

    def _connection_changed(self, connected: bool) -> None:
        self.session.connected = connected
        for screen in self.screen_stack:
            screen.query(TitleBar).refresh()

    def get_system_commands(self, screen: Screen[Any]) -> Iterable[SystemCommand]:
        topics = keys.TOPICS.values() if screen is self.workbench else ()
        for namespace, bindings in (*((screen, topic) for topic in topics), (self, _GENERAL)):
            for binding in bindings:
                key = self.get_key_display(binding.with_key(binding.key.split(",")[0]))
                run = partial(self.run_action, binding.action, namespace)
                yield SystemCommand(binding.tooltip, f"Key: {key}", run)
        yield SystemCommand("Choose a theme", "From all the themes there are", self.search_themes)

    def action_help(self) -> None:
        self.push_screen(Help(_GENERAL))

    def action_switch_theme(self) -> None:
        self.theme = (themes.LIGHT if self.current_theme.dark else themes.DARK).name

    async def action_quit(self) -> None:
        while self.screen.is_modal:
            await self.screen.dismiss()
        self._quit()

    @work(exclusive=True, group="file")
    async def _quit(self) -> None:
        if await self._may_leave("quit"):
            self.exit()

    @work(exclusive=True, group="file")
    async def action_open(self) -> None:
        async def load(name: str) -> None:
            await self._load(Path(name).expanduser(), under_dialog=True)

        if await self._may_leave("open another file"):
            text = "The path of a problem file (.rte), or of a data set such as SICK or FraCaS."
            if await self.push_screen_wait(Prompt("Open", text, load)):
                await self._present()

    async def _load(self, path: Path, under_dialog: bool = False) -> None:
        request = protocol.FileParams(str(path.absolute()))
        self.session.book = Workbook.of_file(await self.session.client.call(protocol.LOAD, request))
        if not under_dialog:
            await self._present()

    async def _present(self) -> None:
        while self.screen is not self.workbench:
            await self.pop_screen()
        self.workbench.open_book()

    async def _may_leave(self, purpose: str) -> bool:
        if not (count := len(self.session.book.unsaved)):
            return True
        text = "One problem has" if count == 1 else f"{count} problems have"
        options = {
            "save": f"Save, then {purpose}",
            "discard": f"Discard the changes, and {purpose}",
            "stay": "Go back",
        }
        answer = await self.push_screen_wait(
            Choice("Unsaved work", options, f"{text} unsaved changes.")
        )
        return answer == "discard" or (answer == "save" and await self._save())

    @work(exclusive=True, group="file")
    async def action_save(self) -> None:
        await self._save()

    async def _save(self) -> bool:
        """Whether all the work is now in a file."""
        book, current = self.session.book, self.workbench.entry
        entries = book.unsaved or ([current] if current.slot is None and current.complete else [])
        whole = [entry for entry in entries if entry.complete]
        if whole and not await (self._save_back(whole) if book.file else self._save_as(whole)):
            return False
        if whole and book.file:
            self.notify(f"Saved to {Path(book.file.path).name}", markup=False)
        if len(whole) < len(entries):
            self.notify(
                "A problem needs a premise and a hypothesis to be saved.", severity="warning"
            )
        elif not entries:
            self.notify("There is nothing to save.")
        return len(whole) == len(entries)

    async def _save_back(self, entries: list[Entry]) -> bool:
        try:
            await self.session.book.save(self.session.client, entries)
        except RpcError as error:
            options = {"elsewhere": "Add my edited problems to another file", "stay": "Go back"}
            answer = await self.push_screen_wait(
                Choice("Not saved", options, error.failure.message)
            )
            return answer == "elsewhere" and await self._save_as(entries)
        return True

    async def _save_as(self, entries: list[Entry]) -> bool:
        async def write(name: str) -> None:
            path = Path(name).expanduser().absolute()
            if path.suffix.lower() != ".rte":
                raise EngineError("input", "The name of a problem file ends in .rte")
            await self.session.book.save_to(self.session.client, entries, path)

        subject = "this problem" if len(entries) == 1 else f"these {len(entries)} problems"
        text = f"The file for {subject}. If it exists, it keeps what it has."
        return bool(await self.push_screen_wait(Prompt("Save", text, write, "problems.rte")))
