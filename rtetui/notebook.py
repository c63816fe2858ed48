"""A result as a fragment of HTML that takes its colours from the notebook."""

from collections.abc import Iterable
from html import escape

from rtetui.display.verdict import basis_text
from rtetui.shared import results

# MathJax would read a pair of dollar signs in a sentence as a formula.
_PLAIN = "tex2jax_ignore mathjax_ignore"


def to_html(result: results.Result) -> str:
    if result.error:
        body = f"<p><b>No answer</b> ({escape(result.error.kind)}): {escape(result.error.message)}"
        return f'<div class="{_PLAIN}">{body}</p></div>'
    similarity = "" if result.similarity is None else f", similarity {result.similarity:.1f} / 5"
    last = len(result.sentences) - 1
    parts = [
        f"<p><b>{str(result.label).upper()}</b> {escape(basis_text(result))}{similarity}</p>",
        _table(
            ("", "Sentence", "Logical form"),
            (
                ("H" if number == last else "P", sentence.text, sentence.formula)
                for number, sentence in enumerate(result.sentences)
            ),
        ),
        _proof(result.proof) if result.proof else "",
        _table(("Situation",), ((situation.description,) for situation in result.situations)),
    ]
    return f'<div class="{_PLAIN}">{"".join(parts)}</div>'


def _proof(proof: results.Proof) -> str:
    steps = (
        (str(number), step.text, proof.formulas[step.goals[0]].text if step.goals else "∎")
        for number, step in enumerate(proof.steps)
    )
    axioms = (
        (axiom.display, axiom.source, f"{axiom.score:.2f}", "trusted" if axiom.trusted else "guess")
        for axiom in proof.axioms
    )
    title = f"{'Proof' if proof.proved else 'Unfinished proof'} of {proof.target}"
    return (
        _table(("Axiom", "Source", "Score", ""), axioms)
        + _table(("Open goal",), ((goal,) for goal in proof.open_goals))
        + f"<details{' open' if proof.proved else ''}><summary>{title}</summary>"
        + _table(("Step", "Rule", "Next goal"), steps)
        + "</details>"
    )


def _table(header: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> str:
    def row(tag: str, cells: tuple[str, ...]) -> str:
        inside = "".join(f'<{tag} style="text-align:left">{escape(c)}</{tag}>' for c in cells)
        return f"<tr>{inside}</tr>"

    body = "".join(row("td", cells) for cells in rows)
    return f"<table>{row('th', header)}{body}</table>" if body else ""
