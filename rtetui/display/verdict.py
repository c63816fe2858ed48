"""An answer, with what it rests on."""

from engine.results import Result
from engine.wording import basis_text, findings, sentence_names


def verdict_lines(result: Result, word: str | None = None) -> list[str]:
    """The first line starts with the label, or another word for it, in capitals."""
    headline = [(word or result.label or "error").upper(), basis_text(result)]
    if result.similarity is not None:
        headline.append(f"similarity {result.similarity:.1f} / 5")
    names = sentence_names(len(result.sentences))
    formulas = [
        (name, sentence.formula, "joined from fragments" if sentence.fragmentary else "")
        for name, sentence in zip(names, result.sentences, strict=False)
    ]
    return ["   ".join(headline), *_block(formulas), *_block(findings(result))]


def _block(rows: list[tuple[str, str, str]]) -> list[str]:
    width = max((len(name) for name, _, _ in rows), default=0)
    lines = [f"  {name:<{width}}  {text}    {remark}".rstrip() for name, text, remark in rows]
    return ["", *lines] if lines else []
