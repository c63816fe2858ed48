"""Word abduction: axioms between two words, made from WordNet when a proof asks for them."""

import math
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache

from engine.knowledge.axioms import Postulate
from engine.knowledge.wordnet import WordNet
from engine.logic.terms import Const, Term, Var, atom, bound, implication

_PARTS_OF_SPEECH = {"NN": "n", "VB": "v", "JJ": "a", "RB": "r", "RP": "r"}
_CACHED = 1 << 15
_STEM = 5
_TAGGED = 20_000

# A sense counts if it is among a word's first few, and not far rarer than the commonest.
# The known word must have the sense for the axiom to hold; the wanted word merely may.
KNOWN = (3, 0.1)
WANTED = (6, 0.02)
FIRST = (1, 0.0)


def part_of_speech(word: Const) -> str:
    """WordNet's letter for the word. A predicate from an axiom may be any."""
    return _PARTS_OF_SPEECH.get(word.word.pos[:2], "") if word.word else "nva"


def _stems(word: Const) -> tuple[str, str]:
    """As written too, since the lemma of "eating" depends on the parse."""
    written = word.word.sentence[word.word.start : word.word.end].lower() if word.word else ""
    return word.name[:_STEM], (written or word.name)[:_STEM]


def word_axiom(known: str, wanted: str, arity: int = 1) -> Term:
    names = ("x", "y", "z")[:arity]
    variables = tuple(map(Var, names))
    return bound("all", names, implication(atom(known, *variables), atom(wanted, *variables)))


