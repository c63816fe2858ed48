"""From chunks to a CCG derivation, by way of the plans that English uses too.

A predicate is a verb phrase that lacks only its subject. Every other case-marked phrase modifies
it, so that word order is free. A particle's tag says what role it marks: with a passive,
に is SUBJ.
"""

import re
from dataclasses import dataclass, field, replace

from engine.syntax.category import Atom, parse_category
from engine.syntax.dependency.plan import Apply, Change, Coordinate, Modify, Plan, planned
from engine.syntax.derivation import Derivation, Leaf, Token
from engine.syntax.japanese.chunks import Chunk
from engine.syntax.japanese.endings import Ending, ending
from engine.syntax.japanese.quantifiers import BOUNDS_BEFORE, NOT_ANY, Quantifier, quantifier, whole
from engine.syntax.japanese.words import Word

N, NP, S, VP = map(parse_category, ("N", "NP", "S", r"S\NP"))
_SUBJECT = re.compile("(か|も|だけ|しか|とか|など)?(が|は|とは)|も|しか|だけ")
_OBJECT = re.compile("(か|だけ|とか|など)?をも?")
_AFLOAT = ("", "も", "とも", "か", "だけ", "しか", "たりとも")
_DROPPED_SUFFIX = re.compile("(?<=.)(達|たち|さん|氏|君|ちゃん|々)$")
_EXISTENCE = ("居る", "有る", "無い", "存在")


@dataclass(eq=False)
class _Phrase:
    chunk: Chunk
    dependents: "list[_Phrase]" = field(default_factory=list)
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


def _phrases(chunks: list[Chunk]) -> _Phrase:
    """The root, with each quantifier moved to its noun."""
    phrases: list[_Phrase] = []
    owner: dict[Chunk, _Phrase] = {}
    heads: dict[_Phrase, Chunk | None] = {}
    for chunk in chunks:
        start = chunk.content[-1].end
        phrase = _Phrase(chunk, [], whole(chunk), None, chunk.particles, start)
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
            marked = before.is_subject or _OBJECT.fullmatch(before.particles)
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


def _compound(words: list[Word]) -> list[list[Word]]:
    """The nouns of a compound. An affix stays with its stem, and a name stays whole."""
    parts: list[list[Word]] = []
    for word in words:
        last = parts[-1][-1] if parts else None
        both_names = last and "固有" in last.tag and "固有" in word.tag
        if last and (
            word.tag.startswith("接尾辞")
            or last.tag.startswith(("接頭辞", "名詞-数詞"))
            or both_names
        ):
            parts[-1].append(word)
        else:
            parts.append([word])
    return parts


def _split_all(words: list[Word]) -> list[Word]:
    """The dictionary has 全社員 and 社員全員 as single words."""
    first, last = words[0], words[-1]
    if re.fullmatch("[全各]..+", first.surf) and first.surf[1] not in "員体国部自":
        cut = first.start + 1
        return [
            replace(first, base=first.surf[0], end=cut),
            replace(first, base=first.surf[1:], start=cut),
            *words[1:],
        ]
    if re.fullmatch(".+全員", last.surf):
        cut = last.end - 2
        return [
            *words[:-1],
            replace(last, base=last.surf[:-2], end=cut),
            replace(last, base="全員", start=cut),
        ]
    return words


