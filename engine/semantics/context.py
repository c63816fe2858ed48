"""The meanings of a problem's sentences, each read in the light of the others."""

from collections.abc import Sequence
from itertools import combinations

from engine.knowledge.lexicon import Lexicon
from engine.logic.terms import Const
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
    meanings = resolve_pronouns(meanings, lexicon, templates.lists)
    if adjectives := _relative_adjectives(meanings, lexicon, templates):
        return [meaning.by_standard(adjectives) for meaning in meanings]
    return meanings


def _completed(texts: Sequence[Text], readings: Sequence[Interpretation], templates: Templates) -> list[Meaning]:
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
        if adjective.name in templates.lists.get("skill", ()) and noun.name not in alike:
            found.add(adjective)
    return found
