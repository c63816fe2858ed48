"""The meanings of a problem's sentences, each read in the light of the others."""

import re
from collections.abc import Sequence
from itertools import combinations

from engine.knowledge.lexicon import Lexicon
from engine.logic.terms import App, Const, Term, conjunction, constants, map_parts
from engine.semantics.anaphora import resolve_pronouns, sloppy
from engine.semantics.gapping import written_out
from engine.semantics.meaning import Meaning
from engine.semantics.reader import Interpretation, Text, interpret
from engine.semantics.sites import Site
from engine.semantics.templates import Templates


def in_context(
    texts: Sequence[Text],
    readings: Sequence[Interpretation],
    lexicon: Lexicon,
    templates: Templates,
    strict: bool = True,
) -> list[Meaning]:
    """Unless `strict`, a pronoun in an elided phrase refers to the new subject."""
    meanings = _completed(texts, readings, templates)
    if not strict:
        meanings = [Meaning(sloppy(meaning.marked)) for meaning in meanings]
    meanings = _with_full_names(meanings, lexicon, templates.lists.get("honorific", ()))
    meanings = _with_wholes(meanings, templates.lists.get("partitive", ()))
    meanings = _with_exceptions(meanings)
    meanings = resolve_pronouns(meanings, lexicon, templates.lists)
    if adjectives := _relative_adjectives(meanings, lexicon, templates):
        return [meaning.by_standard(adjectives) for meaning in meanings]
    return meanings


def _completed(
    texts: Sequence[Text], readings: Sequence[Interpretation], templates: Templates
) -> list[Meaning]:
    """With what each premise leaves out, as in "So did Bill", taken from those before it."""
    meanings = [reading.meaning for reading in readings]
    if any(reading.elliptical for reading in readings[1:-1]):
        before: Site | None = None
        for place, (text, reading) in enumerate(zip(texts[:-1], readings, strict=False)):
            composition = text.compose(reading.parse, before)
            before = composition.root
            if reading.elliptical:
                whole = interpret(reading.rank, reading.parse, composition)
                meanings[place] = whole.meaning or reading.meaning
    prepositions = templates.lists.get("gapping", ())
    for place, text in enumerate(texts if prepositions else ()):
        earlier = texts[place - 1] if 0 < place < len(texts) - 1 else None
        if full := written_out(text, earlier, prepositions):
            meanings[place] = text.reworded(full).best().meaning or meanings[place]
    return [meaning for meaning in meanings if meaning]


def _with_full_names(
    meanings: list[Meaning], lexicon: Lexicon, honorifics: Sequence[str]
) -> list[Meaning]:
    """With "Lincoln" as "Abraham Lincoln", but not "Africa" as "South Africa"."""
    words = [word for meaning in meanings for word in meaning.words]
    names = {word.name: word for word in words if word.word and word.word.pos.startswith("NNP")}

    def shortens(short: list[str], long: list[str]) -> bool:
        bare, bare_long = ([one for one in name if one not in honorifics] for name in (short, long))
        dropped = bare_long[: len(bare_long) - len(bare)]
        return (
            bool(bare)
            and (len(bare), len(short)) < (len(bare_long), len(long))
            and (bare == short or bare_long == long)
            and dropped + bare == bare_long
            and not any(len(word) > 1 and lexicon.is_adjective(word) for word in dropped)
        )

    full = {}
    for name in names if any("_" in name for name in names) else ():
        longer = [one for one in names if shortens(name.split("_"), one.split("_"))]
        if len(longer) != 1 or any(character.isdigit() for character in longer[0]):
            continue
        # That Obama spoke does not say that Michelle Obama did.
        bare = "_".join(word for word in longer[0].split("_") if word not in honorifics)
        if bare == name or any(names[longer[0]] in one.words for one in meanings[:-1] or meanings):
            full[name] = longer[0]

    def renamed(term: Term) -> Term:
        if isinstance(term, Const) and term.name in full:
            return Const(full[term.name], term.word)
        return map_parts(term, renamed)

    return [Meaning(renamed(meaning.marked)) for meaning in meanings] if full else meanings


def _with_wholes(meanings: list[Meaning], partitives: Sequence[str]) -> list[Meaning]:
    """After "some of the guests left", "the guests left" claims more: that all of them did."""
    *premises, last = meanings
    parted = {
        word
        for premise in premises
        for word in premise.words
        if word.word and word.word.pos == "NNS" and " of the" in word.word.sentence
        for pattern in partitives
        if re.search(rf"\b{pattern} (\w+ )?$", word.word.sentence[: word.word.start].lower())
    }
    if not parted:
        return meanings
    known = (description for premise in premises for description in premise.definites)
    parted = parted.difference(*map(constants, known))
    return [*premises, _of_the_whole(last, "Definite", parted)]


def _with_exceptions(meanings: list[Meaning]) -> list[Meaning]:
    """After "dogs bark", "all dogs bark" claims more: that there is no exception."""
    *premises, last = meanings
    kinds = [kind for premise in premises for kind in premise.spoken_of("Generic")]
    if not kinds or any(premise.spoken_of("Universal") for premise in premises):
        return meanings
    claimed = [kind for kind in last.spoken_of("Universal") if kind in kinds]
    if not claimed:
        return meanings
    return [*premises, _of_the_whole(last, "Universal", set().union(*map(constants, claimed)))]


def _of_the_whole(meaning: Meaning, mark: str, nouns: set[Const]) -> Meaning:
    """With a further claim, which no premise makes, wherever the mark is on one of the nouns."""

    def marked(term: Term) -> Term:
        if isinstance(term, App) and term.head == mark:
            is_whole = not nouns.isdisjoint(constants(term))
            return conjunction(term, App(Const("Whole"), term.args)) if is_whole else term
        return map_parts(term, marked)

    return Meaning(marked(meaning.marked))


def _relative_adjectives(
    meanings: Sequence[Meaning], lexicon: Lexicon, templates: Templates
) -> set[Const]:
    """Those that the problem uses by two standards: a small elephant is no small animal."""
    standards = [pair for meaning in meanings for pair in meaning.standards]
    alike = templates.lists.get("same_standard", ())
    found: set[Const] = set()
    for (one, noun), (other, other_noun) in combinations(standards, 2):
        same_scale = one == other or lexicon.opposed(one, other)
        same_class = (
            noun == other_noun
            or (noun.name in alike and other_noun.name in alike)
            or (lexicon.entails(noun, other_noun) and lexicon.entails(other_noun, noun))
        )
        if same_scale and not same_class:
            found |= {one, other}
    for adjective, noun in standards:
        skills = templates.lists.get("skill", ())
        if lexicon.category(noun) == "noun.person":
            skills += templates.lists.get("appraising", ())
        if adjective.name in skills and noun.name not in alike:
            found.add(adjective)
    return found
