"""`rte eval`: the answers for a file, scored against its labels."""

from argparse import Namespace
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from engine.errors import EngineError
from engine.formats import DataFile, Example, open_data
from engine.learning.metrics import evaluate
from engine.results import Result
from rtetui import terminal
from rtetui.commands import settings
from rtetui.display.html_report import html_report
from rtetui.display.report import ablation_lines, report_lines
from rtetui.progress import Meter
from rtetui.workers import start_workers, usual_jobs


def run(arguments: Namespace) -> int:
    with open_data(arguments.file, arguments.columns, arguments.labels) as data:
        _inspect(data)
        if arguments.ablate:
            return _ablate(data, arguments)
        if arguments.html and not arguments.html.lower().endswith((".html", ".htm")):
            raise EngineError("input", "The name of the report ends in .html")
        scores: Counter[tuple[float, float]] = Counter()
        report = evaluate(_answers(data, arguments, scores))
    if arguments.json:
        terminal.show_json(report)
    else:
        terminal.show(report_lines(report))
    if arguments.html:
        page = html_report(
            f"{arguments.method} on {data.source.name}", report, report_lines(report), scores
        )
        Path(arguments.html).write_text(page, encoding="utf-8")
    if not data.is_suite:
        return 0
    for miss in report.misses:
        message = f"problem {miss.id}: expected {miss.expected}, got {miss.answer}"
        terminal.note(data.source.locate(message, None))
    return 1 if report.misses else 0


def _inspect(data: DataFile) -> None:
    """Figures over part of a file would mislead, so a flaw anywhere stops the run first."""
    numbers: dict[str, str] = {}
    scorable = False
    for example in data:
        if flaw := example.flaw or example.gold_flaw:
            raise EngineError("input", flaw)
        problem = example.problem
        scorable = scorable or problem.label is not None or problem.score is not None
        if problem.label and example.written_label.isdecimal():
            numbers[example.written_label] = problem.label
    if not scorable:
        raise data.source.error(
            "it has no labels and no scores. Name their column with --columns label=NAME, "
            "or get the answers alone with `rte batch`."
        )
    if numbers:
        reading = ",".join(f"{number}={label}" for number, label in sorted(numbers.items()))
        terminal.note(f"Reading the labels as --labels {reading}")


def _ablate(data: DataFile, arguments: Namespace) -> int:
    from engine import ablation, training
    from rtetui.commands.train import examples_in, training_options

    method, files = (
        training.learner(arguments.method),
        [examples_in(arguments.ablate, arguments), list(data)],
    )
    options = training_options(arguments, files)
    with Meter() as meter:
        jobs = arguments.jobs or usual_jobs(len(data))
        parts = [training.cases_of([file], options, jobs, meter)[0] for file in files]
        learned, tried = ([case for cases in part.values() for case in cases] for part in parts)
        if len(learned) < training.FEWEST:
            raise EngineError("input", f"Training needs {training.FEWEST} problems.")
        reports = ablation.ablations(method, learned, tried, meter)
    if arguments.json:
        terminal.show_json({name: replace(report, misses=()) for name, report in reports.items()})
    else:
        terminal.show(ablation_lines(reports))
    return 0


def _answers(
    data: DataFile, arguments: Namespace, scores: Counter[tuple[float, float]]
) -> Iterator[tuple[Example, Result]]:
    """Counts each pair of scores, for the plot."""
    total = len(data)
    examples = map(_two_way, data) if arguments.two_way else data
    jobs = min(arguments.jobs or usual_jobs(total), total)
    with start_workers(jobs, settings(arguments), data) as workers, Meter() as meter:
        for done, pair in enumerate(workers.answers(examples), 1):
            meter(f"Answering {total:,} problems", done / total)
            if (gold := pair[0].problem.score) is not None and pair[1].similarity:
                scores[round(gold, 1), round(pair[1].similarity, 1)] += 1
            yield pair


def _two_way(example: Example) -> Example:
    problem = example.problem
    label = "neutral" if problem.label == "contradiction" else problem.label
    return replace(example, problem=replace(problem, label=label), binary=True)
