"""Training examples from a dependency treebank, with supertags wherever it converts to CCG."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from engine.syntax.category import Category
from engine.syntax.dependency.english import convert
from engine.syntax.dependency.english.base import TakesPhrase
from engine.syntax.dependency.tree import Arc, DependencyTree, Unconvertible
from engine.syntax.derivation import Leaf
from engine.syntax.lemmas import lemma
from engine.syntax.training.examples import Example, Word, labelled_words, trimmed

_ARGUMENTS = ("PP/NP", r"PP/(S[ng]\NP)")
_ADJUNCTS = (r"((S\NP)\(S\NP))/NP", r"((S\NP)\(S\NP))/(S[ng]\NP)")
_FEATURE_TAGS = {"S[ng]": "VBG", "S[pss": "VBN", "S[pt]": "VBN", "S[dcl": "VBD", "S[b]\\": "VB"}


class Subcategorisation:
    """How often CCG corpora make a verb's prepositional phrase its argument.

    A dependency treebank does not say. Where the corpora don't either, both answers count as right.
    """

    def __init__(self, examples: Iterable[Example]) -> None:
        self._all: Counter[tuple[str, str, bool]] = Counter()
        self._arguments: Counter[tuple[str, str, bool]] = Counter()
        for example in examples:
            for place, word in enumerate(example[1:], start=1):
                category = str(word.categories[0]) if word.categories else ""
                verb_place = place - 1 if word.attachment is None else word.attachment
                verb = _verb_lemma(example[verb_place])
                if verb and category in _ARGUMENTS + _ADJUNCTS:
                    for key in (verb, ""):
                        frame = (key, word.form, "/NP" in str(example[verb_place].categories))
                        self._all[frame] += 1
                        self._arguments[frame] += category in _ARGUMENTS

    def above(self, threshold: float) -> TakesPhrase:
        def takes(verb: str, preposition: str, after_object: bool) -> bool:
            share = 0.0
            for key in ("", verb):
                frame = (key, preposition, after_object)
                share = (self._arguments[frame] + share) / (self._all[frame] + 1)
            return share > threshold

        return takes


def _verb_lemma(word: Word) -> str:
    category = str(word.categories[0]).lstrip("(") if word.categories else ""
    pos = _FEATURE_TAGS.get(category[:5])
    return lemma(word.form, word.pos or pos) if pos else ""


def treebank(sentences: Iterable[list[Arc]], frames: Subcategorisation) -> Iterator[Example]:
    choices = (frames.above(0.65), frames.above(0.35))
    for arcs in sentences:
        try:
            cautious, bold = (_converted(arcs, takes) for takes in choices)
        except Unconvertible:
            cautious = bold = [Word(arc.token.surf, pos=arc.token.pos) for arc in arcs]
        unsure = _dates(arcs)
        yield trimmed(
            [
                replace(
                    word,
                    categories=() if place in unsure else _union(word, other),
                    head=arc.head,
                    relation=arc.relation,
                )
                for place, (word, other, arc) in enumerate(zip(cautious, bold, arcs, strict=True))
            ]
        )


def _union(word: Word, other: Word) -> tuple[Category, ...]:
    return tuple(dict.fromkeys(word.categories + other.categories))


def _converted(arcs: list[Arc], takes: TakesPhrase) -> list[Word]:
    tree = DependencyTree(arcs)
    return labelled_words(convert(tree, lambda word, c: Leaf(c, tree.tokens[word]), takes))


def _dates(arcs: list[Arc]) -> set[int]:
    """The words of dates, for which CCGbank has habits that the conversion doesn't copy."""
    words = set()
    for place, arc in enumerate(arcs):
        tags = {arc.token.pos, arcs[arc.head].token.pos}
        if arc.relation in ("nummod", "nmod:unmarked", "flat") and tags == {"CD", "NNP"}:
            words |= {place, arc.head}
    return words
