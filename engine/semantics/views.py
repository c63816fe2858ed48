"""Derivations and formulas as the plain data that interfaces show."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from engine.knowledge.lexicon import Lexicon
from engine.logic import nltk_notation, unicode_notation
from engine.logic.boxes import draw_boxes
from engine.logic.graph import formula_graph
from engine.logic.reduction import TooLargeError, read_back, renumber
from engine.logic.terms import Term, constants
from engine.results import Analysis, Formula, Reading, Span, Tree
from engine.semantics.composition import Composition, GapError
from engine.semantics.context import in_context
from engine.semantics.meaning import unmarked
from engine.semantics.reader import Interpretation, Text
from engine.semantics.sites import Site


def show_formula(formula: Term, sentences: Sequence[str]) -> Formula:
    words = {
        Span(sentences.index(word.sentence), word.start, word.end)
        for constant in constants(formula)
        if (word := constant.word) and word.sentence in sentences
    }
    return Formula(unicode_notation.write(formula), tuple(sorted(words)))


def analysis(text: Text, readings: Iterable[Interpretation], lexicon: Lexicon) -> Analysis:
    return Analysis(text.text, tuple(_reading(text, one, lexicon) for one in readings))


def _reading(text: Text, interpretation: Interpretation, lexicon: Lexicon) -> Reading:
    parse, meaning = interpretation.parse, interpretation.meaning
    composition = text.compose(parse)
    with suppress(GapError):  # `interpretation.problem` tells of it
        composition.formula()
    return Reading(
        parse.parser,
        round(parse.score, 3),
        parse.fragmentary,
        _tree(composition.root, composition),
        unicode_notation.write(meaning.formula) if meaning else None,
        nltk_notation.write(meaning.formula) if meaning else None,
        formula_graph(meaning.formula) if meaning else None,
        interpretation.problem,
        draw_boxes(in_context([text], [interpretation], lexicon, text.templates)[0].formula)
        if meaning
        else None,
    )


def _tree(site: Site, composition: Composition) -> Tree:
    value, template, token = composition.values.get(site), composition.sources.get(site), site.token
    meaning = ""
    with suppress(TooLargeError), composition.bounded():
        meaning = unicode_notation.write(unmarked(renumber(read_back(value)))) if value else ""
    return Tree(
        str(site.category),
        site.rule or "word",
        site.tokens[0].start,
        site.tokens[-1].end,
        meaning,
        tuple(_tree(child, composition) for child in site.children),
        token.surf if token else None,
        token.base if token else None,
        token.pos if token else None,
        template.path if template else None,
        template.line if template else None,
    )
