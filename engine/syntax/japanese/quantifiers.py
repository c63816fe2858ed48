"""Telling quantifiers, wherever they stand: before a noun, after it, or afloat."""

import re
from typing import NamedTuple

from engine.syntax.japanese.chunks import Chunk
from engine.syntax.japanese.words import Word

# Each word, with the one that stands for its kind in the templates.
_KINDS = {
    "全て": "全て 全部 全員 皆 皆んな みんな みな 全 各 各々 其々 其れ其れ "
    "それぞれ 一人一人 あらゆる どの 何の どちら 何方 両方 両",
    "殆ど": "殆ど 大抵 大半 大部分",
    "多く": "多く 多い 沢山 大勢 多数",
    "幾つか": "幾つ 幾ら 複数 少数 数",
    "或る": "或る ある",
    "其の": "其の その 此の この 彼の あの",
}
_WORDS = {word: kind for kind, words in _KINDS.items() for word in words.split()}
_COUNTED = re.compile(r"(\d+|一|二)(?!\d)(\D{1,3}?)(以上|以下|未満)?")
_NO_COUNTER = ("年", "月", "日", "時", "分", "秒", "歳", "円", "時間", "番", "位", "目", "度")
_BOUNDS = {"以上": "AT_LEAST", "以下": "AT_MOST", "未満": "FEWER_THAN"}
BOUNDS_BEFORE = {"少なくとも": "AT_LEAST", "最低でも": "AT_LEAST", "最低": "AT_LEAST"}
BOUNDS_BEFORE |= dict.fromkeys(
    ("せいぜい", "多くても", "多くとも", "最大でも", "最大で", "高々", "たかだか"), "AT_MOST"
)
BOUNDS_BEFORE |= dict.fromkeys(("ちょうど", "たった"), "EXACTLY")
NOT_ANY = "一つも"


class Quantifier(NamedTuple):
    base: str
    pos: str
    start: int
    end: int


def quantifier(words: list[Word], particles: str = "") -> Quantifier | None:
    """What these words are, before these particles, if they are nothing but a quantifier."""
    text = "".join([word.base for word in words])
    if text.endswith("共") and len(words) > 1:  # 二人とも
        text, particles = text[:-1], "とも"
    kind = _kind(text, words, particles)
    return kind and Quantifier(*kind, words[0].start, words[-1].end)


def _kind(text: str, words: list[Word], particles: str) -> tuple[str, str] | None:
    if text in ("誰", "何"):
        return (NOT_ANY if particles == "も" else "全て" if particles[:1] == "も" else "或る"), "DT"
    if text in _WORDS and (text != "多い" or words[0].surf == "多く"):
        return _WORDS[text], "DT"
    if re.fullmatch(r"(何|幾)\D{1,2}", text) and particles.startswith("か"):
        return "幾つか", "DT"
    if re.fullmatch(r"(\d+\W\d+|数)\D{1,2}", text) and (len(words) > 1 or text == "数人"):
        return "幾つか", "DT"
    counted = _COUNTED.fullmatch(text)
    if (
        not counted
        or counted[2] in _NO_COUNTER
        or (not text[0].isdigit() and counted[2] not in "人つ")
    ):
        return None
    number = {"一": "1", "二": "2"}.get(counted[1], counted[1])
    if particles in ("も", "たりとも") and number == "1":
        return NOT_ANY, "DT"
    if particles.startswith("とも"):
        return "全て", "DT"
    only = particles.startswith(("だけ", "しか"))
    return number, "EXACTLY" if only else _BOUNDS.get(counted[3] or "", "CD")


def whole(chunk: Chunk) -> Quantifier | None:
    return None if chunk.is_verb else quantifier(chunk.content, chunk.particles)
