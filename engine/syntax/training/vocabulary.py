"""The words that generated sentences are made of."""

import random
import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from engine.syntax.dependency.tree import Arc
from engine.syntax.training.inflect import inflected

_WORDS = Path(__file__).with_name("logic.words")
_TREEBANK_SHARE = 0.3
_LISTED_FORMS = {"NNS": 1, "VBD": 1, "VBN": 2, "VBG": 3, "JJR": 1, "JJS": 2}
_AUXILIARIES = {
    "be": {"VBZ": "is", "VBP": "are", "VBD": "was"},
    "do": {"VBZ": "does", "VBP": "do", "VBD": "did"},
    "have": {"VBZ": "has", "VBP": "have", "VBD": "had"},
}
_KINDS = {"NN": "noun", "NNS": "noun", "NNP": "name", "JJ": "adjective"}
_CLOSED = re.compile(
    r"(some|any|every|no)(one|body|thing)|none|many|few|several|other|such|much|be"
)


class Vocabulary:
    def __init__(self, treebank: Iterable[list[Arc]]) -> None:
        text = re.sub(r"#.*\n", "", _WORDS.read_text(encoding="utf-8")).replace("\n ", " ")
        entries = (line.split(": ") for line in text.splitlines())
        self._listed = {kind: [w.split("/") for w in words.split()] for kind, words in entries}
        found: dict[tuple[str, str], set[str]] = defaultdict(set)
        for arcs in treebank:
            for position, arc in enumerate(arcs):
                word, pos = arc.token.surf, arc.token.pos
                well_spelt = word.istitle() if pos == "NNP" else word.islower()
                if well_spelt and word.isalpha() and not _CLOSED.fullmatch(arc.token.base):
                    found[_kind(arcs, position), pos].add(word)
        self._found = {key: sorted(words) for key, words in found.items()}

    def word(self, kind: str, pos: str, chance: random.Random) -> str:
        if kind in _AUXILIARIES:
            return _AUXILIARIES[kind][pos]
        if (kind, pos) in self._found and chance.random() < _TREEBANK_SHARE:
            return chance.choice(self._found[kind, pos])
        forms = chance.choice(self._listed[kind])
        if pos in _AUXILIARIES.get(forms[0], {}):
            return _AUXILIARIES[forms[0]][pos]
        place = _LISTED_FORMS.get(pos, len(forms))
        return forms[place] if place < len(forms) else inflected(forms[0], pos)


def _kind(arcs: list[Arc], position: int) -> str:
    arc = arcs[position]
    if not arc.token.pos.startswith("VB"):
        manner = arc.token.pos == "RB" and arc.token.surf.endswith("ly") and arc.head < position
        return "adverb" if manner else _KINDS.get(arc.token.pos, "")
    relations = {other.relation for other in arcs if other.head == position}
    if relations & {"xcomp", "ccomp", "iobj", "compound:prt"}:
        return ""
    if "obj" in relations:
        return "transitive"
    return "intransitive" if "nsubj" in relations and arc.relation != "acl:relcl" else ""
