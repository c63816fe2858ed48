"""`rte batch`: one result for each problem of a file, in order."""

import hashlib
import os
import sys
from argparse import Namespace
from collections import Counter
from contextlib import AbstractContextManager, suppress
from importlib.metadata import version
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from engine.errors import EngineError
from engine.formats import DataFile, open_data
from rtetui import result_rows, terminal
from rtetui.commands import settings
from rtetui.progress import Meter
from rtetui.result_file import open_results
from rtetui.workers import Workers, start_workers, usual_jobs

if TYPE_CHECKING:
    from rtetui.cluster import Cluster


def run(arguments: Namespace) -> int:
    path = Path(arguments.output)
    format = arguments.format or _format_of(path)
    _protect_inputs(arguments)
    tally: Counter[str] = Counter()
    with open_data(arguments.file, arguments.columns) as data:
        total, digest = len(data), _digest(data, arguments, format)
        jobs = min(arguments.jobs or usual_jobs(total), total)
        with (
            _engines(arguments, jobs, data) as workers,
            open_results(path, format, digest, data, overwrite=arguments.overwrite) as output,
            Meter(bar=not output.file.isatty()) as meter,
        ):
            if output.done:
                terminal.note(f"Resuming after {output.done:,} results")
            for example, result in workers.answers(islice(data, output.done, None)):
                output.file.write(result_rows.row(example.problem, result, format))
                output.file.flush()
                tally[result.label or "error"] += 1
                meter(f"Answering {total:,} problems", (output.done + tally.total()) / total)
    counts = [f"{count:,} {label}" for label, count in sorted(tally.items())]
    terminal.note(", ".join(counts + [f"{output.done:,} from before"] * bool(output.done)))
    return 0


def _engines(
    arguments: Namespace, jobs: int, data: DataFile
) -> "AbstractContextManager[Workers | Cluster]":
    if not arguments.scheduler:
        return start_workers(jobs, settings(arguments), data)
    from rtetui.cluster import join_cluster

    return join_cluster(arguments.scheduler, settings(arguments))


def _format_of(path: Path) -> str:
    ending = path.suffix.lower().removeprefix(".")
    if ending in ("xlsx", "xls", "gz", "xml", "rte"):
        raise EngineError("input", f"Results are written as .jsonl, .csv or .tsv, not .{ending}.")
    return ending if ending in ("csv", "tsv") else "jsonl"


def _protect_inputs(arguments: Namespace) -> None:
    source = sys.stdin.fileno() if arguments.file == "-" else arguments.file
    target = sys.stdout.fileno() if arguments.output == "-" else arguments.output
    for read in (source, *arguments.axioms, *arguments.templates):
        with suppress(OSError):
            if os.path.isfile(read) and os.path.samefile(read, target):
                raise EngineError("input", "The output is one of this run's input files.")


def _digest(data: DataFile, arguments: Namespace, format: str) -> str:
    """Of all that decides the results."""
    digest = hashlib.sha256(
        f"{version('rtetui')} {arguments.method} {arguments.network} {format}".encode()
    )
    for example in data:
        digest.update(repr(example.problem).encode())
    models = sorted(Path(arguments.model).glob("*.npz")) if arguments.model else []
    for path in (*arguments.axioms, *arguments.templates, *models):
        digest.update(hashlib.sha256(Path(path).read_bytes()).digest())
    return digest.hexdigest()
