"""What a document about one problem says, before any markup."""

from typing import NamedTuple

from engine.results import Explanation, Proof, Tree
from engine.wording import axiom_origin, basis_text, findings, rule_sign, sentence_names


class Heading(NamedTuple):
    text: str


class Entry(NamedTuple):
    term: str
    lines: tuple[str, ...]


class Entries(NamedTuple):
    entries: tuple[Entry, ...]


class Cell(NamedTuple):
    """A node of a derivation, under the words that it spans."""

    column: int
    width: int
    sign: str
    category: str
    term: str


class Derivation(NamedTuple):
    words: tuple[str, ...]
    rows: tuple[tuple[Cell, ...], ...]


class Outline(NamedTuple):
    title: str
    subtitle: str
    blocks: tuple[Heading | Entries | Derivation, ...]


def outline(explanation: Explanation, proof: Proof | None) -> Outline:
    result = explanation.result
    names = sentence_names(len(result.sentences))
    summary = [
        Entry(name, (sentence.text, sentence.formula))
        for name, sentence in zip(names, result.sentences, strict=False)
    ]
    summary += [Entry(kind, (*filter(None, lines),)) for kind, *lines in findings(result)]
    blocks: list[Heading | Entries | Derivation] = [Entries(tuple(summary))]
    for name, sentence, analysis in zip(
        names, result.sentences, explanation.analyses, strict=False
    ):
        for reading in analysis.readings[sentence.parse : sentence.parse + 1]:
            note = " (joined from fragments)" if reading.fragmentary else ""
            blocks += [Heading(f"Derivation of {name}{note}"), _derivation(reading.tree)]
    if proof:
        kind = "Proof" if proof.proved else "Unfinished proof"
        way = ", from the hypothesis to the premises" if proof.direction == "backward" else ""
        blocks += [Heading(f"{kind} of {proof.target}{way}"), _steps(proof)]
    return Outline((result.label or "no answer").capitalize(), basis_text(result), tuple(blocks))


def _steps(proof: Proof) -> Entries:
    entries = []
    for number, step in enumerate(proof.steps):
        lines = [step.text, *(f"{name}: {proof.formulas[name].text}" for name in step.added)]
        if step.axiom is not None:
            axiom = proof.axioms[step.axiom]
            lines.append(f"axiom: {axiom.display} ({axiom_origin(axiom)})")
        if step.goals and (not number or step.goals[0] not in proof.steps[number - 1].goals[:1]):
            lines.append(f"goal: {proof.formulas[step.goals[0]].text}")
        entries.append(Entry(f"{number}.", tuple(lines)))
    return Entries(tuple(entries))


def _derivation(tree: Tree) -> Derivation:
    words: list[str] = []
    rows: dict[int, list[Cell]] = {}

    def place(node: Tree) -> int:
        column = len(words)
        if not node.children:
            words.append(node.surf or "")
        row = max(map(place, node.children), default=-1) + 1
        cell = Cell(column, len(words) - column, rule_sign(node.rule), node.category, node.term)
        rows.setdefault(row, []).append(cell)
        return row

    place(tree)
    return Derivation(tuple(words), tuple(tuple(rows[row]) for row in sorted(rows)))
