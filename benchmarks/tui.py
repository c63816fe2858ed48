"""Times the real `rte` process through a pseudo-terminal, as a user would see it.

    python benchmarks/tui.py

A time runs from the start of the process, or from a key, to the end of the frame that shows the
result. The daemon is warm. Exits with 1 if a median misses its target.
"""

import fcntl
import os
import pty
import re
import select
import statistics
import struct
import subprocess
import sys
import termios
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import psutil
from common import RTE, made_up, own_daemon, written

STARTS, ROUNDS, PROBLEMS = 7, 5, 10_000
LEFT, RIGHT, DOWN, PAGE_DOWN = "\x1b[D", "\x1b[C", "\x1b[B", "\x1b[6~"
PAIR = ("A tall woman is giving a red ball to a puppy.", "A woman is giving a ball to a dog.")

# A terminal that admits to synchronised output is told where each frame ends.
ASK_FOR_FRAMES, ALLOW_FRAMES, FRAME_END = b"\x1b[?2026$p", b"\x1b[?2026;2$y", b"\x1b[?2026l"
ESCAPES = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]")

Timing = tuple[float, float]
"""Seconds by the clock, and seconds of the TUI's own CPU time."""


class Terminal:
    def __init__(self, size: tuple[int, int], *arguments: str) -> None:
        self._fd, their_end = pty.openpty()
        fcntl.ioctl(self._fd, termios.TIOCSWINSZ, struct.pack("4H", size[1], size[0], 0, 0))
        self._since = time.perf_counter(), 0.0
        self.process = subprocess.Popen(
            [RTE, *arguments], stdin=their_end, stdout=their_end, stderr=their_end
        )
        os.close(their_end)

    def _cpu(self) -> float:
        return sum(psutil.Process(self.process.pid).cpu_times()[:2])

    def press(self, keys: str) -> None:
        cpu = self._cpu()
        self._since = time.perf_counter(), cpu
        os.write(self._fd, keys.encode())

    def wait_for(self, pattern: str, whole_frame: bool = True) -> Timing:
        output = b""
        while not (
            (output.endswith(FRAME_END) or not whole_frame)
            and re.search(pattern, ESCAPES.sub("", output.decode(errors="ignore")))
        ):
            if not select.select([self._fd], [], [], 60)[0]:
                raise TimeoutError(f"the screen never showed {pattern!r}")
            output += (chunk := os.read(self._fd, 1 << 20))
            if ASK_FOR_FRAMES in chunk:
                os.write(self._fd, ALLOW_FRAMES)
        return time.perf_counter() - self._since[0], self._cpu() - self._since[1]

    def settle(self, quiet: float) -> None:
        while select.select([self._fd], [], [], quiet)[0]:
            os.read(self._fd, 1 << 20)

    def close(self) -> None:
        self.process.kill()
        self.process.wait()
        os.close(self._fd)


@contextmanager
def terminal(size: tuple[int, int], *arguments: str) -> Iterator[Terminal]:
    opened = Terminal(size, *arguments)
    try:
        yield opened
    finally:
        opened.close()


def starts(size: tuple[int, int], pattern: str, *arguments: str) -> Iterator[Timing]:
    for _ in range(STARTS):
        with terminal(size, *arguments) as screen:
            yield screen.wait_for(pattern, whole_frame=False)


def steps(size: tuple[int, int], path: Path) -> Iterator[Timing]:
    with terminal(size, str(path)) as screen:
        screen.wait_for(r"step +0/", whole_frame=False)
        screen.settle(1)
        for _ in range(ROUNDS):
            for key, numbers in ((RIGHT, range(1, 11)), (LEFT, range(9, -1, -1))):
                for number in numbers:
                    screen.press(key)
                    yield screen.wait_for(rf"step +{number}/")
                    screen.settle(0.15)


def scrolls(size: tuple[int, int], path: Path, key: str) -> Iterator[Timing]:
    """While the whole file is being answered, with the cursor on the list's last line."""
    with terminal(size, str(path)) as screen:
        screen.wait_for("running", whole_frame=False)
        screen.press(PAGE_DOWN * 20)
        screen.settle(0.1)
        row = 20 * (size[1] - 13) + 1
        for _ in range(10 * ROUNDS):
            row += 1 if key == DOWN else size[1] - 13
            screen.press(key)
            yield screen.wait_for(rf"▌. {row} ")
            time.sleep(0.05)


def report(name: str, timings: Iterator[Timing], target_ms: float) -> bool:
    clock, cpu = zip(*timings, strict=True)
    median, tail = statistics.median(clock), statistics.quantiles(clock, n=20, method="inclusive")
    met = 1000 * median <= target_ms
    figures = "".join(f"{1000 * value:9.1f}" for value in (median, tail[-1], statistics.mean(cpu)))
    print(f"{name:42}{figures}{target_ms:9.0f}  {'met' if met else 'MISSED'}", flush=True)
    return met


def main() -> int:
    with own_daemon() as folder:
        os.environ |= {"TERM": "xterm-256color", "COLORTERM": "truecolor"}
        proof, data_set = folder / "one.rte", folder / "many.jsonl"
        proof.write_text("P: {}\nH: {}\n".format(*PAIR), encoding="utf-8")
        written(data_set, made_up(PROBLEMS))
        subprocess.run([RTE, "check", *PAIR], check=True, stdout=subprocess.DEVNULL)
        small, medium, large = (80, 24), (120, 40), (200, 60)
        measures = [
            ("first paint, 120x40", starts(medium, "Type a premise"), 500),
            ("step, 80x24", steps(small, proof), 30),
            ("step, 120x40", steps(medium, proof), 30),
            ("step, 200x60", steps(large, proof), 30),
            (
                "start and list 10,000 problems, 120x40",
                starts(medium, "all 10,000", str(data_set)),
                1000,
            ),
            ("scroll them by a line, 120x40", scrolls(medium, data_set, DOWN), 33),
            ("scroll them by a page, 120x40", scrolls(medium, data_set, PAGE_DOWN), 33),
        ]
        print(f"{'ms':42}{'median':>9}{'95%':>9}{'mean CPU':>9}{'target':>9}")
        missed = [measure for measure in measures if not report(*measure)]
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
