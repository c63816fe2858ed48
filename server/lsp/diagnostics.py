"""Mistakes, bad axioms, failed parses, and expectations that don't hold."""

from collections.abc import Iterator, Mapping

from lsprotocol import types

from engine.formats import rte
from engine.results import Problem
from server.lsp.checker import Answer
from server.lsp.sheet import Sheet, axiom_failure

ERROR, WARNING = types.DiagnosticSeverity.Error, types.DiagnosticSeverity.Warning


def diagnose(sheet: Sheet, answers: Mapping[Problem, Answer]) -> list[types.Diagnostic]:
    document = sheet.document
    found = [_at(sheet.range(m.line), ERROR, "syntax", m.message) for m in document.mistakes]
    for entry in document.entries():
        if entry.key == "axiom" and entry.text and (failure := axiom_failure(entry.text)):
            found.append(_at(sheet.range_in(entry, failure.span), ERROR, "axiom", failure.message))
    for block, problem in sheet.blocks():
        if problem and (answer := answers.get(problem)):
            found += _about_answer(sheet, block, problem, answer)
    return found


def _about_answer(
    sheet: Sheet, block: rte.Block, problem: Problem, answer: Answer
) -> Iterator[types.Diagnostic]:
    result = answer.result
    if failure := result.error:
        span = None if failure.kind in ("axiom", "template") else failure.span
        entry = block.sentences[span.sentence if span else -1]
        yield _at(sheet.range_in(entry, span), ERROR, failure.kind, failure.message)
        return
    for number, sentence in enumerate(result.sentences):
        if sentence.fragmentary:
            message = "This sentence has no whole parse, so it was read in pieces."
            yield _at(sheet.range_in(block.sentences[number]), WARNING, "parse", message)
    if problem.label in (None, result.label):
        return
    message = f"Expected {problem.label}, but the answer is {result.label} ({result.basis})."
    proof = answer.proof if answer.proof and answer.proof.target == problem.label else None
    if proof and proof.open_goals:
        message += " Still to prove: " + "; ".join(proof.open_goals)
    yield _at(sheet.range_in(block.having("expect")[0]), ERROR, "expect", message)
    for span in proof.unsupported if proof else ():
        entry = block.sentences[span.sentence]
        message = f"The proof of {problem.label} stops at “{entry.text[span.start : span.end]}”."
        yield _at(sheet.range_in(entry, span), WARNING, "unproved", message)


def _at(
    where: types.Range, severity: types.DiagnosticSeverity, code: str, message: str
) -> types.Diagnostic:
    return types.Diagnostic(
        range=where, message=message, severity=severity, code=code, source="rte"
    )
