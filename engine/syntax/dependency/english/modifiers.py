"""Adjective and adverb phrases, and any phrase used as a modifier."""

from engine.syntax.dependency.english.base import ADJECTIVAL, MARKER_LEVEL, NP, PP, SUPERLATIVE
from engine.syntax.dependency.english.nouns import Nouns
from engine.syntax.dependency.phrase import Layers, Phrase
from engine.syntax.dependency.plan import Apply, Plan

_COMPLEMENT, _DEGREE, _STANDARD, _CONJUNCT = range(4)
_MEASURED = ("ago", "old", "later", "earlier", "away", "long", "tall", "high", "wide")
_COMPARING = ("than", "as")


class Modifiers(Nouns):
    def modifier(self, word: int) -> Plan:
        tree = self.tree
        dependents = self.own_dependents(word)
        if not dependents and not tree.is_a(word, "advcl", "appos", "parataxis"):
            return word
        if (bracket := self.mark_before(word, "(")) is not None and not self.preposition(word):
            inside = self.phrase(word)
            return Apply(bracket, "/", inside.plan, inside.category)
        attributive = tree.is_a(word, "amod", "compound", "case", "mark")
        if tree.is_a(word, "advcl:relcl"):
            return self.as_modifier(self.relative(word))
        if (self.is_clause(word) or tree.is_a(word, "advcl")) and not attributive:
            return self.as_modifier(self.phrase(word))
        if self.is_nominal(word) and not (attributive and self.is_clause(word)):
            return self.nominal(word, dependents, bare=not self.preposition(word)).plan
        return self.adjectival(word, dependents).plan

    def adjectival(self, word: int, dependents: list[int]) -> Phrase:
        tree = self.tree
        layers = Layers(word)
        conjuncts = []
        for dependent in dependents:
            preposition = self.preposition(dependent)
            if tree.is_a(dependent, "case", "mark"):
                self.add_preposition(layers, dependent)
            elif tree.is_a(dependent, "conj"):
                conjuncts.append(self._adjectival_conjunct(dependent))
            elif tree.is_a(dependent, "obl:unmarked") and tree.form(word) in _MEASURED:
                layers.argument(dependent, _COMPLEMENT, self.phrase(dependent).plan, NP)
            elif dependent < word:
                level = _CONJUNCT + 1 if tree.is_a(dependent, "cc") else _DEGREE
                layers.modifier(dependent, level, self.modifier(dependent), keeps_features=True)
            elif self._is_complement(word, dependent):
                inner = self.phrase(dependent)
                category = PP if tree.is_a(dependent, "obl") else inner.category
                layers.argument(dependent, _COMPLEMENT, inner.plan, category)
            elif not tree.is_a(dependent, "fixed"):
                compares = preposition in _COMPARING or tree.form(dependent) == "enough"
                layers.modifier(dependent, _STANDARD, self.modifier(dependent), compares)
        self.add_conjuncts(layers, conjuncts)
        superlative = self.preposition(word) == "at" and tree.pos(word) in ("JJS", "RBS")
        category = SUPERLATIVE if superlative else ADJECTIVAL
        if self.preposition(word) and tree.form(word) in ("here", "there", "now", "then"):
            category = NP
        return layers.build(Phrase(self.function_word(word), category))

    def _adjectival_conjunct(self, word: int) -> tuple[int, float, Plan]:
        level = MARKER_LEVEL + 1 if self.preposition(word) else _CONJUNCT
        return word, level, self.adjectival(word, self.own_dependents(word)).plan

    def _is_complement(self, head: int, word: int) -> bool:
        tree = self.tree
        if tree.is_a(word, "xcomp", "ccomp"):
            return True
        preposition = self.preposition(word)
        adjacent = tree.subtree(word)[0] == head + 1 and tree.is_a(word, "obl", "advcl")
        if tree.is_a(word, "advcl") and self.is_clause(word) and tree.dependents(word, "nsubj"):
            return False
        return adjacent and preposition not in ("", *_COMPARING)
