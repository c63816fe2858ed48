"""Whether words that depend on each other in the hypothesis lie close in the premises' trees."""

from collections.abc import Sequence
from itertools import product
from statistics import fmean

from engine.logic.terms import Const, Word
from engine.methods.features.matches import likeness
from engine.methods.inquiry import Inquiry
from engine.semantics.reader import Text
from engine.syntax.units import Unit

_FAR, _DEEP = 6, 4
_MODAL = ("may", "might", "could", "would", "if", "whether")


class _Forest:
    """The content phrases of some sentences, each with its way up to its root."""

    def __init__(self, texts: Sequence[Text]) -> None:
        self.units: list[Unit] = []
        self.ways: list[list[int]] = []
        for text in texts:
            for start, end in text.parser.sentences(text.text):
                if any(map(str.isalnum, text.text[start:end])):
                    self._add(text.parser.units(text.text[start:end]))

    def _add(self, units: list[Unit]) -> None:
        for place in range(len(units)):
            way = [place]
            while units[way[-1]].head not in way:
                way.append(units[way[-1]].head)
            self.ways.append([len(self.units) + step for step in way])
        self.units += units

    def distance(self, one: int, other: int) -> int:
        first, second = self.ways[one], self.ways[other]
        return min([_FAR, *(n + second.index(at) for n, at in enumerate(first) if at in second)])


def _places(wanted: Unit, given: _Forest, inquiry: Inquiry) -> list[int]:
    main = Const(wanted.words[-1], Word("", 0, 0, wanted.pos))
    scores = [
        max(likeness(Const(word, Word("", 0, 0, unit.pos)), main, inquiry) for word in unit.words)
        for unit in given.units
    ]
    best = max(scores, default=0)
    return [place for place, score in enumerate(scores) if score == best > 0]


def path_features(inquiry: Inquiry) -> dict[str, float]:
    given, asked = _Forest(inquiry.texts[:-1]), _Forest(inquiry.texts[-1:])
    if not asked.units:
        return {}
    places = [_places(unit, given, inquiry) for unit in asked.units]
    distances, top = [], None
    for own, way in zip(places, asked.ways, strict=True):
        # Phrases with no matched phrase above them are measured against the first such.
        above = next((places[step] for step in way[1:] if places[step]), top)
        if own and above:
            distances.append(min(given.distance(*pair) for pair in product(own, above)))
        top = top or (None if above else own)
    root = asked.ways[0][-1]
    over = [given.units[step] for place in places[root][:1] for step in given.ways[place]]
    distances = distances or [_FAR]
    words = {word for text in inquiry.texts[:-1] for word in text.text.lower().split()}
    return {
        "paths: longest": max(distances),
        "paths: mean": fmean(distances),
        "paths: share kept": fmean(distance <= 1 for distance in distances),
        "paths: depth of the main word in P": min(len(over), _DEEP),
        "paths: main word found": bool(over),
        "paths: negation differs": any(one.negated for one in over) != asked.units[root].negated,
        "paths: negation in P": any(unit.negated for unit in given.units),
        "paths: a condition or a modal in P": not words.isdisjoint(_MODAL),
    }
