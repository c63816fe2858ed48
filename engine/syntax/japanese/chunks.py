"""Bunsetsu: a content word with the particles and auxiliaries after it, and what it depends on."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from engine.syntax.japanese.words import Word
from engine.syntax.units import Unit

_FUNCTION_TAGS = ("助詞", "助動詞", "補助記号", "空白", "形状詞-助動詞語幹", "名詞-助動詞語幹")
_FUNCTION_RELATIONS = ("aux", "cop", "fixed", "mark", "case")
FORMAL_NOUNS = ("訳", "筈", "事", "こと", "わけ", "はず", "ところ", "予定", "所", "積もり", "為")
_COUNTERS = ("人", "匹", "台", "枚", "冊", "頭", "羽", "個")
_LEFT_UNDONE = ("損ねる", "損なう", "そびれる", "忘れる", "かける", "掛ける")
"""After a verb's stem, these say that it was not done, or not to the end."""
NEGATIONS = ("ない", "無い", "ず", "ぬ")
_ADNOMINAL_ENDS = ("動詞", "助動詞", "形容詞", "連体詞", "接尾辞-形容詞的", "接尾辞-動詞的")


@dataclass(eq=False)
class Chunk:
    content: list[Word]
    tail: list[Word] = field(default_factory=list)
    head: "Chunk | None" = None
    wanted: int = 0
    """The place of the word that GiNZA makes its head."""

    @property
    def text(self) -> str:
        return "".join([word.base for word in self.content])

    @property
    def marks(self) -> list[Word]:
        """The tail without punctuation."""
        return [word for word in self.tail if not word.tag.startswith(("補助記号", "空白"))]

    @property
    def particles(self) -> str:
        return "".join([word.surf for word in self.marks])

    @property
    def end(self) -> int:
        return (self.tail or self.content)[-1].end

    @property
    def is_verb(self) -> bool:
        light = self.marks[:1] and self.marks[0].base in ("為る", "出来る")
        return bool(light) or self.content[-1].tag.startswith(("動詞", "接尾辞-動詞的"))

    @property
    def is_adjective(self) -> bool:
        tag = self.content[-1].tag
        plain = tag.startswith(("形容詞", "形状詞", "接尾辞-形容詞的", "接尾辞-形状詞的"))
        return not self.is_verb and (
            plain or self.particles == "な" or (tag == "連体詞" and self.text[-1] == "な")
        )

    @property
    def is_predicate(self) -> bool:
        copula = any(
            word.base in ("だ", "です") or word.relation == "cop" for word in self.marks[:2]
        )
        adverb = (
            self.is_adjective
            and self.head
            and (self.particles == "に" or (not self.tail and self.content[-1].surf[-1] == "く"))
        )
        return not adverb and (
            self.is_verb
            or self.is_adjective
            or (copula and self.particles != "に")
            or not self.head
        )

    @property
    def is_nominal(self) -> bool:
        return not self.is_predicate and self.content[-1].tag.startswith(
            ("名詞", "代名詞", "接尾辞", "記号")
        )

    @property
    def is_adnominal(self) -> bool:
        """Whether this is a clause that ends as one does before a noun."""
        last = (self.marks or self.content)[-1]
        ends = (
            last.tag.startswith(_ADNOMINAL_ENDS) and last.surf[-1] in "うくぐすつぬぶむるいただな"
        )
        return (
            bool(self.head)
            and self.is_predicate
            and ends
            and last.surf[-2:] not in ("なく", "しく", "きく")
        )

    @property
    def is_parallel(self) -> bool:
        listed = self.particles in ("と", "や", "か", "とか", "及び", "および") or (
            self.tail and not self.particles
        )
        return bool(self.is_nominal and listed and self.head and self.head.has_noun)

    @property
    def has_noun(self) -> bool:
        return not (self.is_verb or self.is_adjective) and self.content[-1].tag.startswith(
            ("名詞", "代名詞", "接尾辞", "記号")
        )

    @property
    def negated(self) -> bool:
        return sum(word.base in NEGATIONS for word in self.marks) % 2 == 1 or self.text == "無い"

    def unit(self, head: int) -> Unit:
        pos = "VB" if self.is_verb else "JJ" if self.is_adjective else "NN"
        words = tuple([word.base for word in self.content])
        subject = self.is_nominal and self.particles in ("が", "は", "とは")
        facts = (
            self.is_predicate,
            self.is_predicate and self.has_noun,
            subject,
            self.is_parallel,
            self.negated,
        )
        return Unit(words, pos, self.content[0].start, self.content[-1].end, head, *facts)


