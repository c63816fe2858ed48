"""Noun phrases, and the prepositional phrases made of them."""

from engine.syntax.category import Atom
from engine.syntax.dependency.english.base import INDEFINITES, MARKER_LEVEL, NP, Conversion, N
from engine.syntax.dependency.phrase import Layers, Phrase
from engine.syntax.dependency.plan import Apply, Modify, Plan

_COMPLEMENT, _PREMODIFIER, _NOUNS, _DETERMINER, _POSTMODIFIER, _PHRASES, _FOCUS = range(7)
_PRONOUN_TAGS = ("PRP", "PRP$", "DT", "EX", "WP", "WDT", "WP$", "PDT")
_COMPOUNDING = ("compound", "flat", "amod", "nummod", "nmod:desc")
_CURRENCIES = ("$", "£", "€")
_TAKE_INFINITIVES = frozenset(
    {"ability", "attempt", "chance", "decision", "desire", "effort", "failure", "intention", "need"}
    | {"opportunity", "order", "permission", "plan", "proposal", "right", "willingness"}
)


class Nouns(Conversion):
    def nominal(self, word: int, dependents: list[int], bare: bool = False) -> Phrase:
        """A noun phrase. A `bare` one stays a noun, or becomes a modifier without a unary rule."""
        tree = self.tree
        layers = Layers(word)
        core, used = self._noun(word, dependents)
        determiners = [d for d in dependents if d < word and self._is_determiner(d)]
        is_pronoun = tree.pos(word) in _PRONOUN_TAGS or tree.form(word) in INDEFINITES
        is_pronoun &= not determiners
        if not (determiners or is_pronoun or bare):
            layers.change(_DETERMINER, NP)
        conjuncts = []
        for dependent in dependents:
            if dependent in used:
                continue
            if dependent in determiners[-1:]:
                layers.governor(dependent, _DETERMINER, self._determiner(dependent), NP)
            elif tree.is_a(dependent, "case", "mark"):
                self.add_preposition(layers, dependent)
            elif tree.is_a(dependent, "conj"):
                conjuncts.append(self._conjunct(word, dependent, bool(determiners), bare))
            elif dependent < word:
                self._add_premodifier(layers, dependent)
            elif tree.is_a(dependent, "appos") and self.mark_before(dependent, ",", ":", "--", "-"):
                self.add_conjuncts(
                    layers, [(dependent, _POSTMODIFIER, self.phrase(dependent).plan)]
                )
            else:
                self._add_postmodifier(layers, word, dependent)
        self.add_conjuncts(layers, conjuncts)
        return layers.build(Phrase(core, NP if is_pronoun else N))

    def _noun(self, word: int, dependents: list[int]) -> tuple[Plan, list[int]]:
        """The head word with the rest of its name or amount, and the dependents that this uses."""
        tree = self.tree
        following = [d for d in dependents if d > word and self._continues_name(word, d)]
        if following and tree.form(word) in _CURRENCIES:
            return Apply(word, "/", self.modifier(following[0]), Atom("N", "num")), following[:1]
        parts: list[Plan] = [word, *(part for d in following for part in self._parts(d))]
        core = parts.pop()
        for part in reversed(parts):
            core = Modify(core, "/", part)
        return core, following

    def _continues_name(self, head: int, word: int) -> bool:
        tree = self.tree
        if not tree.is_a(word, "appos"):
            return tree.is_a(word, "flat", "nummod", "fixed")
        close = tree.subtree(word)[0] == head + 1 and tree.pos(head).startswith("NN")
        return close and all(tree.is_a(d, *_COMPOUNDING) for d in tree.dependents(word))

    def _parts(self, word: int) -> list[Plan]:
        """The modifiers that a compound makes: CCGbank gives it no inner structure."""
        tree = self.tree
        words = tree.subtree(word)
        flat = all(one == word or tree.is_a(one, *_COMPOUNDING) for one in words)
        return [*words] if flat and tree.pos(word).startswith("NN") else [self.modifier(word)]

    def _is_determiner(self, word: int) -> bool:
        return self.tree.relations[word] in ("det", "nmod:poss")

    def _determiner(self, word: int) -> Plan:
        has_ending = self.tree.dependents(word, "case")
        return self.phrase(word).plan if has_ending else self.modifier(word)

    def _conjunct(
        self, head: int, word: int, determined: bool, bare: bool
    ) -> tuple[int, float, Plan]:
        tree = self.tree
        if self.preposition(word):
            return word, MARKER_LEVEL + 1, self.phrase(word).plan
        modified = any(head < d < word for d in tree.dependents(head, "nmod", "acl", "appos"))
        complete = any(map(self._is_determiner, tree.dependents(word)))
        complete |= tree.pos(word) in _PRONOUN_TAGS or tree.form(word) in INDEFINITES
        complete |= bool(tree.dependents(word, "nmod", "acl", "appos", "advmod"))
        shares = bare or (determined and not modified and not complete)
        plan = self.nominal(word, self.own_dependents(word), bare=shares).plan
        return word, _NOUNS if shares else _PHRASES, plan

    def _add_premodifier(self, layers: Layers, word: int) -> None:
        tree = self.tree
        if tree.is_a(word, *_COMPOUNDING):
            for position, part in zip(tree.subtree(word), self._parts(word), strict=False):
                layers.modifier(position, _PREMODIFIER, part)
        elif tree.is_a(word, "cc"):
            layers.modifier(word, _FOCUS, self.modifier(word))
        else:
            layers.modifier(word, _DETERMINER, self.modifier(word))

    def _add_postmodifier(self, layers: Layers, head: int, word: int) -> None:
        tree = self.tree
        if tree.is_a(word, "acl:relcl"):
            clause = self.relative(word)
            if tree.pos(head) == "WP" and not clause.marked:  # what he said
                layers.argument(word, _COMPLEMENT, clause.plan, clause.category)
            else:
                layers.modifier(word, _POSTMODIFIER, self.as_modifier(clause))
        elif tree.is_a(word, "acl") and word == self._complement(head):
            clause = self.phrase(word)
            layers.argument(word, _COMPLEMENT, clause.plan, clause.category)
        elif tree.is_a(word, "acl") and self.preposition(word) == "to" and self._lacks_object(word):
            layers.modifier(word, _POSTMODIFIER, self.as_modifier(self.relative(word)))
        elif tree.is_a(word, "amod", "acl") and not self.mark_before(word, "("):
            layers.modifier(word, _POSTMODIFIER, self.as_modifier(self.phrase(word)))
        else:
            layers.modifier(word, _POSTMODIFIER, self.modifier(word))

    def _lacks_object(self, verb: int) -> bool:
        tree = self.tree
        return tree.pos(verb) == "VB" and len(tree.dependents(verb)) == 1

    def _complement(self, head: int) -> int | None:
        """The clause in "the fact that…" or "a plan to…"."""
        tree = self.tree
        for word in [d for d in tree.dependents(head) if d > head][:1]:
            marker = self.preposition(word)
            if marker == "that" or (marker == "to" and tree.tokens[head].base in _TAKE_INFINITIVES):
                return word
        return None
