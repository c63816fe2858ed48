"""Progress on standard error: a bar on a terminal, and now and then a line elsewhere."""

import time
from datetime import timedelta
from typing import Self

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn

from rtetui import terminal

_SECONDS_BETWEEN_LINES = 10


class Meter:
    """Call it with what is being done, and the share that is done where that is known."""

    def __init__(self, *, bar: bool = True) -> None:
        console = Console(stderr=True)
        self._bar = Progress(
            TextColumn("{task.description}", markup=False),
            BarColumn(),
            TaskProgressColumn(),
            TimeRemainingColumn(),
            console=console,
            transient=True,
            redirect_stdout=False,
            refresh_per_second=4,
            disable=not (bar and console.is_interactive),
        )
        self._activity = ""
        self._said_at = self._began_at = self._first_share = 0.0

    def __call__(self, activity: str, share: float | None) -> None:
        now = time.monotonic()
        if activity != self._activity:
            self._activity, self._first_share = activity, share or 0
            self._said_at = self._began_at = now
            for task in self._bar.task_ids:
                self._bar.remove_task(task)
            self._bar.add_task(activity, total=None if share is None else 1)
            if self._bar.disable:
                terminal.note(activity)
        if share is None:
            return
        if not self._bar.disable:
            self._bar.update(self._bar.task_ids[0], completed=share)
        elif now - self._said_at > _SECONDS_BETWEEN_LINES and share > self._first_share:
            self._said_at = now
            left = (now - self._began_at) * (1 - share) / (share - self._first_share)
            terminal.note(f"{activity}: {share:.0%}, {timedelta(seconds=round(left))} to go")

    def __enter__(self) -> Self:
        self._bar.start()
        return self

    def __exit__(self, *_: object) -> None:
        if not self._bar.disable:
            self._bar.stop()
