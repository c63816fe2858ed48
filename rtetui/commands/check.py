"""`rte check`: one problem."""

from argparse import Namespace

from engine.errors import EngineError
from engine.results import Problem, Result
from rtetui import terminal
from rtetui.commands import connect, settings
from rtetui.display.verdict import verdict_lines
from server import protocol
from server.wire import RpcError


def run(arguments: Namespace) -> int:
    *premises, hypothesis = arguments.sentences
    problem = Problem(tuple(premises), hypothesis)
    options = settings(arguments, countermodel=True)
    try:
        if not premises:
            raise EngineError("input", "Give a premise, then the hypothesis, each in quotes.")
        with connect(arguments) as client:
            if arguments.export:
                opened = client.open(problem, options)
                request = protocol.ExportParams(opened.proof, arguments.export)
                terminal.write(client.call(protocol.EXPORT, request))
                return 0
            result = client.check(problem, options)
    except (EngineError, RpcError) as error:
        result = Result(method=options.method, error=error.failure)
    if arguments.json:
        terminal.show_json(result)
    elif not result.error:
        terminal.show(verdict_lines(result), result.label)
    return terminal.fail(result.error) if result.error else 0
