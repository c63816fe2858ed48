"""What follows a predicate: its voice, negations and modals, and its tie to the next clause."""

import re
from typing import NamedTuple

from engine.syntax.japanese.chunks import NEGATIONS, Chunk
from engine.syntax.japanese.words import Word

# These change nothing that the logic records.
_PLAIN = {
    "為る",
    "て",
    "で",
    "居る",
    "有る",
    "おる",
    "た",
    "ます",
    "だ",
    "です",
    "仕舞う",
    "の",
    "てる",
}
_PLAIN |= {
    "は",
    "も",
    "よ",
    "ね",
    "来る",
    "行く",
    "置く",
    "れる",
    "られる",
    "せる",
    "させる",
    "貰う",
    "さ",
}
_TIES = {
    "なら": "(ば|たら|だら|なら)$",
    "こと": "(こと|事|ところ|の)[をがはもに]$",
    "か": "か$",
    "と": "と$",
    "て": "(て|で|ので|から|が|けど|けれど|のに|し|ながら|つつ|まま|(?<=ず)に)$",
}


class Operator(NamedTuple):
    base: str
    pos: str
    """NEG or MD."""
    start: int
    wide: bool
    """Whether it takes in the subject, as わけではない does."""


class Ending(NamedTuple):
    passive: bool
    causative: bool
    past: bool
    operators: list[Operator]
    tie: str
    tie_start: int


def _tie(chunk: Chunk) -> tuple[str, list[Word]]:
    """The tie, and the words before it."""
    marks = chunk.marks
    if not chunk.head or chunk.is_adnominal:
        return "", marks
    for base, pattern in _TIES.items():
        if found := re.search(pattern, chunk.particles):
            kept = [word for word in marks if word.start < marks[-1].end - len(found[0])]
            if base == "と" and "接続" in marks[-1].tag:
                return "なら", kept
            return base, [
                word for word in kept if base != "こと" or word.base not in ("と", "言う")
            ]
    if marks and marks[-1].tag.startswith(("助詞", "名詞")):
        return marks[-1].surf, marks[:-1]
    return "て", marks


def ending(chunk: Chunk) -> Ending:
    tie, marks = _tie(chunk)
    bases = [word.base for word in marks]
    operators: list[Operator] = []
    wide = False
    for place, word in enumerate(marks):
        wide = wide or word.base in ("訳", "筈", "わけ", "はず")
        after_modal = operators and operators[-1].pos == "MD"
        if word.base in NEGATIONS and not (
            after_modal and bases[place - 1] in ("知れる", "成る", "行ける", "違い")
        ):
            operators.append(Operator("ない", "NEG", word.start, wide))
        elif (
            word.base in ("訳", "わけ", *NEGATIONS)
            or (word.base in _PLAIN and not word.surf.endswith("う"))
            or word.base in ("仕舞う", "貰う")
        ):
            continue
        elif after_modal:
            operators[-1] = operators[-1]._replace(base=operators[-1].base + word.base)
        else:
            operators.append(
                Operator(word.surf if word.base in _PLAIN else word.base, "MD", word.start, wide)
            )
    if not chunk.head and (
        chunk.content[-1].surf.endswith(("おう", "こう", "そう", "ぼう", "もう", "よう", "ろう"))
        and chunk.is_verb
    ):
        operators.append(Operator("う", "MD", chunk.end, wide))
    passive = any(base in ("れる", "られる") for base in bases)
    causative = any(base in ("せる", "させる", "貰う") for base in bases)
    rest = chunk.marks[len(marks) :]
    return Ending(
        passive, causative, "た" in bases, operators, tie, rest[0].start if rest else chunk.end
    )
