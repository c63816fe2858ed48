"""What the benchmarks share: data, clocks, a daemon of their own, and one way to print."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice, product
from pathlib import Path
from typing import TypeVar

import msgspec

from engine.formats import read_examples
from engine.results import Problem

T = TypeVar("T")

RTE = str(Path(sys.executable).with_name("rte"))
DATA = Path(os.environ.get("RTE_DATA", "../shared/data"))
SHORT, LONG = "sick/SICK_test_annotated.txt", "rte/rte3_test.xml"


def sample(name: str, count: int) -> list[Problem]:
    """Spread evenly over the file, so that few share a sentence."""
    problems = [example.problem for example in read_examples(DATA / name)]
    return problems[:: max(1, len(problems) // count)][:count]


def made_up(count: int) -> Iterator[Problem]:
    """Distinct pairs, up to 180,000, whose labels follow from how they are made."""
    who = "man woman boy girl teacher farmer sailor dancer cook child".split()  # noqa: SIM905
    does = ["holding", "painting", "washing", "carrying", "pushing", "selling"]
    what = ["box", "chair", "boat", "bicycle", "table", "ball", "basket", "drum", "lamp", "kite"]
    where = ["park", "kitchen", "street", "garden", "shop"]
    kinds = ["red", "old", "heavy", "wet", "broken"]
    places = ["in", "near", "behind", "outside"]

    def pairs() -> Iterator[Problem]:
        for a, b, c, d, kind, place in product(who, does, what, where, kinds, places):
            premises = (f"A {a} is {b} a {kind} {c} {place} the {d}.",)
            yield Problem(premises, f"A {a} is {b} a {c}.", label="entailment")
            yield Problem(premises, f"No {a} is {b} a {c}.", label="contradiction")
            yield Problem(premises, f"A goat is {b} a {c}.", label="neutral")

    return islice(pairs(), count)


def timed(call: Callable[[T], object], inputs: Iterable[T]) -> list[float]:
    """Milliseconds by the clock, for each input."""
    times = []
    for one in inputs:
        start = time.perf_counter()
        call(one)
        times.append(1000 * (time.perf_counter() - start))
    return times


def show(name: str, times: Sequence[float]) -> float:
    median = statistics.median(times)
    figures = f"median {median:8.2f}   mean {statistics.mean(times):8.2f}   most {max(times):8.1f}"
    print(f"{name:50}{figures} ms", flush=True)
    return median


def rte(*arguments: object) -> bytes:
    return subprocess.run([RTE, *map(str, arguments)], check=True, capture_output=True).stdout


@contextmanager
def own_daemon() -> Iterator[Path]:
    """Yields a scratch folder. The user's daemon is left alone."""
    with tempfile.TemporaryDirectory(dir="/tmp") as name:
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed package is compiled.
        os.environ["RTE_SOCKET"] = str(Path(name) / "rte.sock")
        try:
            yield Path(name)
        finally:
            rte("daemon", "stop")


def written(path: Path, problems: Iterable[Problem]) -> Path:
    path.write_bytes(msgspec.json.Encoder().encode_lines(problems))
    return path
