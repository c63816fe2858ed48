"""A warm `coqtop` with the prelude loaded: the only place where Coq is reached."""

import os
import re
import select
import signal
import subprocess
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from engine.errors import EngineError
from engine.resources import shipped
from engine.resources.coq_programs import MEND, coq_command

PRELUDE = shipped("coq") / "prelude.v"

_START = (
    "Set Silent.",
    f'Load "./{PRELUDE.name}".',
    "Set Printing Width 1000000.",
    "Set Printing Depth 1000000.",
    # Ends a loop even if this process is killed before it can.
    "Set Default Timeout 120.",
)
_START_SECONDS = 60
_PROMPT = re.compile(rb"<prompt>(\S+) < (\d+) \|[^\n]*? < </prompt>")
_MARKUP = re.compile(r"</?infomsg>|<warning>.*?</warning>", re.DOTALL)
_MOST_OUTPUT = 1 << 24
_POLL_SECONDS = 0.05
# Coq's own default is a minor heap of 256 MB, whose pages cost more than its collections save.
_OCAML_HEAP = "s=4M,o=200"


class CoqError(EngineError):
    """Coq gave no answer: it is missing, died, ran out of time or was told to stop."""


@dataclass(frozen=True)
class Reply:
    """What came of one sentence."""

    accepted: bool
    """Whether the state number moved. No message is trusted to say so."""
    state: int
    theorem: str
    """The name of the open proof, or "Coq"."""
    output: str

    @property
    def error(self) -> str:
        """Coq's complaint, without its echo of the sentence."""
        return " ".join(self.output.rpartition("Error:")[2].split())


class _Process:
    """One `coqtop`. It loads the prelude while the caller does something else."""

    def __init__(self) -> None:
        command = coq_command("coqtop")
        if command is None:
            raise CoqError("resource", f"Coq is not installed. {MEND}")
        try:
            self.child = subprocess.Popen(
                [*command, "-q", "-emacs"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                cwd=PRELUDE.parent,
                env={**os.environ, "OCAMLRUNPARAM": _OCAML_HEAP},
                start_new_session=True,
            )
        except OSError as error:
            raise CoqError("resource", f"Coq does not start: {error}. {MEND}") from error
        assert self.child.stdin and self.child.stdout
        self._input, self._output = self.child.stdin.fileno(), self.child.stdout.fileno()
        os.set_blocking(self._input, False)
        self._write(_encode(_START))
        self.state = 0
        self.base: int | None = None

    def await_prelude(self) -> None:
        if self.base is None:
            for reply in self.exchange(b"", len(_START) + 1, _START_SECONDS, None):
                if not reply.accepted:
                    raise CoqError("resource", f"Coq rejects {PRELUDE}: {reply.error}")
            self.base = self.state

    def exchange(
        self, unsent: bytes, prompts: int, seconds: float, cancelled: Callable[[], bool] | None
    ) -> list[Reply]:
        deadline = time.monotonic() + seconds
        replies: list[Reply] = []
        received = b""
        while len(replies) < prompts:
            unsent = self._write(unsent)
            poll = select.poll()
            poll.register(self._output, select.POLLIN)
            if unsent:
                poll.register(self._input, select.POLLOUT)
            if any(pipe == self._output for pipe, _ in poll.poll(_POLL_SECONDS * 1000)):
                chunk = os.read(self._output, 1 << 16)
                if not chunk:
                    last_words = " ".join(received.decode(errors="replace").split())[-300:]
                    raise CoqError("resource", f"Coq stopped. {last_words} {MEND}")
                received = self._take_replies(received + chunk, replies)
            if cancelled and cancelled():
                raise CoqError("cancelled", "Cancelled.")
            if len(received) > _MOST_OUTPUT:
                raise CoqError("limit", "Coq's answer is too long.")
            if len(replies) < prompts and time.monotonic() > deadline:
                raise CoqError("timeout", f"Coq took more than {seconds:g} seconds.")
        if len(replies) > prompts:
            raise CoqError("internal", "Coq read more sentences than were sent.")
        return replies

    def _take_replies(self, received: bytes, replies: list[Reply]) -> bytes:
        position = 0
        for prompt in _PROMPT.finditer(received):
            output = received[position : prompt.start()].decode(errors="replace")
            state = int(prompt[2])
            text = _MARKUP.sub("", output).strip("\n")
            replies.append(Reply(state != self.state, state, prompt[1].decode(), text))
            self.state, position = state, prompt.end()
        return received[position:]

    def _write(self, data: bytes) -> bytes:
        """Returns what the pipe had no room for."""
        try:
            return data[os.write(self._input, data) :] if data else data
        except BlockingIOError:
            return data
        except BrokenPipeError:
            return b""  # the next read reports the death

    def kill(self) -> None:
        with self.child, suppress(ProcessLookupError, PermissionError):
            if self.child.returncode is None:
                os.killpg(self.child.pid, signal.SIGKILL)


def _encode(sentences: Sequence[str]) -> bytes:
    return "".join(f"{sentence}\n" for sentence in sentences).encode()


class CoqSession:
    """Sends sentences to Coq. One thread at a time may use it.

    After a `CoqError` the process is gone, with all that it was told, and the next call gets a
    new one. Coq grows with every sentence, even those rolled back, so after `lifetime` calls
    `reset` moves to a process that was started ahead of time.
    """

    def __init__(self, lifetime: int = 1000) -> None:
        self._lifetime = lifetime
        self._calls = 0
        self._process: _Process | None = None
        self._spare: _Process | None = None
        self._rollback: int | None = None

    @property
    def pid(self) -> int | None:
        """The process's id, while there is a live one."""
        process = self._process
        return process.child.pid if process and process.child.poll() is None else None

    def run(
        self,
        sentences: Sequence[str],
        seconds: float,
        cancelled: Callable[[], bool] | None = None,
    ) -> list[Reply]:
        """One reply for each sentence, in one round trip. Each must be exactly one sentence."""
        try:
            process = self._process = self._process or self._next_process()
            process.await_prelude()
            rollback = (
                [] if self._rollback in (None, process.state) else [f"BackTo {self._rollback}."]
            )
            sent = [*rollback, *sentences]
            replies = process.exchange(_encode(sent), len(sent), seconds, cancelled)
            if rollback and replies[0].state != self._rollback:
                raise CoqError("internal", f"Coq did not roll back: {replies[0].error}")
        except BaseException:
            self._retire()
            raise
        self._rollback = None
        self._calls += 1
        return replies[len(rollback) :]

    def back_to(self, state: int) -> None:
        """Has the next call start from `state`, which an earlier reply gave."""
        self._rollback = state

    def reset(self) -> None:
        """Has the next call start from the prelude alone."""
        if self.pid is None or self._calls >= self._lifetime:
            self._retire()
        elif self._process:
            self._rollback = self._process.base
            if self._spare is None and self._calls >= 0.9 * self._lifetime:
                self._spare = _Process()

    def close(self) -> None:
        self._retire()
        if self._spare:
            self._spare.kill()
            self._spare = None

    def _next_process(self) -> _Process:
        spare, self._spare = self._spare, None
        if spare and spare.child.poll() is None:
            return spare
        if spare:
            spare.kill()
        return _Process()

    def _retire(self) -> None:
        if self._process:
            self._process.kill()
        self._process, self._rollback, self._calls = None, None, 0
