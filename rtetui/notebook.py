"""A result as a fragment of HTML that takes its colours from the notebook."""

from collections.abc import Iterable
from html import escape

from rtetui.shared import results, wording

# MathJax would read a pair of dollar signs in a sentence as a formula.
_PLAIN = "tex2jax_ignore mathjax_ignore"


def to_html(result: results.Result) -> str:
    if result.error:
        body = f"<p><b>No answer</b> ({escape(result.error.kind)}): {escape(result.error.message)}"
        return f'<div class="{_PLAIN}">{body}</p></div>'
    similarity = "" if result.similarity is None else f", similarity {result.similarity:.1f} / 5"
    verdict = f"<b>{str(result.label).upper()}</b> {escape(wording.basis_text(result))}"
    names = wording.sentence_names(len(result.sentences))
    sentences = ((n, s.text, s.formula) for n, s in zip(names, result.sentences, strict=False))
    parts = [
        f"<p>{verdict}{similarity}</p>",
        _table(("", "Sentence", "Logical form"), sentences),
        _table((), wording.findings(result)),
        _proof(result.proof) if result.proof else "",
    ]
    return f'<div class="{_PLAIN}">{"".join(parts)}</div>'


def _proof(proof: results.Proof) -> str:
    steps = (
        (str(number), step.text, proof.formulas[step.goals[0]].text if step.goals else "∎")
        for number, step in enumerate(proof.steps)
    )
    title = f"{'Proof' if proof.proved else 'Unfinished proof'} of {proof.target}"
    table = _table(("Step", "Rule", "Next goal"), steps)
    return f"<details{' open' if proof.proved else ''}><summary>{title}</summary>{table}</details>"


def _table(header: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> str:
    def row(tag: str, cells: tuple[str, ...]) -> str:
        inside = "".join(f'<{tag} style="text-align:left">{escape(c)}</{tag}>' for c in cells)
        return f"<tr>{inside}</tr>"

    body = "".join(row("td", cells) for cells in rows)
    return f"<table>{row('th', header)}{body}</table>" if body else ""
