"""`rte verify`: claims against a folder of documents."""

from argparse import Namespace

from msgspec.structs import asdict

from engine.errors import EngineError
from engine.wording import FINDINGS
from rtetui import terminal
from rtetui.commands import connect, settings
from rtetui.display.verdict import verdict_lines
from server import protocol


def run(arguments: Namespace) -> int:
    arguments.sentences = claims = _claims(arguments)
    status = 0
    with connect(arguments) as client:
        for claim in claims:
            request = protocol.Claim(
                claim=claim, corpus=arguments.corpus, **asdict(settings(arguments))
            )
            result = client.call(protocol.VERIFY, request)
            if arguments.json:
                terminal.show_json(asdict(result) | {"claim": claim})
            elif result.label:
                lines = verdict_lines(result, FINDINGS[result.label])
                terminal.show([claim, *lines, ""] if arguments.claims else lines)
            if result.error:
                status = max(status, terminal.fail(result.error))
    return status


def _claims(arguments: Namespace) -> list[str]:
    if (arguments.claim is None) == (arguments.claims is None):
        raise EngineError("input", "Give either a claim or --claims FILE.")
    if arguments.claims is None:
        return [arguments.claim]
    from pathlib import Path

    from engine.formats.text import open_lines

    with open_lines(Path(arguments.claims)) as lines:
        return [line.strip() for line in lines if line.strip() and not line.startswith("#")]
