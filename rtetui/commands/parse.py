"""`rte parse`: one sentence's derivations and logical forms."""

import shutil
import sys
from argparse import Namespace

from msgspec.structs import replace

from engine.results import Failure, Options, Reading
from rtetui import terminal
from rtetui.commands import connect
from rtetui.display.derivation import draw, indent


def run(arguments: Namespace) -> int:
    with connect(arguments) as client:
        analysis = client.parse(arguments.sentence, Options(templates=tuple(arguments.templates)))
    if arguments.format == "json":
        terminal.show_json(replace(analysis, readings=analysis.readings[: arguments.best]))
    elif arguments.format == "jigg" and analysis.readings:
        from engine.export.jigg import jigg_xml

        terminal.write(
            jigg_xml(replace(analysis, readings=analysis.readings[: arguments.best or 1]))
        )
    else:
        for number, reading in enumerate(analysis.readings[: arguments.best or 1], 1):
            terminal.show(_lines(reading, number, arguments))
    if analysis.error:
        return terminal.fail(analysis.error)
    if not any(reading.formula for reading in analysis.readings):
        return terminal.fail(Failure("parse", "No reading has a logical form."))
    return 0


def _lines(reading: Reading, number: int, arguments: Namespace) -> list[str]:
    if arguments.format == "formula":
        return [reading.typed_formula or f"# {reading.problem}"]
    if arguments.format == "boxes":
        return [reading.boxes or f"No logical form: {reading.problem}"]
    drawing = draw(reading.tree, arguments.terms)
    too_wide = sys.stdout.isatty() and drawing.boxes[-1].width > shutil.get_terminal_size().columns
    as_tree = arguments.format == "tree" or (not arguments.format and too_wide)
    lines = [*(indent(reading.tree, arguments.terms) if as_tree else drawing.lines), ""]
    if reading.fragmentary:
        lines.append("No parse spans the sentence, so this one is joined from fragments.")
    lines.append(reading.formula or f"No logical form: {reading.problem}")
    if arguments.best:
        return [f"Reading {number}   {reading.parser}, score {reading.score:.2f}", "", *lines, ""]
    return lines
