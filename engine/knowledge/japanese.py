"""Word abduction from the Japanese WordNet, which does not rank a word's senses."""

from engine.knowledge.axioms import Postulate
from engine.knowledge.lexicon import Lexicon, word_axiom
from engine.logic.terms import Const

_LEAST_SHARE = 0.4
"""Of the known word's senses, how many must imply the wanted word."""


class JapaneseLexicon(Lexicon):
    def rarity(self, word: Const) -> float:
        return 1.0

    def derivations(self, word: Const) -> frozenset[str]:
        return frozenset()

    def _find_senses(self, word: str, parts: str, limits: tuple[int, float]) -> dict[int, str]:
        senses = [sense for pos in parts for sense in self.wordnet.japanese_senses(word, pos)]
        return {sense.synset: self.wordnet.lemmas(sense.synset)[0] for sense in senses}

    def _find_opposites(self, word: str, pos: str) -> frozenset[int]:
        return frozenset(
            opposite
            for synset in self._senses(word, pos, (0, 0))
            for lemma in self.wordnet.lemmas(synset)
            for _, opposite in self.wordnet.lemma_related(lemma, synset, "antonym")
        )

    def _from_wordnet(self, known: str, known_pos: str, wanted: str, pos: str) -> Postulate | None:
        senses, targets = (
            self._senses(*word, (0, 0)) for word in ((known, known_pos), (wanted, pos))
        )
        distances = []
        for sense in senses if not self._above(known, known_pos).keys().isdisjoint(targets) else ():
            level, distance = {sense}, 0
            while level and level.isdisjoint(targets):
                level = {up for synset in level for up in self.wordnet.related(synset, "hypernym")}
                distance += 1
            distances += [distance] if level else []
        if not distances or len(distances) < _LEAST_SHARE * len(senses):
            return None
        relation = "hypernym" if min(distances) else "synonym"
        return Postulate(
            word_axiom(known, wanted), "wordnet", relation, round(1 / (1 + min(distances)), 2)
        )
