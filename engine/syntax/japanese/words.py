"""GiNZA's words, after the preparation in section 4.1 of Ohki et al."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Any

_QUOTED = re.compile(r"[「『]([^「」『』、。]{1,30})[」』]")
_STAND_IN = "東京"
_CLAUSE = re.compile(r"[がをは][^ぁ-ん]|(?:だ|た|ない|ます|です|[ぁ-ん]る)$")
_POTENTIAL = {
    plain: able + "る"
    for plain, able in zip("うくぐすつぬぶむる", "えけげせてねべめれ", strict=True)
}


@dataclass(frozen=True, slots=True)
class Word:
    base: str
    """The dictionary form in its usual spelling."""
    tag: str
    """UniDic's part of speech, such as 名詞-普通名詞-一般."""
    relation: str
    head: int
    start: int
    end: int
    surf: str


def _prepared(sentence: str) -> tuple[str, list[tuple[int, int]], dict[int, str]]:
    """The text that GiNZA sees, where each of its characters is from, and the quoted names.

    Widths are made uniform. A quoted name is one proper noun, whatever it is made of.
    """
    text, origins, names, place = "", [], {}, 0
    while place < len(sentence):
        quoted = _QUOTED.match(sentence, place)
        if quoted and not _CLAUSE.search(quoted[1]):
            names[len(text)] = unicodedata.normalize("NFKC", quoted[1]).lower()
            end, shown = quoted.end(), _STAND_IN
        else:
            end = place + 1 + (sentence[place + 1 : place + 2] in ("ﾞ", "ﾟ", "\u3099", "\u309a"))
            shown = unicodedata.normalize("NFKC", sentence[place:end]).strip()
        text += shown
        origins += [(place, end)] * len(shown)
        place = end
    return text, origins, names


def _base(lemma: str, usual: str) -> str:
    """The usual spelling would make "can swim", 泳げる, the same word as "swim", 泳ぐ."""
    potential = _POTENTIAL.get(usual[-1:])
    if potential and lemma.endswith(potential) and not usual.endswith(potential):
        return usual[:-1] + potential
    return usual.lower()


def words_of(pipeline: Any, sentence: str) -> list[Word]:
    text, origins, names = _prepared(sentence)
    return [
        Word(
            names.get(token.idx) or _base(token.lemma_, token.norm_),
            "名詞-固有名詞" if token.idx in names else token.tag_,
            token.dep_,
            token.head.i,
            origins[token.idx][0],
            origins[token.idx + len(token) - 1][1],
            token.text,
        )
        for token in pipeline(text)
    ]
