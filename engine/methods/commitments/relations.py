"""Which relation of a knowledge base a commitment's predicate is."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from engine.knowledge.base import store
from engine.knowledge.lexicon import part_of_speech
from engine.logic.terms import Const, Term, Word
from engine.methods.commitments.triples import Commitment
from engine.methods.inquiry import Inquiry

_AUXILIARIES = ("is", "was", "has", "are", "were")
_PREPOSITIONS = ("in", "to", "of", "at", "for", "from", "with", "by")
_LEAST_ALIKE = 0.2


class Match(NamedTuple):
    subject: Term
    relation: str
    thing: Term
    narrower: bool
    """Whether the predicate says more than the relation, as "daughter" does than hasChild."""


class Relations:
    def __init__(self, names: Iterable[str], inquiry: Inquiry) -> None:
        self._lexicon = inquiry.lexicon
        self._wordings = {name: self._wording(name) for name in names}
        pairs = (item.partition("=") for item in inquiry.templates.lists.get("said_as", ()))
        self._said_as = {said.strip(): meant.strip() for said, _, meant in pairs}

    def _wording(self, name: str) -> tuple[str, str]:
        """`wasBornIn` as "bear" and "in"."""
        words = [word.lower() for word in re.findall(r"[A-Z]?[^\W_A-Z]+", name)] or [name]
        main, *rest = words[1:] if words[0] in _AUXILIARIES and words[1:] else words
        preposition = rest.pop() if rest and rest[-1] in _PREPOSITIONS else ""
        is_noun = preposition == "of" or (words[0] == "has" and not rest)
        verbs = () if is_noun else self._lexicon.wordnet.base_forms(main, "v")
        return (verbs[-1] if verbs else [main, *rest][-1]), preposition

    def matches(self, commitment: Commitment) -> list[Match]:
        """By its own words, or else by the predicates that a corpus has shown to be like it."""
        query = f"SELECT other FROM alike WHERE predicate = ? AND similarity > {_LEAST_ALIKE}"
        meant = self._said_as.get(commitment.predicate, commitment.predicate)
        return list(self._matches(commitment, meant)) or [
            match._replace(narrower=True)
            for other in store.column(query, commitment.predicate)
            for match in self._matches(commitment, other)
        ]

    def _matches(self, commitment: Commitment, predicate: str) -> Iterator[Match]:
        said, _, preposition = predicate.partition(" ")
        pos = commitment.word.word.pos if commitment.word.word else "VB"
        is_noun = part_of_speech(commitment.word) == "n"
        for name, (main, wanted) in self._wordings.items():
            turned = is_noun and wanted == "of"
            if preposition != wanted and not turned:
                continue
            word, target = (Const(one, Word("", 0, 0, pos)) for one in (said, main))
            if said == main or self._lexicon.entails(word, target):
                ends = (commitment.subject, commitment.thing)[:: -1 if turned else 1]
                narrower = commitment.word.name != main and (is_noun or said != main)
                yield Match(ends[0], name, ends[1], narrower)