class _Converter:
    def __init__(self, sentence: str) -> None:
        self._sentence = sentence
        self.tokens: list[Token] = []

    def leaf(self, base: str, pos: str, start: int, end: int) -> int:
        self.tokens.append(Token(self._sentence[start:end], base, pos, start, end))
        return len(self.tokens) - 1

    def _words(self, words: list[Word], pos: str, end: int | None = None) -> int:
        base = _DROPPED_SUFFIX.sub("", "".join([word.base for word in words]))
        base = {"大きな": "大きい", "小さな": "小さい"}.get(base, base)
        return self.leaf(base, pos, words[0].start, end or words[-1].end)

    def _noun(self, words: list[Word]) -> Plan:
        *before, last = _compound(words)
        named = all(
            "固有" in word.tag or word.base.isascii() or word.base in ("さん", "氏", "君")
            for word in last
        )
        pos = "PRP" if last[0].tag == "代名詞" else "NNP" if named else "NN"
        noun: Plan = self._words(last, pos)
        for part in reversed(before):
            noun = Modify(
                noun, "/", self._words(part, "JJ" if part[-1].tag.startswith("形") else "NN")
            )
        return Change(noun, N)

    def _nominal(self, phrase: _Phrase, dependents: list[_Phrase]) -> Plan:
        """The noun phrase, up to its particle."""
        words = _split_all(phrase.chunk.content)
        plan: Plan
        if phrase.own:
            plan = self.leaf(*phrase.own)
        elif len(words) > 1 and (first := quantifier(words[:1])) and first.pos == "DT":
            plan = Modify(self._noun(words[1:]), "/", self.leaf(*first))
        else:
            for cut in range(1, len(words)):
                if not phrase.after and (last := quantifier(words[cut:], phrase.particles)):
                    phrase.after, words = last, words[:cut]
                    break
            plan = self._noun(words)
        for dependent in reversed(dependents):
            plan = self._adnominal(plan, dependent)
        if phrase.after and phrase.after.start <= phrase.particles_start:
            plan = Modify(plan, "\\", self.leaf(*phrase.after))
        return plan

    def _particle(self, phrase: _Phrase, pos: str, base: str = "") -> int:
        start = phrase.particles_start
        return self.leaf(base or phrase.particles, pos, start, start + len(phrase.particles))

    def _adnominal(self, noun: Plan, phrase: _Phrase) -> Plan:
        if phrase.own and not phrase.chunk.is_parallel:
            for dependent in reversed([*phrase.dependents, None]):
                noun = (
                    self._adnominal(noun, dependent)
                    if dependent
                    else Modify(noun, "/", self.leaf(*phrase.own))
                )
            return noun
        if phrase.chunk.is_predicate:
            clause, has_subject = self._clause(phrase)
            filled = any(_OBJECT.fullmatch(one.particles) for one in phrase.dependents)
            gap = (
                "other"
                if filled or not phrase.chunk.is_verb or ending(phrase.chunk).passive
                else "obj"
            )
            inner = Change(clause, S) if has_subject else clause
            return Modify(noun, "/", Change(inner, Atom("S", gap) if has_subject else VP))
        if not phrase.is_nominal:
            for dependent in reversed([*phrase.dependents, None]):
                noun = (
                    self._adnominal(noun, dependent)
                    if dependent
                    else Modify(
                        noun,
                        "/",
                        self._words(
                            phrase.chunk.content,
                            "CC" if phrase.chunk.content[0].tag == "接続詞" else "JJ",
                        ),
                    )
                )
            return noun
        left = self._nominal(phrase, phrase.dependents)
        if phrase.chunk.is_parallel:
            return Coordinate(left, self._particle(phrase, "CC", phrase.particles or "と"), noun)
        return Modify(
            noun, "/", Apply(self._particle(phrase, "IN", phrase.particles or "の"), "\\", left, NP)
        )

    def _marked(self, phrase: _Phrase, pos: str) -> Plan:
        """A subject or object: still a noun phrase after its particle and a floating quantifier."""
        plan: Plan = Modify(
            self._nominal(phrase, phrase.dependents), "\\", self._particle(phrase, pos)
        )
        if phrase.after and phrase.after.start > phrase.particles_start:
            plan = Modify(plan, "\\", self.leaf(*phrase.after))
        return plan

    def _adverbial(self, phrase: _Phrase, host: _Phrase, voice: Ending) -> Plan:
        chunk, particles = phrase.chunk, phrase.particles
        if chunk.is_predicate and not phrase.own:
            clause, has_subject = self._clause(phrase)
            tie = ending(chunk)
            link = self.leaf(tie.tie or "て", "CC", tie.tie_start, chunk.end)
            return Apply(link, "\\", clause, S if has_subject else VP)
        if not phrase.is_nominal or not (particles or phrase.dependents or phrase.after):
            pos = "CC" if chunk.content[0].tag == "接続詞" else "RB"
            plan: Plan = self._words(chunk.content, pos)
            for dependent in reversed(phrase.dependents):
                plan = Modify(plan, "/", self._adverbial(dependent, host, voice))
            return plan
        has_object = any(_OBJECT.fullmatch(one.particles) for one in host.dependents)
        if _OBJECT.fullmatch(particles) or (
            phrase.is_subject and host.chunk.is_verb and not has_object
        ):
            agent = voice.causative and not any(one.particles == "に" for one in host.dependents)
            return Change(
                self._marked(phrase, "SUBJ" if agent else "OBJ"), Atom("NP", "ga" if agent else "o")
            )
        if (
            particles in ("に", "によって", "から")
            and (voice.passive or voice.causative)
            and self._is_agent(phrase, host)
        ):
            return Change(self._marked(phrase, "SUBJ"), Atom("NP", "ga"))
        base = re.sub("(?<=.)[はも]$", "", particles) or "に"
        return Apply(
            self._particle(phrase, "IN", {"へ": "に"}.get(base, base)),
            "\\",
            self._nominal(phrase, phrase.dependents),
            NP,
        )

    @staticmethod
    def _is_agent(phrase: _Phrase, host: _Phrase) -> bool:
        marked = [
            one for one in host.dependents if one.is_nominal and one.particles in ("に", "によって")
        ]
        by = [one for one in marked if one.particles == "によって"] or marked
        return phrase is by[0] if by else True

    def _predicate(self, phrase: _Phrase, voice: Ending, dependents: list[_Phrase]) -> Plan:
        """The predicate with what hangs on its own noun, which it takes out of `dependents`."""
        chunk = phrase.chunk
        end = voice.operators[0].start if voice.operators else voice.tie_start
        if phrase.own and phrase.own.pos != "DT":
            return self.leaf(*phrase.own)
        if chunk.is_verb and chunk.text not in _EXISTENCE:
            tense = "VB" if chunk.head else "VBD" if voice.past else "VBP"
            verb = self._words(chunk.content, tense, end)
            feature = (
                "pss"
                if voice.passive and not voice.causative
                else "cau"
                if voice.causative and not voice.passive
                else "dcl"
            )
            return verb if feature == "dcl" else Change(verb, parse_category(rf"S[{feature}]\NP"))
        if not chunk.has_noun or chunk.text in _EXISTENCE:
            return self._words(chunk.content, "EX" if chunk.text in _EXISTENCE else "JJ", end)
        own: list[_Phrase] = []
        while dependents and _before_noun(dependents[-1]):
            own.insert(0, dependents.pop())
        copula = self.leaf("だ", "COP", chunk.content[-1].end, max(end, chunk.content[-1].end))
        return Apply(copula, "\\", self._nominal(phrase, own), NP)

    def _clause(self, phrase: _Phrase) -> tuple[Plan, bool]:
        """A sentence if it has a subject of its own, and otherwise a verb phrase."""
        voice, dependents = ending(phrase.chunk), phrase.dependents
        _lift_subject(phrase)
        rest = list(dependents)
        plan = self._predicate(phrase, voice, rest)
        subjects = [one for one in rest if one.is_subject]
        subject = next(
            (
                one
                for one in subjects
                if one.particles[-1] == "が"
                and phrase.chunk.is_verb
                and len(subjects) > 1
                and not any(_OBJECT.fullmatch(other.particles) for other in rest)
            ),
            subjects[0] if subjects else None,
        )
        operators = [
            (self.leaf(one.base, one.pos, one.start, one.start + 1), one) for one in voice.operators
        ]
        if phrase.chunk.text == "無い":
            plan = Modify(plan, "\\", self.leaf("ない", "NEG", phrase.chunk.end, phrase.chunk.end))
        cut = rest.index(subject) if subject else -1
        only = any(
            "しか" in one.particles
            or (
                one.after
                and one.after.pos == "EXACTLY"
                and "しか" in self._sentence[one.after.end : one.after.end + 2]
            )
            for one in rest
        )
        outer = [one for one in rest[cut + 1 :] if not _is_inner(one)]
        # What stands between the subject and a conjoined clause must stay outside the operators.
        split = max((rest.index(one) for one in outer), default=cut)
        for dependent in reversed(rest[split + 1 :]):
            plan = Modify(plan, "/", self._adverbial(dependent, phrase, voice))
        for leaf, operator in operators:
            if not operator.wide and not (only and operator.pos == "NEG"):
                plan = Modify(plan, "\\", leaf)
        for dependent in reversed(rest[cut + 1 : split + 1]):
            plan = Modify(plan, "/", self._adverbial(dependent, phrase, voice))
        if subject:
            none = (
                phrase.chunk.text in _EXISTENCE
                and phrase.chunk.negated
                and not _is_universal(subject)
            )
            if none and subject.after and subject.after.base == "殆ど":  # hardly any: not many
                subject.after = subject.after._replace(base="多く", start=subject.particles_start)
            plan = Apply(plan, "\\", self._marked(subject, "NONE" if none else "SUBJ"), NP)
        for dependent in reversed(rest[: max(cut, 0)]):
            plan = Modify(plan, "/", self._adverbial(dependent, phrase, voice))
        for leaf, operator in operators:
            if operator.wide:
                plan = Modify(plan, "\\", leaf)
        return plan, bool(subject)

    def sentence(self, root: _Phrase) -> Plan:
        clause, has_subject = self._clause(root)
        return clause if has_subject else Change(clause, VP)


