"""Clauses: verbs and copulas, their auxiliaries, and extraction from them."""

from __future__ import annotations

from dataclasses import replace

from engine.syntax.category import Atom, Category, Functor
from engine.syntax.dependency.english.base import MARKER_LEVEL, NP, PP, predicate
from engine.syntax.dependency.english.modifiers import Modifiers
from engine.syntax.dependency.phrase import Layers, Phrase
from engine.syntax.dependency.plan import Apply, Change, Gapped, Modify, Plan
from engine.syntax.dependency.tree import Unconvertible

_COPULA, _OBJECT, _PREVERBAL, _ADJUNCT, _VERBS, _AUXILIARY = range(6)
_SUBJECT, _QUOTATION, _CLAUSES = range(12, 15)
_FEATURES = {"VBG": "ng", "VB": "b", "TO": "to"}
_WH_TAGS = ("WDT", "WP", "WP$", "WRB")
_COMPLEMENTISERS = {"that": "em", "whether": "qem", "if": "qem"}
_SENTENCE_ADVERBS = ("only", "currently", "actually", "really", "probably", "usually", "previously")
_DECLARATIVE = Atom("S", "dcl")


class Converter(Modifiers):
    def phrase(self, word: int) -> Phrase:
        if self.is_clause(word) and not self.tree.dependents(word, "det"):
            return _Clause(self, word).build()
        if self.tree.dependents(word, "cop"):
            return _Clause(self, word).build()
        return self.nonverbal(word, self.own_dependents(word))

    def nonverbal(self, word: int, dependents: list[int]) -> Phrase:
        if self.is_nominal(word):
            return self.nominal(word, dependents)
        return self.adjectival(word, dependents)

    def relative(self, word: int) -> Phrase:
        clause = _Clause(self, word)
        if clause.fronted is None and (
            clause.subject is not None or self.preposition(word) == "to"
        ):
            clause.gap = clause.can_lack_object()
            return _gapped(clause.build()) if clause.gap else clause.build()
        return clause.build()


def _gapped(phrase: Phrase) -> Phrase:
    return Phrase(Gapped(phrase.plan), Functor(phrase.category, "/", NP))


