"""`rte train`: a model of one's own."""

from argparse import Namespace
from collections import Counter
from pathlib import Path

from engine import training
from engine.errors import EngineError
from engine.formats import Example, open_data
from engine.results import Options
from rtetui import terminal
from rtetui.first_run import prepare
from rtetui.progress import Meter
from rtetui.workers import usual_jobs
from server.user_files import load_axioms


def run(arguments: Namespace) -> int:
    folder, method = Path(arguments.output), arguments.method
    training.learner(method)
    if folder.exists() and not folder.is_dir():
        raise EngineError("input", f"{folder} is not a folder.")
    if any(folder.glob(f"{method}.*.npz")) and not arguments.overwrite:
        raise EngineError("input", f"{folder} has a model for {method}. --overwrite replaces it.")
    files = [examples_in(path, arguments) for path in arguments.files]
    options = training_options(arguments, files)
    jobs = arguments.jobs or usual_jobs(sum(map(len, files)))
    with Meter() as meter:
        cases, failures = training.cases_of(files, options, jobs, meter)
        written = training.train(cases, options, folder, meter)
    for kind, count in Counter(failure.kind for failure in failures).items():
        first = next(failure for failure in failures if failure.kind == kind)
        terminal.note(f"Left out {count:,} ({kind}), such as: {first.message}")
    terminal.show([str(path) for path in written])
    terminal.note(f"Use it with --method {method} --model {folder}")
    return 0


def examples_in(path: str, arguments: Namespace) -> list[Example]:
    with open_data(path, arguments.columns, arguments.labels) as data:
        examples = list(data)
    for example in examples:
        if flaw := example.flaw or example.gold_flaw:
            raise EngineError("input", flaw)
    return examples


def training_options(arguments: Namespace, files: list[list[Example]]) -> Options:
    """Also fetches what they need."""
    options = Options(
        arguments.method,
        load_axioms(tuple(arguments.axioms)),
        templates=tuple(arguments.templates),
        network=arguments.network,
    )
    prepare(arguments.network, (example.problem.hypothesis for file in files for example in file))
    return options
