"""Parsing a sentence as another was parsed, where the two share words.

A proof needs both sides to attach a shared phrase alike, more than it needs either to be right.
"""

from collections.abc import Iterator
from dataclasses import replace
from difflib import SequenceMatcher

from engine.syntax.category import Category
from engine.syntax.search import Item, Search
from engine.syntax.sentence import Sentence
from engine.syntax.tagger import Tagger

_PULL = 11.0
"""The log-probability that each choice gains by agreeing."""
_TAG_PULL = 20.0


def _choices(item: Item) -> Iterator[tuple[int, Category | int]]:
    """Each word's category, and the word that it attaches to."""
    if not item.children:
        yield item.start, item.category
    elif len(item.children) == 2 and item.rule != "rp":
        yield item.children[1].start, item.start
    for child in item.children:
        yield from _choices(child)


def agreeing(sentence: Sentence, model: Sentence, tagger: Tagger) -> tuple[Item, float] | None:
    """The best derivation that leans toward the model's, and its own score.

    The sentence's parts of speech lean the same way from then on.
    """
    guide = next(Search(tagger.scores(model.prediction)).derivations(), None)
    if guide is None:
        return None
    blocks = SequenceMatcher(None, model.forms, sentence.forms, False).get_matching_blocks()
    places = {there + n: here + n for there, here, size in blocks for n in range(size)}
    own = sentence.prediction
    categories, attachments, tags = own.categories.copy(), own.attachments.copy(), own.tags.copy()
    wanted: set[tuple[int, Category | int]] = set()
    for place, choice in _choices(guide[0]):
        if place not in places:
            continue
        if not isinstance(choice, int):
            wanted.add((places[place], choice))
            categories[places[place], tagger.column(choice)] += _PULL
            tags[places[place], model.prediction.tags[place].argmax()] += _TAG_PULL
        elif choice in places:
            wanted.add((places[place], places[choice]))
            attachments[places[place], places[choice]] += _PULL
    sentence.prediction = replace(own, categories=categories, attachments=attachments, tags=tags)
    for item, score in Search(tagger.scores(sentence.prediction)).derivations():
        return item, score - _PULL * len(wanted.intersection(_choices(item)))
    return None
