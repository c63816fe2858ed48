"""Parsing a sentence as another was parsed, where the two share words.

A proof needs both sides to attach a shared phrase alike, more than it needs either to be right.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from difflib import SequenceMatcher

from engine.syntax.category import Category
from engine.syntax.search import Item, Search
from engine.syntax.sentence import Sentence
from engine.syntax.tagger import Tagger

_PULL = 14.0
"""The log-probability that each choice gains by agreeing."""
_TAG_PULL = 20.0
_DETERMINERS = ("a", "an", "the", "no", "some")
_COPULAS = ("is", "are", "was", "were")


def _choices(item: Item) -> Iterator[tuple[int, Category | int]]:
    """Each word's category, and the word that it attaches to."""
    if not item.children:
        yield item.start, item.category
    elif len(item.children) == 2 and item.rule != "rp":
        yield item.children[1].start, item.start
    for child in item.children:
        yield from _choices(child)


def _places(model: Sequence[str], own: Sequence[str]) -> dict[int, int]:
    """Where each word of the model is in the sentence. A passive moves phrases past each other."""
    there, here = (
        ["a" if form in _DETERMINERS else form for form in forms] for forms in (model, own)
    )
    places: dict[int, int] = {}
    while (block := SequenceMatcher(None, there, here, False).find_longest_match()).size:
        for n in range(block.size):
            if block.size > 1 or there[block.a] not in ("a", *_COPULAS):
                places[block.a + n] = block.b + n
        there[block.a : block.a + block.size] = ["<taken"] * block.size
        here[block.b : block.b + block.size] = ["taken>"] * block.size
    return places


def agreeing(sentence: Sentence, model: Sentence, tagger: Tagger) -> tuple[Item, float] | None:
    """The best derivation that leans toward the model's, and its own score.

    The sentence's parts of speech lean the same way from then on.
    """
    guide = next(Search(tagger.scores(model.prediction)).derivations(), None)
    if guide is None:
        return None
    places, choices = _places(model.forms, sentence.forms), list(_choices(guide[0]))
    hosts = {place: choice for place, choice in choices if isinstance(choice, int)}
    own = sentence.prediction
    categories, attachments, tags = own.categories.copy(), own.attachments.copy(), own.tags.copy()
    wanted: set[tuple[int, Category | int]] = set()
    # Its other words keep their own categories, or "cute" in "Cute Millie" might become an adverb.
    for place in set(range(len(categories))) - {*places.values()}:
        column = int(categories[place].argmax())
        wanted.add((place, tagger.categories[column]))
        categories[place, column] += _PULL
    for place, choice in choices:
        if place not in places:
            continue
        if not isinstance(choice, int):
            wanted.add((places[place], choice))
            categories[places[place], tagger.column(choice)] += _PULL
            tags[places[place], model.prediction.tags[place].argmax()] += _TAG_PULL
            continue
        # What follows "is" in "A man is dancing" hangs on the noun in "There is no man dancing".
        if choice not in places and model.forms[choice] in _COPULAS:
            choice = hosts.get(choice, choice)
        if choice in places and places[choice] < places[place]:
            wanted.add((places[place], places[choice]))
            attachments[places[place], places[choice]] += _PULL
    sentence.prediction = replace(own, categories=categories, attachments=attachments, tags=tags)
    for item, score in Search(tagger.scores(sentence.prediction)).derivations():
        return item, score - _PULL * len(wanted.intersection(_choices(item)))
    return None
