"""Trains a method's models from labelled or scored problems."""

import hashlib
import sqlite3
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from functools import cache, partial
from multiprocessing import get_context
from pathlib import Path

import msgspec

from engine.core import Engine
from engine.errors import EngineError
from engine.formats import Example
from engine.learning import store
from engine.learning.cases import Case, Observation
from engine.methods import method_named
from engine.methods.learned import LearnedMethod
from engine.resources import cache_folder, default_network, network_folder, vectors_folder
from engine.resources.store import Report
from engine.results import Failure, Options, Problem
from engine.semantics.templates import template_files

FEWEST = 20
"""Examples that a model can be trained on."""
_FATAL = ("method", "axiom", "template", "resource")

Seen = tuple[str, Observation] | Failure
"""A problem's language, and what the method notes of it."""


def learner(name: str) -> LearnedMethod:
    method = method_named(name)
    if not isinstance(method, LearnedMethod):
        raise EngineError("method", f"The method {name} has nothing to learn.")
    return method


@cache
def _engine() -> Engine:
    return Engine()


def _observe(options: Options, problem: Problem) -> bytes:
    seen: Seen
    try:
        inquiry = _engine().inquiry(problem, options)
        observation = learner(options.method).study(inquiry).observation
        numbers = {name: float(value) for name, value in observation.features.items()}
        seen = inquiry.language, msgspec.structs.replace(observation, features=numbers)
    except EngineError as error:
        seen = error.failure
    return msgspec.msgpack.encode(seen)


def _circumstances(options: Options) -> bytes:
    """A digest of all that features depend on, besides the problem."""
    files = [*sorted(Path(__file__).parent.rglob("*.py")), *template_files(options.templates)]
    digest = hashlib.sha256(msgspec.json.encode(options))
    for file in files:
        digest.update(file.read_bytes())
    networks = [options.network or default_network(), default_network("ja")]
    for folder in (vectors_folder(), *map(network_folder, networks)):
        digest.update(str(folder.exists() and folder.stat().st_mtime_ns).encode())
    return digest.digest()


def observe(
    problems: Sequence[Problem], options: Options, jobs: int, report: Report
) -> Iterator[Seen]:
    """In order. What was observed before, under the same circumstances, comes from the cache."""
    salt = _circumstances(options)
    texts = (msgspec.json.encode((one.premises, one.hypothesis, one.axioms)) for one in problems)
    keys = [hashlib.sha256(salt + text).digest() for text in texts]
    cache_folder().mkdir(parents=True, exist_ok=True)
    with closing(
        sqlite3.connect(cache_folder() / "features.sqlite", 60, isolation_level=None)
    ) as cached:
        cached.execute("PRAGMA synchronous = OFF")
        cached.execute("CREATE TABLE IF NOT EXISTS seen (key BLOB PRIMARY KEY, value BLOB)")
        known = {key for (key,) in cached.execute("SELECT key FROM seen")}
        new = {key: one for key, one in zip(keys, problems, strict=True) if key not in known}
        pool = ProcessPoolExecutor(jobs, get_context("spawn"))
        try:
            values = pool.map(partial(_observe, options), new.values(), chunksize=16)
            for done, (key, value) in enumerate(zip(new, values, strict=True), 1):
                seen = msgspec.msgpack.decode(value, type=Seen)
                if isinstance(seen, Failure) and seen.kind in _FATAL:
                    raise EngineError(seen.kind, seen.message)
                cached.execute("INSERT OR REPLACE INTO seen VALUES (?, ?)", (key, value))
                report(f"Reading {len(new):,} problems", done / len(new))
        finally:
            pool.shutdown(cancel_futures=True)
        for key in keys:
            [value] = cached.execute("SELECT value FROM seen WHERE key = ?", (key,)).fetchone()
            yield msgspec.msgpack.decode(value, type=Seen)


def on_our_scale(examples: Sequence[Example]) -> list[float | None]:
    """One file's scores. Unless all lie from 1 to 5, the lowest becomes 1 and the highest 5."""
    scores = [example.problem.score for example in examples]
    given = [score for score in scores if score is not None]
    low, high = min(given, default=1), max(given, default=5)
    if (low >= 1 and high <= 5) or low == high:
        return scores
    return [None if score is None else 1 + 4 * (score - low) / (high - low) for score in scores]


def cases_of(
    files: Sequence[Sequence[Example]], options: Options, jobs: int, report: Report
) -> tuple[dict[str, list[Case]], list[Failure]]:
    """For each language; and why the other problems were left out."""
    pairs = [
        (example, score)
        for file in files
        for example, score in zip(file, on_our_scale(file), strict=True)
        if example.problem.label or score is not None
    ]
    cases: dict[str, list[Case]] = {}
    failures = []
    observed = observe([example.problem for example, _ in pairs], options, jobs, report)
    for (example, score), seen in zip(pairs, observed, strict=True):
        if isinstance(seen, Failure):
            failures.append(seen)
        else:
            case = Case(seen[1], example.problem.label, example.binary, score)
            cases.setdefault(seen[0], []).append(case)
    return cases, failures


def train(
    cases: dict[str, list[Case]], options: Options, folder: Path, report: Report
) -> list[Path]:
    """Writes nothing until every model is learned. Returns the files."""
    method, models = learner(options.method), {}
    for language, some in cases.items():
        name = method.model_name(language, options)
        labelled = [case for case in some if case.label]
        scored = [case for case in some if case.score is not None and method.scorer]
        if len(labelled) >= FEWEST and len({case.label for case in labelled}) > 1:
            report(f"Learning labels from {len(labelled):,} problems", None)
            models[store.model_file(folder, name, "label")] = method.learn_labels(labelled)
        if len(scored) >= FEWEST:
            report(f"Learning scores from {len(scored):,} problems", None)
            models[store.model_file(folder, name, "score")] = method.learn_scores(scored)
    if not models:
        message = f"Training needs {FEWEST} problems with scores, or with labels of two kinds."
        raise EngineError("input", message)
    for path, arrays in models.items():
        store.save(path, arrays)
    return list(models)
