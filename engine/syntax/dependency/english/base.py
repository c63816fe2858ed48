"""What the conversion of every kind of English phrase shares."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Iterable

from engine.syntax.category import Atom, Category, Functor, parse_category
from engine.syntax.dependency.phrase import Layers, Phrase
from engine.syntax.dependency.plan import Apply, Change, Modify, Plan
from engine.syntax.dependency.tree import DependencyTree, Unconvertible

N, NP, PP = Atom("N"), Atom("NP"), Atom("PP")
ADJECTIVAL = parse_category(r"S[adj]\NP")
SUPERLATIVE = parse_category(r"S[asup]\NP")
INDEFINITES = frozenset(
    {a + b for a in ("some", "any", "every", "no") for b in ("one", "body", "thing")}
)
MARKER_LEVEL = 20
_SEPARATORS = (",", ";", ":", "-", "--")

# Given a verb's lemma, a preposition and whether an object comes between them.
TakesPhrase = Callable[[str, str, bool], bool]


def no_phrase(verb: str, preposition: str, after_object: bool) -> bool:
    return False


def predicate(feature: str) -> Functor:
    return Functor(Atom("S", feature), "\\", NP)


class Conversion(ABC):
    def __init__(self, tree: DependencyTree, takes: TakesPhrase) -> None:
        self.tree = tree
        self.takes = takes

    @abstractmethod
    def phrase(self, word: int) -> Phrase:
        """The word with all of its dependents."""

    @abstractmethod
    def modifier(self, word: int) -> Plan:
        """The word's phrase, made ready to take a modifier's category."""

    @abstractmethod
    def relative(self, word: int) -> Phrase:
        """The relative clause that the word heads."""

    def own_dependents(self, word: int) -> list[int]:
        """Without the conjunction that joins the word to an earlier conjunct."""
        tree = self.tree
        joined = tree.is_a(word, "conj")
        return [d for d in tree.dependents(word) if not (joined and tree.relations[d] == "cc")]

    def is_clause(self, word: int) -> bool:
        tree = self.tree
        if tree.dependents(word, "cop", "aux", "nsubj", "csubj", "expl"):
            return True
        return tree.pos(word).startswith(("VB", "MD"))

    def is_nominal(self, word: int) -> bool:
        tree = self.tree
        if tree.dependents(word, "det", "nmod:poss") or tree.is_a(word, "nsubj", "obj", "iobj"):
            return True
        if tree.pos(word).startswith("JJ") and tree.dependents(word, "nmod"):
            return True
        return not tree.pos(word).startswith(("JJ", "RB", "RP", "WRB", "IN", "TO", "UH", "CC"))

    def as_modifier(self, phrase: Phrase) -> Plan:
        return phrase.plan if phrase.marked else Change(phrase.plan, phrase.category)

    def function_word(self, word: int) -> Plan:
        """A word with the rest of its fixed expression, such as "as well as" or "more than"."""
        tree = self.tree
        words = [word, *tree.dependents(word, "fixed")]
        forms = [tree.form(one) for one in words]
        if len(words) == 2:
            if forms[1] in ("least", "most"):
                return Apply(word, "/", words[1], SUPERLATIVE)
            if forms[1] in ("than", "to") and tree.is_a(word, "advmod"):
                return Apply(words[1], "\\", word, ADJECTIVAL)
            if forms[0] in ("of", "at", "in") and not tree.is_a(word, "case", "mark"):
                return Apply(word, "/", Change(words[1], N), NP)
        plan: Plan = words[-1]
        for earlier in reversed(words[:-1]):
            plan = Modify(plan, "/", earlier)
        return plan

    def add_preposition(self, layers: Layers, word: int, result: Category = PP) -> None:
        """In "because of" and "according to", the first word takes a prepositional phrase."""
        fixed = self.tree.dependents(word, "fixed")
        if len(fixed) == 1 and self.tree.form(fixed[0]) in ("of", "to", "with"):
            layers.governor(fixed[0], MARKER_LEVEL, fixed[0], PP, marked=True)
            layers.governor(word, MARKER_LEVEL, word, result, marked=True)
            return
        adverbs = [d for d in self.tree.dependents(word, "advmod") if d < word]
        plan = self.function_word(word) if adverbs else self.modifier(word)
        layers.governor(word, MARKER_LEVEL, plan, result, marked=True)
        for adverb in adverbs:
            layers.modifier(adverb, MARKER_LEVEL, self.modifier(adverb))

    def add_conjuncts(self, layers: Layers, conjuncts: Iterable[tuple[int, float, Plan]]) -> None:
        levels = defaultdict(list)
        for word, level, plan in conjuncts:
            levels[level].append((word, self._conjunction(word), plan))
        for level, others in levels.items():
            layers.conjuncts(level, others)

    def _conjunction(self, word: int) -> Plan:
        tree = self.tree
        for dependent in tree.dependents(word):
            if tree.relations[dependent] == "cc" and tree.is_a(word, "conj"):
                return self.function_word(dependent)
        if (separator := self.mark_before(word, *_SEPARATORS)) is None:
            raise Unconvertible("conjuncts with nothing between them")
        return separator

    def mark_before(self, word: int, *forms: str) -> int | None:
        marks = self.tree.marks_before(word)
        return next((mark for mark in marks if self.tree.form(mark) in forms), None)

    def preposition(self, word: int) -> str:
        """The first preposition or subordinator of the word's phrase, or ""."""
        markers = self.tree.dependents(word, "case", "mark")
        return self.tree.form(markers[0]) if markers and markers[0] < word else ""
