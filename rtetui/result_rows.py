"""A result as one line of JSON Lines, CSV or TSV."""

import csv
import io
from typing import Any

import msgspec

from engine.results import Problem, Result

_SEPARATORS = {"csv": ",", "tsv": "\t"}
_COLUMNS = (
    "id premises hypothesis label basis confidence similarity certified axioms open_goals error"
)


class _Named(msgspec.Struct):
    id: str | None


def header(format: str) -> bytes:
    return _cells(_COLUMNS.split(), format) if format in _SEPARATORS else b""


def row(problem: Problem, result: Result, format: str) -> bytes:
    if format not in _SEPARATORS:
        return msgspec.json.encode(result) + b"\n"
    proof = result.proof
    cells = [
        result.id,
        " ".join(problem.premises),
        problem.hypothesis,
        result.label,
        result.basis,
        result.confidence,
        result.similarity,
        str(bool(proof and proof.certified)).lower(),
        proof and "; ".join(axiom.formula for axiom in proof.axioms),
        proof and "; ".join(proof.open_goals),
        result.error and f"{result.error.kind}: {result.error.message}",
    ]
    return _cells(cells, format)


def answers(line: bytes, problem: Problem, format: str) -> bool:
    """Whether `line` is a whole row with the id of `problem`."""
    try:
        if format in _SEPARATORS:
            cells = next(csv.reader([line.decode()], delimiter=_SEPARATORS[format]))
            return cells[:1] == [_as_text(problem.id)]
        return msgspec.json.decode(line, type=_Named).id == problem.id
    except (msgspec.DecodeError, UnicodeError, csv.Error):
        return False


def _cells(values: list[Any], format: str) -> bytes:
    line = io.StringIO()
    writer = csv.writer(line, delimiter=_SEPARATORS[format], lineterminator="\n")
    writer.writerow(map(_as_text, values))
    return line.getvalue().encode(errors="replace")


def _as_text(value: object) -> object:
    """Keeps text on one line, and keeps a spreadsheet from running it as a formula."""
    if not isinstance(value, str):
        return value
    text = " ".join(value.split())
    return f"'{text}" if text.startswith(("=", "+", "-", "@")) else text