def _before_noun(phrase: _Phrase) -> bool:
    chunk = phrase.chunk
    return (
        chunk.is_adnominal
        or chunk.is_parallel
        or phrase.particles.endswith("の")
        or chunk.content[-1].tag == "連体詞"
    )


def _is_inner(phrase: _Phrase) -> bool:
    """Whether the predicate's negation covers it. It covers no conjoined clause, and no "any"."""
    joined = phrase.chunk.is_predicate and ending(phrase.chunk).tie in ("て", "なら", "か")
    return not (
        joined
        or (_is_universal(phrase) and phrase.particles.endswith("も"))
        or (phrase.after and phrase.after.base == NOT_ANY)
    )


def _is_universal(phrase: _Phrase) -> bool:
    found = [phrase.own, phrase.after, *(one.own for one in phrase.dependents)]
    return any(one and one.base in ("全て", NOT_ANY) for one in found)


def _lift_subject(phrase: _Phrase) -> None:
    """In 犬が走っていて、吠えている, the first clause's subject is that of both."""
    first = phrase.dependents[0] if phrase.dependents else None
    if first and first.chunk.is_predicate and not any(one.is_subject for one in phrase.dependents):
        tie = ending(first.chunk).tie
        _lift_subject(first)
        subject = next((one for one in first.dependents if one.is_subject), None)
        if subject and (tie == "て" or subject.particles == "は"):
            cut = first.dependents.index(subject) + 1
            phrase.dependents[:0], first.dependents[:cut] = first.dependents[:cut], []
    elif first and not phrase.chunk.head and not any(one.is_subject for one in phrase.dependents):
        # In 犬が歩いている猫を見る, the relative clause has wrongly taken the sentence's subject.
        while first.dependents and not first.dependents[0].is_subject:
            first = first.dependents[0]
        has_gap = ending(first.chunk).past and not any(
            _OBJECT.fullmatch(one.particles) for one in first.dependents
        )
        if (
            first.dependents
            and first.chunk.is_predicate
            and ending(first.chunk).tie in ("", "て")
            and not has_gap
        ):
            phrase.dependents.insert(0, first.dependents.pop(0))


def convert(sentence: str, chunks: list[Chunk]) -> Derivation:
    converter = _Converter(sentence)
    plan = converter.sentence(_phrases(chunks))
    return planned(plan, S, lambda word, category: Leaf(category, converter.tokens[word]))
