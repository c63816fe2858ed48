"""Clauses without a verb, as in "Ann went to Rome, and Bob to Paris", written out in full."""

import re
from collections.abc import Sequence

from engine.semantics.reader import Text
from engine.syntax.derivation import leaves


def written_out(text: Text, before: Text | None, prepositions: Sequence[str]) -> str | None:
    """The text with the missing words taken from its first clause, or from the text before."""
    opening = "|".join(map(re.escape, prepositions))
    phrase = rf"(?i:{opening}) (?:the |an? )?(?!(?:{opening})\b)[\w']+"
    subject = r"(?P<subject>[A-Z]\w+ |[Tt]he \w+ )??"
    match = re.fullmatch(
        rf"(?:(?P<clause>.+), and |(?:And )?){subject}(?P<rest>{phrase}(?: {phrase})*)\.?",
        text.text,
    )
    model = match and (text.reworded(match["clause"]) if match["clause"] else before)
    if not (match and model):
        return None
    tokens = [leaf.token for leaf in leaves(model.best().parse.tree)]
    verb = next((token for token in tokens if token.pos.startswith(("VB", "MD"))), None)
    if verb is None:
        return None
    said, replaced = model.text[verb.start :].rstrip("."), 0
    for new in re.findall(phrase, match["rest"]):
        word, _, rest = new.partition(" ")
        old = re.search(rf"\b(?={word.lower()} ){phrase}", said)
        start, end = old.span() if old else (len(said), len(said))
        said = f"{said[:start].rstrip()} {word.lower()} {rest}{said[end:]}"
        replaced += bool(old)
    # With nothing to contrast, "and Bill from sales" is just a noun phrase.
    if not replaced and (match["subject"] or match["clause"]):
        return None
    whole = f"{match['subject'] or model.text[: verb.start]}{said}."
    whole = whole[0].upper() + whole[1:]
    return f"{match['clause']}. {whole}" if match["clause"] else whole