class _Clause:
    """Sorts one predicate's dependents into layers."""

    def __init__(self, converter: Converter, head: int) -> None:
        self.converter, self.tree, self.head = converter, converter.tree, head
        tree = self.tree
        self.layers = Layers(head)
        self.pending = converter.own_dependents(head)
        self.copula = next(iter(tree.dependents(head, "cop")), None)
        self.auxiliaries = [
            d for d in tree.dependents(head, "aux", "cop", "mark") if self._is_auxiliary(d)
        ]
        subjects = tree.dependents(head, "expl") or tree.dependents(head, "nsubj", "csubj")
        self.subject = next(iter(subjects), None)
        self.fronted = self._fronted()
        self.gap = self.fronted is not None and tree.is_a(self.fronted, "obj")
        self.stranded: int | None = None
        self.verb_levels: dict[Category, float] = {}

    def build(self) -> Phrase:
        tree = self.tree
        if self.fronted is not None:
            self._add_fronted(self.fronted)
        core = self._core()
        self._add_auxiliaries()
        self._add_subject()
        if self.gap:
            self._add_gap()
        conjuncts = []
        for word in self.pending:
            if tree.is_a(word, "conj") or self._is_juxtaposed(word):
                conjuncts.append(self._conjunct(word))
            elif tree.is_a(word, "mark", "case"):
                self.converter.add_preposition(self.layers, word, self._marked_category(word))
            elif tree.is_a(word, "obj", "iobj", "xcomp", "ccomp", "nsubj", "csubj"):
                inner = self._argument(word)
                level: float = _OBJECT if word > self.head else _QUOTATION
                self.layers.argument(word, level, inner.plan, inner.category)
            elif self._is_prepositional_object(word):
                self.layers.argument(word, _OBJECT, self.converter.phrase(word).plan, PP)
            else:
                level = _ADJUNCT if word > self.head else _PREVERBAL
                level = _VERBS + 0.5 if tree.is_a(word, "cc") else level
                self.layers.modifier(word, level, self.converter.modifier(word))
        self.converter.add_conjuncts(self.layers, conjuncts)
        return self.layers.build(core)

    def can_lack_object(self) -> bool:
        tree = self.tree
        if self._preposition_without_object() is not None:
            return True
        if self.copula is not None or self._feature(self.head) == "pss":
            return False
        for complement in tree.dependents(self.head, "xcomp", "ccomp"):
            verbal = self.converter.is_clause(complement)
            return verbal and _Clause(self.converter, complement).can_lack_object()
        return not tree.dependents(self.head, "obj")

    def _take(self, word: int) -> None:
        if word in self.pending:
            self.pending.remove(word)

    def _is_auxiliary(self, word: int) -> bool:
        return not self.tree.is_a(word, "mark") or self.tree.pos(word) == "TO"

    def _fronted(self) -> int | None:
        """The phrase with a question word or relative pronoun, if the clause opens with one."""
        tree = self.tree
        for word in self.pending:
            if word < self.head and tree.is_a(word, "nsubj", "obj", "obl", "advmod"):
                opening = [
                    w
                    for w in tree.subtree(word)[:2]
                    if w == word or tree.is_a(w, "det", "nmod", "advmod")
                ]
                is_wh = any(tree.pos(w) in _WH_TAGS for w in opening)
                if is_wh and not tree.dependents(word, "acl"):
                    return word
        return None

    def _feature(self, verb: int) -> str:
        tree = self.tree
        if tree.pos(verb) != "VBN":
            return _FEATURES.get(tree.pos(verb), "dcl")
        before = [word for word in self.auxiliaries if word < verb]
        if not before and tree.is_a(verb, "conj"):
            first = next((w for w in range(verb) if verb in tree.dependents(w)), None)
            if first is None:
                raise Unconvertible("a conjunct comes before its head")
            before = tree.dependents(first, "aux")
        return "pt" if before and tree.tokens[before[-1]].base == "have" else "pss"

    def _core(self) -> Phrase:
        """The verb, or what the copula says of the subject."""
        tree, head = self.tree, self.head
        if self.copula is None and tree.pos(head).startswith(("VB", "MD")):
            self.verb_levels[predicate(self._feature(head))] = _VERBS
            return Phrase(head, predicate(self._feature(head)))
        if self.copula is None or self.copula > head:
            raise Unconvertible("a predicate with no verb before it")
        inner = [word for word in self.pending if self._is_within_predicate(word, self.copula)]
        for word in inner:
            self._take(word)
        return self.converter.nonverbal(head, inner)

    def _is_within_predicate(self, word: int, copula: int) -> bool:
        tree, converter = self.tree, self.converter
        if word < self.head:
            after_copula = word > max(copula, self.subject or 0)
            return after_copula and not (word == copula + 1 and self._follows_auxiliary(word))
        if tree.is_a(word, "conj"):
            return not converter.is_clause(word)
        if tree.is_a(word, "obl", "advcl", "advmod"):
            adjacent = tree.subtree(word)[0] == self.head + 1
            finite = bool(tree.dependents(word, "nsubj"))
            compares = converter.preposition(word) in ("than", "as")
            return not converter.is_nominal(self.head) and adjacent and (compares or not finite)
        return not tree.is_a(word, "parataxis", "csubj", "nsubj", "discourse", "vocative")

    def _follows_auxiliary(self, word: int) -> bool:
        """Whether CCGbank would join this adverb to the auxiliary before it, as it does "not"."""
        tree = self.tree
        form = tree.form(word)
        if not tree.is_a(word, "advmod") or tree.dependents(word):
            return False
        if (
            self.copula is not None
            and word > self.copula
            and not self.converter.is_nominal(self.head)
        ):
            return form in ("not", "n't", "also", "still", "now", "never", "always", "often")
        return not form.endswith("ly") or form in _SENTENCE_ADVERBS

    def _add_auxiliaries(self) -> None:
        for depth, word in enumerate(reversed(self.auxiliaries)):
            self._take(word)
            plan: Plan = word
            adverb = word + 1
            while adverb in self.pending and self._follows_auxiliary(adverb):
                if self.tree.pos(word) == "TO":
                    break
                plan = Modify(plan, "\\", adverb)
                self._take(adverb)
                adverb += 1
            category: Category = predicate(self._feature(word))
            level = _COPULA if word == self.copula else _AUXILIARY + depth
            self.verb_levels[category] = max(level + 0.5, _VERBS)
            if self.subject is not None and word < self.subject < self.head:
                asked = self._subject_phrase(self.subject)
                plan, category = Apply(plan, "/", asked.plan, asked.category), Atom("S", "q")
                self._take(self.subject)
            self.layers.governor(word, level, plan, category)

    def _subject_phrase(self, word: int) -> Phrase:
        if self.tree.is_a(word, "expl"):
            return Phrase(word, Atom("NP", "thr" if self.tree.form(word) == "there" else "expl"))
        phrase = self.converter.phrase(word)
        if phrase.category is predicate("ng"):
            return Phrase(Change(phrase.plan, phrase.category), NP)
        return phrase

    def _add_subject(self) -> None:
        word = self.subject
        if word is None or word not in self.pending:
            return
        self._take(word)
        subject = self._subject_phrase(word)
        feature = self._feature([*self.auxiliaries, self.head][0])
        markers = [d for d in self.pending if d < word and self.tree.is_a(d, "mark")]
        if feature not in ("dcl", "b") and markers:  # for him to go, with prices rising
            self._take(markers[-1])
            plan = Apply(markers[-1], "/", subject.plan, NP)
            self.layers.governor(word, _SUBJECT, plan, Atom("S", "for"), marked=True)
            return
        slash, level = ("/", _OBJECT) if word > self.head else ("\\", _SUBJECT)
        self.layers.add(
            word,
            level,
            lambda p: Phrase(
                Apply(p.plan, slash, subject.plan, subject.category), Atom("S", feature)
            ),
        )

    def _add_fronted(self, word: int) -> None:
        tree = self.tree
        self._take(word)
        dependents = tree.dependents(word)
        cases = tree.dependents(word, "case")
        plan: Plan
        if cases and cases[0] > word and not dependents[1:]:  # who I talked to
            plan, self.gap, self.stranded = word, True, cases[0]
        elif cases and not dependents[1:]:  # in which
            plan = Apply(word, "\\", cases[0], Functor(Functor(NP, "\\", NP), "/", NP))
        else:
            plan = self.converter.modifier(word)
        result = Atom("S", "wq" if self.head == tree.root else "qem")
        gap = self.gap

        def govern(phrase: Phrase) -> Phrase:
            rest = _gapped(phrase) if gap else phrase
            return Phrase(Apply(plan, "/", rest.plan, rest.category), result, marked=True)

        self.layers.add(word, MARKER_LEVEL, govern)

    def _preposition_without_object(self) -> int | None:
        tree = self.tree
        obliques = tree.dependents(self.head, "obl")
        return next((word for word in obliques if tree.pos(word) in ("IN", "TO")), self.stranded)

    def _add_gap(self) -> None:
        tree = self.tree
        complements = tree.dependents(self.head, "xcomp", "ccomp")
        if (stranded := self._preposition_without_object()) is not None:
            self._take(stranded)
            self.layers.argument(stranded, _OBJECT, Apply(stranded, "/", None, NP), PP)
        elif complements and self.converter.is_clause(complements[0]):
            self._take(complements[0])
            clause = _Clause(self.converter, complements[0])
            clause.gap = True
            inner = clause.build()
            self.layers.argument(complements[0], _OBJECT, inner.plan, inner.category)
        else:
            self.layers.add(
                self.head, _OBJECT + 0.5, lambda p: replace(p, plan=Apply(p.plan, "/", None, NP))
            )

    def _marked_category(self, marker: int) -> Category:
        feature = _COMPLEMENTISERS.get(self.tree.form(marker))
        return Atom("S", feature) if feature else PP

    def _argument(self, word: int) -> Phrase:
        if self.tree.is_a(word, "obj", "iobj", "nsubj"):
            return self.converter.nominal(word, self.converter.own_dependents(word))
        return self.converter.phrase(word)

    def _is_prepositional_object(self, word: int) -> bool:
        tree = self.tree
        preposition = self.converter.preposition(word)
        gerund = tree.is_a(word, "advcl") and tree.pos(word) == "VBG"
        if self.gap or self.copula is not None or word < self.head or not preposition:
            return False
        if tree.relations[word] != "obl" and not (gerund and not tree.dependents(word, "nsubj")):
            return False
        between = [d for d in tree.dependents(self.head) if self.head < d < word]
        if not all(tree.is_a(d, "obj", "compound:prt", "advmod") for d in between):
            return False
        after_object = any(tree.is_a(d, "obj") for d in between)
        verb = tree.tokens[self.head].base
        return not tree.marks_before(word) and self.converter.takes(verb, preposition, after_object)

    def _is_juxtaposed(self, word: int) -> bool:
        bracketed = self.converter.mark_before(word, "(") is not None
        return self.tree.is_a(word, "parataxis") and word > self.head and not bracketed

    def _conjunct(self, word: int) -> tuple[int, float, Plan]:
        if self.converter.is_clause(word):
            phrase = _Clause(self.converter, word).build()
        else:
            phrase = self.converter.phrase(word)
        if phrase.marked and (self.fronted is not None or self.converter.preposition(self.head)):
            return word, MARKER_LEVEL + 1, phrase.plan
        if phrase.category is _DECLARATIVE and self.subject is not None:
            return word, _CLAUSES, phrase.plan
        if phrase.category not in self.verb_levels:
            raise Unconvertible("unlike conjuncts")
        return word, self.verb_levels[phrase.category], phrase.plan