class Lexicon:
    """WordNet, corrected by the templates' lists `implies`, `synonyms` and `never_implies`."""

    def __init__(self, wordnet: WordNet, lists: Mapping[str, Sequence[str]]) -> None:
        self.wordnet = wordnet
        self._barred = {tuple(pair.split()) for pair in lists.get("never_implies", ())}
        self._listed: dict[str, list[str]] = {}
        self._synonyms: dict[str, list[str]] = {}
        for narrow, *wider in map(str.split, lists.get("implies", ())):
            self._listed.setdefault(narrow, []).extend(wider)
        for words in map(str.split, lists.get("synonyms", ())):
            for word in words:
                self._synonyms.setdefault(word, []).extend(words)
                self._listed.setdefault(word, []).extend(words)
        self._senses = lru_cache(_CACHED)(self._find_senses)
        self._above = lru_cache(_CACHED)(self._find_above)
        self._opposites = lru_cache(_CACHED)(self._find_opposites)
        self._derivations = lru_cache(_CACHED)(self._find_derivations)
        self._rarity = lru_cache(_CACHED)(self._find_rarity)
        self._axiom = lru_cache(_CACHED * 4)(self._find_axiom)

    def entails(self, known: Const, wanted: Const) -> Postulate | None:
        """The axiom that whatever is `known` is `wanted`, if WordNet supports it."""
        if known.name == wanted.name:
            return None
        return self._axiom(known.name, part_of_speech(known), wanted.name, part_of_speech(wanted))

    def opposed(self, one: Const, other: Const) -> bool:
        pos = part_of_speech(one)
        return (
            pos == part_of_speech(other)
            and one.name != other.name
            and not self._opposites(one.name, pos).isdisjoint(self._senses(other.name, pos, KNOWN))
        )

    def covers(self, words: Sequence[Const], others: Sequence[Const]) -> bool:
        """Whether each noun, verb and adjective of `others` is tied to one of `words`."""
        stems = {stem for word in words for stem in _stems(word)}
        return all(
            not stems.isdisjoint(_stems(other))
            or not (other.word and other.word.pos.startswith(("NN", "VB", "JJ")))
            or any(
                self.entails(other, word) or self.entails(word, other) or self.opposed(word, other)
                for word in words
            )
            for other in others
        )

    def is_agent(self, noun: Const, verb: Const) -> bool:
        """Whether the noun names whoever does what the verb says, as "singer" does."""
        return noun.name.endswith(("er", "or")) and self._derived(noun, verb, "noun.person")

    def is_deed(self, noun: Const, verb: Const) -> bool:
        """Whether the noun names the doing of it, as "acquisition" does."""
        return self._derived(noun, verb, "noun.act")

    def _derived(self, noun: Const, verb: Const, category: str) -> bool:
        return any(
            lemma == verb.name
            for synset, name in self._senses(noun.name, "n", KNOWN).items()
            if self.wordnet.lexname(synset) == category
            for lemma, _ in self.wordnet.lemma_related(name, synset, "derivation")
        )

    def synsets(self, word: Const) -> Collection[int]:
        return self._senses(word.name, part_of_speech(word), KNOWN).keys()

    def ancestry(self, word: Const) -> dict[int, tuple[str, int]]:
        """The synsets that a word implies, each with the relation and the number of links."""
        return self._above(word.name, part_of_speech(word))

    def closeness(self, one: Const, other: Const) -> float:
        """1 for a shared sense, and less the longer the path through hypernyms."""
        first, second = self.ancestry(one), self.ancestry(other)
        paths = [first[synset][1] + second[synset][1] for synset in first.keys() & second.keys()]
        return 1.0 if one == other else 1 / (1 + min(paths)) if paths else 0.0

    def derivations(self, word: Const) -> frozenset[str]:
        return self._derivations(word.name, part_of_speech(word))

    def _find_derivations(self, word: str, parts: str) -> frozenset[str]:
        return frozenset(
            lemma
            for synset, name in self._senses(word, parts, KNOWN).items()
            for relation in ("derivation", "pertainym")
            for lemma, _ in self.wordnet.lemma_related(name, synset, relation)
        )

    def rarity(self, word: Const) -> float:
        """An inverse document frequency, from the counts that WordNet has for each sense."""
        return self._rarity(word.name, part_of_speech(word))

    def _find_rarity(self, word: str, parts: str) -> float:
        counts = (sense.count for pos in parts for sense in self.wordnet.senses(word, pos))
        return math.log(_TAGGED / (1 + sum(counts)))

    def is_adjective(self, word: str) -> bool:
        return bool(self.wordnet.senses(word, "a"))

    def category(self, noun: Const) -> str | None:
        """The kind of thing that a noun's commonest sense is, such as "noun.person"."""
        synset = next(iter(self._senses(noun.name, "n", KNOWN)), None)
        return None if synset is None else self.wordnet.lexname(synset)

    def _find_senses(self, word: str, parts: str, limits: tuple[int, float]) -> dict[int, str]:
        """The likely synsets of a word, each with the lemma that it was found under."""
        most, share = limits
        found: dict[int, str] = {}
        for pos in parts:
            for lemma in self.wordnet.base_forms(word, pos)[:1]:
                senses = self.wordnet.senses(lemma, pos)[:most]
                floor = share * (senses[0].count + 1)
                likely = [sense.synset for sense in senses if sense.count + 1 >= floor]
                # A "cat" is a man only in a manner of speaking.
                if self.wordnet.lexname(likely[0]) in ("noun.animal", "noun.food"):
                    likely = [synset for synset in likely if not self._is_person(synset)]
                found |= dict.fromkeys(likely, lemma)
        return found

    def _find_above(self, word: str, parts: str) -> dict[int, tuple[str, int]]:
        senses = self._senses(word, parts, KNOWN)
        found = dict.fromkeys(senses, ("synonym", 0))
        level, distance = list(senses), 0
        while level:
            distance += 1
            level = [up for synset in level for up in self.wordnet.related(synset, "hypernym")]
            level = [synset for synset in dict.fromkeys(level) if synset not in found]
            found |= dict.fromkeys(level, ("hypernym", distance))
        # WordNet files some people, such as drivers, under other headings.
        is_person = any(map(self._is_person, list(senses)[:1]))
        for wider in (*self._listed.get(word, ()), *["person"] * is_person):
            for synset in self._senses(wider, parts, FIRST):
                found.setdefault(synset, ("hypernym", 1))
        for synset, lemma in senses.items():
            for relation, other in self._beside(synset, lemma):
                found.setdefault(other, (relation, 1))
        return found

    def _beside(self, synset: int, lemma: str) -> Iterator[tuple[str, int]]:
        wordnet = self.wordnet
        # "Huge" implies "large", the head of its cluster, and not the other way around.
        if not self._is_head(synset):
            yield from (("similar", head) for head in wordnet.related(synset, "similar"))
        if wordnet.pos_of(synset) == "r":
            for _, adjective in wordnet.lemma_related(lemma, synset, "pertainym"):
                yield "derivation", adjective

    def _is_person(self, synset: int) -> bool:
        return self.wordnet.lexname(synset) == "noun.person"

    def _is_head(self, synset: int) -> bool:
        lemmas = self.wordnet.lemmas(synset)
        return any(self.wordnet.lemma_related(lemma, synset, "antonym") for lemma in lemmas)

    def _find_opposites(self, word: str, pos: str) -> frozenset[int]:
        return frozenset(
            opposite
            for synset, lemma in self._senses(word, pos, KNOWN).items()
            for _, opposite in self.wordnet.lemma_related(lemma, synset, "antonym")
        )

    def _is_kind_of(self, known: str, wanted: str) -> bool:
        """Beside "coin", "quarter" is one. Rare senses that are people are mostly figurative."""
        wordnet, senses = self.wordnet, self._senses(wanted, "n", FIRST)
        return any(
            above in senses and not self._is_person(above)
            for sense in wordnet.senses(known, "n")
            for above in wordnet.related(sense.synset, "hypernym")
        )

    def _find_axiom(self, known: str, known_pos: str, wanted: str, pos: str) -> Postulate | None:
        if (known, wanted) in self._barred or known.startswith("ex-"):
            return None
        if wanted in self._listed.get(known, ()) and set(known_pos) & set(pos):
            return Postulate(word_axiom(known, wanted), "law", "word list")
        return self._from_wordnet(known, known_pos, wanted, pos)

    def _from_wordnet(self, known: str, known_pos: str, wanted: str, pos: str) -> Postulate | None:
        above = self._above(known, known_pos)
        senses = self._senses(wanted, pos, WANTED)
        for synonym in self._synonyms.get(wanted, ()):
            senses = self._senses(synonym, pos, FIRST) | senses
        links = [above[synset] for synset in senses if synset in above]
        if not links and known_pos == pos == "n" and self._is_kind_of(known, wanted):
            return Postulate(word_axiom(known, wanted), "wordnet", "hypernym of a rare sense", 0.25)
        if not links or not self._opposites(known, known_pos).isdisjoint(senses):
            return None
        relation, distance = min(links, key=lambda link: link[1])
        if set(senses.values()) & set(self._senses(known, known_pos, KNOWN).values()):
            relation = "inflection"
        return Postulate(
            word_axiom(known, wanted), "wordnet", relation, round(1 / (1 + distance), 2)
        )
