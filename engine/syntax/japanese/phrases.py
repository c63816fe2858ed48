"""A sentence's chunks as a tree of phrases, with quantifiers and subjects where they belong."""

import re
from dataclasses import dataclass, field

from engine.syntax.japanese.chunks import Chunk
from engine.syntax.japanese.endings import ending
from engine.syntax.japanese.quantifiers import BOUNDS_BEFORE, NOT_ANY, Quantifier, whole

_SUBJECT = re.compile("(か|も|だけ|しか|とか|など)?(が|は|とは)|も|しか|だけ")
OBJECT = re.compile("(か|だけ|とか|など)?をも?")
_AFLOAT = ("", "も", "とも", "か", "だけ", "しか", "たりとも")


@dataclass(eq=False)
class Phrase:
    chunk: Chunk
    dependents: "list[Phrase]" = field(default_factory=list)
    own: Quantifier | None = None
    """The quantifier that the chunk is."""
    after: Quantifier | None = None
    """One that follows the noun, before its particle or afloat behind it."""
    particles: str = ""
    particles_start: int = 0

    @property
    def is_subject(self) -> bool:
        return self.is_nominal and bool(_SUBJECT.fullmatch(self.particles))

    @property
    def is_nominal(self) -> bool:
        return self.chunk.is_nominal or bool(self.own and self.chunk.head and self.particles)


def phrase_tree(chunks: list[Chunk]) -> Phrase:
    """The root, with each quantifier moved to its noun."""
    phrases: list[Phrase] = []
    owner: dict[Chunk, Phrase] = {}
    heads: dict[Phrase, Chunk | None] = {}
    for chunk in chunks:
        start = chunk.content[-1].end
        phrase = Phrase(chunk, [], whole(chunk), None, chunk.particles, start)
        before = phrases[-1] if phrases else None
        said = before and "".join(word.surf for word in before.chunk.content + before.chunk.marks)
        if before and phrase.own and said in BOUNDS_BEFORE:
            pos = phrase.own.pos if phrase.own.pos == "DT" else BOUNDS_BEFORE[said]
            phrase.own = phrase.own._replace(pos=pos, start=before.chunk.content[0].start)
            owner[phrases.pop().chunk] = phrase
            before = phrases[-1] if phrases else None
        follows = before and before.is_nominal and not (before.after or before.own)
        if before and follows and phrase.own and chunk.head and chunk.content[0].tag != "連体詞":
            partitive = before.particles == "の" and not phrase.particles.endswith("の")
            marked = before.is_subject or OBJECT.fullmatch(before.particles)
            if partitive or (marked and phrase.particles in _AFLOAT):
                before.after, owner[chunk] = phrase.own, before
                if partitive:
                    before.particles, before.particles_start, heads[before] = (
                        phrase.particles,
                        start,
                        chunk.head,
                    )
                continue
        phrases.append(phrase)
        owner[chunk], heads[phrase] = phrase, chunk.head
    for place, phrase in enumerate(phrases[:-1]):
        head = owner.get(heads[phrase] or phrase.chunk, phrase)
        (head if head in phrases[place + 1 :] else phrases[place + 1]).dependents.append(phrase)
    return phrases[-1]


def before_noun(phrase: Phrase) -> bool:
    chunk = phrase.chunk
    return (
        chunk.is_adnominal
        or chunk.is_parallel
        or phrase.particles.endswith("の")
        or chunk.content[-1].tag == "連体詞"
    )


def is_inner(phrase: Phrase) -> bool:
    """Whether the predicate's negation covers it. It covers no conjoined clause, and no "any"."""
    joined = phrase.chunk.is_predicate and ending(phrase.chunk).tie in ("て", "なら", "か")
    return not (
        joined
        or (is_universal(phrase) and phrase.particles.endswith("も"))
        or (phrase.after and phrase.after.base == NOT_ANY)
    )


def is_universal(phrase: Phrase) -> bool:
    found = [phrase.own, phrase.after, *(one.own for one in phrase.dependents)]
    return any(one and one.base in ("全て", NOT_ANY) for one in found)


def lift_subject(phrase: Phrase) -> None:
    """In 犬が走っていて、吠えている, the first clause's subject is that of both."""
    first = phrase.dependents[0] if phrase.dependents else None
    if first and first.chunk.is_predicate and not any(one.is_subject for one in phrase.dependents):
        tie = ending(first.chunk).tie
        lift_subject(first)
        subject = next((one for one in first.dependents if one.is_subject), None)
        if subject and (tie == "て" or subject.particles == "は"):
            cut = first.dependents.index(subject) + 1
            phrase.dependents[:0], first.dependents[:cut] = first.dependents[:cut], []
    elif first and not phrase.chunk.head and not any(one.is_subject for one in phrase.dependents):
        # In 犬が歩いている猫を見る, the relative clause has wrongly taken the sentence's subject.
        while first.dependents and not first.dependents[0].is_subject:
            first = first.dependents[0]
        has_gap = ending(first.chunk).past and not any(
            OBJECT.fullmatch(one.particles) for one in first.dependents
        )
        if (
            first.dependents
            and first.chunk.is_predicate
            and ending(first.chunk).tie in ("", "て")
            and not has_gap
        ):
            phrase.dependents.insert(0, first.dependents.pop(0))
