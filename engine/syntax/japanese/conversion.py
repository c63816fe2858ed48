"""From chunks to a CCG derivation, by way of the plans that English uses too.

A predicate is a verb phrase that lacks only its subject. Every other case-marked phrase modifies
it, so that word order is free. A particle's tag says what role it marks: with a passive,
に is SUBJ.
"""

import re
from dataclasses import replace

from engine.syntax.category import Atom, parse_category
from engine.syntax.dependency.plan import Apply, Change, Coordinate, Modify, Plan, planned
from engine.syntax.derivation import Derivation, Leaf, Token
from engine.syntax.japanese.chunks import Chunk
from engine.syntax.japanese.endings import Ending, ending
from engine.syntax.japanese.phrases import (
    OBJECT,
    Phrase,
    before_noun,
    is_inner,
    is_universal,
    lift_subject,
    phrase_tree,
)
from engine.syntax.japanese.quantifiers import quantifier
from engine.syntax.japanese.words import Word

N, NP, S, VP = map(parse_category, ("N", "NP", "S", r"S\NP"))
_DROPPED_SUFFIX = re.compile("(?<=.)(達|たち|さん|氏|君|ちゃん|々)$")
_EXISTENCE = ("居る", "有る", "無い", "存在")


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

    def _nominal(self, phrase: Phrase, dependents: list[Phrase]) -> Plan:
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

    def _particle(self, phrase: Phrase, pos: str, base: str = "") -> int:
        start = phrase.particles_start
        return self.leaf(base or phrase.particles, pos, start, start + len(phrase.particles))

    def _adnominal(self, noun: Plan, phrase: Phrase) -> Plan:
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
            filled = any(OBJECT.fullmatch(one.particles) for one in phrase.dependents)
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

    def _marked(self, phrase: Phrase, pos: str) -> Plan:
        """A subject or object: still a noun phrase after its particle and a floating quantifier."""
        plan: Plan = Modify(
            self._nominal(phrase, phrase.dependents), "\\", self._particle(phrase, pos)
        )
        if phrase.after and phrase.after.start > phrase.particles_start:
            plan = Modify(plan, "\\", self.leaf(*phrase.after))
        return plan

    def _adverbial(self, phrase: Phrase, host: Phrase, voice: Ending) -> Plan:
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
        has_object = any(OBJECT.fullmatch(one.particles) for one in host.dependents)
        if OBJECT.fullmatch(particles) or (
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
    def _is_agent(phrase: Phrase, host: Phrase) -> bool:
        marked = [
            one for one in host.dependents if one.is_nominal and one.particles in ("に", "によって")
        ]
        by = [one for one in marked if one.particles == "によって"] or marked
        return phrase is by[0] if by else True

    def _predicate(self, phrase: Phrase, voice: Ending, dependents: list[Phrase]) -> Plan:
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
        own: list[Phrase] = []
        while dependents and before_noun(dependents[-1]):
            own.insert(0, dependents.pop())
        copula = self.leaf("だ", "COP", chunk.content[-1].end, max(end, chunk.content[-1].end))
        return Apply(copula, "\\", self._nominal(phrase, own), NP)

    def _clause(self, phrase: Phrase) -> tuple[Plan, bool]:
        """A sentence if it has a subject of its own, and otherwise a verb phrase."""
        voice, dependents = ending(phrase.chunk), phrase.dependents
        lift_subject(phrase)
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
                and not any(OBJECT.fullmatch(other.particles) for other in rest)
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
        outer = [one for one in rest[cut + 1 :] if not is_inner(one)]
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
                and not is_universal(subject)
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

    def sentence(self, root: Phrase) -> Plan:
        clause, has_subject = self._clause(root)
        return clause if has_subject else Change(clause, VP)


def convert(sentence: str, chunks: list[Chunk]) -> Derivation:
    converter = _Converter(sentence)
    plan = converter.sentence(phrase_tree(chunks))
    return planned(plan, S, lambda word, category: Leaf(category, converter.tokens[word]))
