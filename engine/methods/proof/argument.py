"""One choice of readings for a problem, and the proofs that can be tried on it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import permutations

from engine.knowledge.axioms import Postulate
from engine.logic import nltk_notation
from engine.logic.reduction import normalise, renumber
from engine.logic.terms import (
    FALSE,
    App,
    Const,
    Op,
    Term,
    Var,
    conjunction,
    constants,
    predicate,
    subterms,
)
from engine.methods.inquiry import Inquiry
from engine.methods.proof import background, discourse
from engine.methods.proof.counting import pairs
from engine.methods.proof.relevance import stated_axioms
from engine.methods.proof.rewording import rewordings
from engine.proof.partial import partial_proof
from engine.proof.rules import Inference
from engine.proof.search import Search
from engine.proof.theorem import Theorem
from engine.results import Direction, Target
from engine.semantics.context import in_context
from engine.semantics.meaning import Meaning, at_any_time
from engine.semantics.reader import Interpretation


@dataclass(frozen=True)
class Outcome:
    """A proof, finished or not, with what it set out to show."""

    target: Target
    direction: Direction
    proved: bool
    theorem: Theorem


class Argument:
    def __init__(
        self,
        inquiry: Inquiry,
        readings: Sequence[Interpretation],
        assuming: bool = True,
        strict: bool = True,
    ) -> None:
        """Without `assuming`, nothing is taken for granted and no two descriptions are joined."""
        self.inquiry = inquiry
        self.readings = readings
        self.meanings = in_context(
            inquiry.texts, readings, inquiry.lexicon, inquiry.templates, strict
        )
        self._assuming = assuming
        self._tensed = len(frozenset().union(*(meaning.tenses for meaning in self.meanings))) > 1
        self.formulas = [one.tensed if self._tensed else one.formula for one in self.meanings]
        if self._tensed:
            self.formulas[:-1] = map(at_any_time, self.formulas[:-1])
        self._searches: dict[tuple[Target, Direction], tuple[Search, list[str], Term]] = {}

    def prove(self, target: Target, direction: Direction = "forward") -> Outcome | None:
        if target == "contradiction" and not self._has_denial:
            return None
        search, names, goal = self._search(target, direction)
        proof = search.prove(goal)
        return Outcome(target, direction, True, _theorem(search, names, proof)) if proof else None

    def approach(self, target: Target, direction: Direction = "forward") -> Outcome:
        """How near a proof comes where `prove` has found none."""
        search, names, goal = self._search(target, direction)
        return Outcome(
            target, direction, False, _theorem(search, names, partial_proof(search, goal))
        )

    def inconsistency(self) -> Inference | None:
        """A proof that the premises cannot all be true."""
        if not self._has_denial:
            return None
        premises = self.meanings[:-1]
        return self._start(self.formulas[:-1], self.postulates(premises, None)).prove(FALSE)

    def _search(self, target: Target, direction: Direction) -> tuple[Search, list[str], Term]:
        if (target, direction) not in self._searches:
            *names, last = self.names
            *given, claim = self.formulas
            *premises, hypothesis = self.meanings
            if direction == "backward":
                names, last, given, claim = [last], "P", [claim], renumber(conjunction(*given))
                premises, hypothesis = [hypothesis], Meaning.joined(premises)
            postulates = self.postulates(premises, hypothesis, target)
            if target == "contradiction":
                names, given, claim = [*names, last], [*given, claim], FALSE
            self._searches[target, direction] = self._start(given, postulates), names, claim
        return self._searches[target, direction]

    def _of_one_scene(self, premises: Sequence[Meaning], hypothesis: Meaning) -> bool:
        """Whether "a man" is one man in both: one side denies what the other says of him."""
        given = [word for premise in premises for word in premise.words]
        signs = self.inquiry.templates.lists.get("contrastive", ())
        if any(word.name in signs for word in {*given} ^ {*hypothesis.words}):
            return False
        known = any(premise.definites for premise in premises)
        return any(map(denies, self.formulas)) and (known or self.one_covers_the_other)

    @cached_property
    def one_covers_the_other(self) -> bool:
        """Whether one side has no noun, verb or adjective that the other knows nothing of."""
        *premises, hypothesis = self.meanings
        given = [word for premise in premises for word in premise.words]
        covers = self.inquiry.lexicon.covers
        return covers(given, hypothesis.words) or covers(hypothesis.words, given)

    @cached_property
    def _has_denial(self) -> bool:
        formulas = [*self.formulas, *(postulate.formula for postulate in self._general)]
        return any(map(denies, formulas))

    @cached_property
    def names(self) -> list[str]:
        count = len(self.formulas) - 1
        return [*(["P"] if count == 1 else [f"P{n + 1}" for n in range(count)]), "H"]

    def postulates(
        self, premises: Sequence[Meaning], hypothesis: Meaning | None, target: Target = "entailment"
    ) -> list[Postulate]:
        """All that may be assumed, but for the axioms that a search makes up as it goes."""
        found = [*self._general]
        if self._assuming:
            found += discourse.presupposed(premises, self._tensed)
            found += discourse.existing(premises) if target == "entailment" else ()
            found += discourse.people(self.meanings, self.inquiry.lexicon, self._first_names)
            found += pairs(self.meanings, self.formulas)
            for count, premise in enumerate(premises[1:], 1):
                found += discourse.same_referents(premises[:count], premise, self._follows, True)
        if self._assuming and hypothesis and target == "contradiction":
            found += discourse.presupposed([hypothesis], self._tensed)
            apart = not self._of_one_scene(premises, hypothesis)
            found += discourse.same_referents(premises, hypothesis, self._follows, apart)
        if self._tensed:
            found = [background.timed(postulate) for postulate in found]
        return [postulate for postulate in dict.fromkeys(found) if self._allowed(postulate)]

    @cached_property
    def _first_names(self) -> tuple[str, ...]:
        lists = self.inquiry.templates.lists
        return (*lists.get("male", ()), *lists.get("female", ()))

    @cached_property
    def _general(self) -> list[Postulate]:
        inquiry = self.inquiry
        words = [word for meaning in self.meanings for word in meaning.words]
        found = list(rewordings(self.meanings, inquiry.lexicon, inquiry.templates))
        words += [word for postulate in found for word in constants(postulate.formula)]
        found += stated_axioms(inquiry.templates, inquiry.axioms).relevant(words, inquiry.lexicon)
        found += background.dates(self.meanings, inquiry.templates)
        # What was so at one time may be otherwise at another.
        if not self._tensed:
            found += background.exclusions(self.meanings, inquiry.lexicon, inquiry.templates)
        if self._assuming:
            found += discourse.distinct_names(self.meanings, self._first_names)
        return found

    def _start(self, premises: Sequence[Term], postulates: Sequence[Postulate]) -> Search:
        for postulate in postulates:
            if postulate.source in ("wordnet", "discourse"):
                self.inquiry.announce(postulate)
        return Search(premises, postulates, self.abduce, self.inquiry.watch.cancelled)

    def abduce(self, known: Const, wanted: Const) -> Postulate | None:
        postulate = self._entails(known, wanted)
        if postulate:
            self.inquiry.announce(postulate)
        return postulate

    def word_axioms(self) -> list[Postulate]:
        """All that word abduction could make up for this problem."""
        words = dict.fromkeys(word for meaning in self.meanings for word in meaning.words)
        stated = [word for axiom in self.inquiry.axioms for word in constants(axiom.formula)]
        pairs = permutations([*(word for word in words if word.word), *stated], 2)
        return [axiom for pair in pairs if (axiom := self._entails(*pair))]

    def _entails(self, known: Const, wanted: Const) -> Postulate | None:
        postulate = self.inquiry.lexicon.entails(known, wanted)
        return postulate if postulate and self._allowed(postulate) else None

    def _allowed(self, postulate: Postulate) -> bool:
        rejected = self.inquiry.rejected
        return not rejected or nltk_notation.write(renumber(postulate.formula)) not in rejected

    def _follows(self, narrow: Term, wide: Term) -> bool:
        known = [head for part in subterms(narrow) if (head := predicate(part))]
        wanted = [head for part in subterms(wide) if (head := predicate(part))]
        entails = self._entails
        if not wanted or not all(w in known or any(entails(k, w) for k in known) for w in wanted):
            return False
        thing = (Var("a0"),)
        search = Search([normalise(App(narrow, thing))], (), entails)
        return search.prove(normalise(App(wide, thing))) is not None


def denies(formula: Term) -> bool:
    return any(type(part) is Op and part.kind in ("not", "false") for part in subterms(formula))


def _theorem(search: Search, names: Sequence[str], proof: Inference) -> Theorem:
    return Theorem(list(zip(names, search.premises, strict=True)), proof)
