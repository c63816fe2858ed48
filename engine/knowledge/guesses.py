"""Axioms that look plausible. They are offered to the user, and never prove anything unasked."""

from functools import cached_property

from engine.knowledge.axioms import Postulate
from engine.knowledge.lexicon import part_of_speech, word_axiom
from engine.knowledge.vectors import WordVectors, open_vectors
from engine.knowledge.verbocean import VerbOcean, open_verbocean
from engine.logic.terms import Const

_VERBOCEAN_TOP_SCORE = 25
_VERBOCEAN_IMPLICATIONS = ("similar", "stronger-than")


class Guesser:
    @cached_property
    def vectors(self) -> WordVectors | None:
        return open_vectors()

    @cached_property
    def verbocean(self) -> VerbOcean | None:
        return open_verbocean()

    def guess(self, known: Const, wanted: Const, arity: int) -> Postulate:
        """The axiom from `known` to `wanted`, with the best support that any source gives it."""
        support = [(0.0, "alignment", "same place")]
        if self.vectors and (cosine := self.vectors.similarity(known.name, wanted.name)):
            support.append((cosine, "vectors", "similar"))
        if self.verbocean and part_of_speech(known) == part_of_speech(wanted) == "v":
            support += [
                (min(score / _VERBOCEAN_TOP_SCORE, 1), "verbocean", relation)
                for relation, score in self.verbocean.relations(known.name, wanted.name)
                if relation in _VERBOCEAN_IMPLICATIONS
            ]
        score, source, relation = max(support)
        formula = word_axiom(known.name, wanted.name, arity)
        return Postulate(formula, source, relation, round(score, 2), trusted=False)