def _joins_tail(word: Word, chunk: Chunk) -> bool:
    if word.tag.startswith(_FUNCTION_TAGS):
        return True
    clause = (
        chunk.is_verb or chunk.is_adjective or re.search("[ただな]$|ある$|いう$", chunk.particles)
    )
    if word.base in FORMAL_NOUNS and clause:
        return True
    if re.search("(こと|事)[がはも]$", chunk.particles) and word.base in ("出来る", "有る", "無い"):
        return True
    if word.base == "為る" and not chunk.tail and chunk.has_noun:
        return True
    return word.relation.startswith(_FUNCTION_RELATIONS) and (
        bool(chunk.tail) or not word.tag.startswith("名詞")
    )


def _continues(word: Word, chunk: Chunk) -> bool:
    last = chunk.content[-1]
    if chunk.tail:
        return False
    if word.base in ("一人", "二人", "全員") and last.tag.startswith(("名詞", "接尾辞")):
        return True
    if word.base in _LEFT_UNDONE and last.tag.startswith("動詞") and last.end == word.start:
        return True
    if word.tag.startswith("接尾辞") or last.tag.startswith("接頭辞") or last.tag == "名詞-数詞":
        return True
    complete = any(
        one.relation.endswith("bunsetu") or one.relation == "ROOT" for one in chunk.content
    )
    counted = (
        len(chunk.content) > 1 and chunk.content[-2].tag == "名詞-数詞" and last.base in _COUNTERS
    )
    return not (
        complete or counted or last.tag == "連体詞" or last.base in ("一人", "二人", "大勢", "沢山")
    )


def chunks_of(words: list[Word]) -> list[Chunk]:
    """Each but the last depends on a later one, and no two dependencies cross."""
    chunks: list[Chunk] = []
    owners: list[int] = []
    for word in words:
        last = chunks[-1] if chunks else None
        if last and word.tag == last.content[-1].tag == "名詞-数詞" and not last.particles:
            last.content += [*last.tail, word]  # 二、三人
            last.tail = []
        elif last and _joins_tail(word, last):
            last.tail.append(word)
        elif last and _continues(word, last):
            last.content.append(word)
        elif not word.tag.startswith(("補助記号", "空白")):
            chunks.append(Chunk([word]))
        owners.append(max(len(chunks) - 1, 0))
    for word, owner in zip(words, owners, strict=True):
        if chunks and owners[word.head] > owner:
            chunks[owner].wanted = owners[word.head]
    for chunk, following in pairwise(chunks):
        chunk.head = following
    for place in reversed(range(len(chunks) - 1)):
        chunks[place].head = _head(chunks, place)
    return chunks


def _head(chunks: list[Chunk], place: int) -> Chunk:
    """The nearest that GiNZA's choice allows, among those that the chunk's ending allows."""
    chunk = chunks[place]
    reachable = [chunks[place + 1]]
    while reachable[-1].head:
        reachable.append(reachable[-1].head)
    paused = len(chunk.tail) > len(chunk.marks)
    if (
        chunk.is_adnominal
        or chunk.particles in ("の", "や", "か")
        or chunk.content[-1].tag == "連体詞"
    ):
        suitable = [one for one in reachable if one.has_noun]
        if (
            chunk.text in ("全て", "殆ど", "多く") and chunk.particles == "の"
        ):  # it counts the whole phrase
            return next((one for one in suitable if one.particles != "の"), reachable[0])
        if chunk.particles in ("や", "か"):
            return next((one for one in suitable if one.particles != "の"), reachable[0])
    elif chunk.particles.endswith("は") or (chunk.is_predicate and paused):
        suitable = [one for one in reachable if one.is_predicate and not one.is_adnominal]
    elif chunk.is_nominal and chunk.particles in ("と", ""):
        suitable = reachable
    else:
        suitable = [one for one in reachable if one.is_predicate]
    suitable = suitable or reachable
    return next((one for one in suitable if chunks.index(one) >= chunk.wanted), suitable[-1])
