"""A problem put to an off-the-shelf prover and model builder, for the two methods that use them."""

from collections.abc import Sequence
from functools import cached_property
from itertools import combinations

from msgspec.structs import replace

from engine.errors import EngineError
from engine.knowledge.axioms import Postulate
from engine.knowledge.lexicon import part_of_speech
from engine.logic.terms import FALSE, Term, Var, atom, bound, implication, negation
from engine.methods.proof import sentences
from engine.methods.proof.argument import Argument
from engine.methods.proof.situations import named_witnesses
from engine.proof.prospects import Prospects
from engine.results import Label, Reason, Result, Target
from engine.solvers import prover
from engine.solvers.builder import minimal_model
from engine.solvers.model import Model
from engine.solvers.theory import NotFirstOrderError, Theory, usable

_MODEL_BUDGET = 60_000
_MOST_THINGS = 40


def _theory(formulas: Sequence[Term]) -> Theory:
    try:
        return Theory(formulas)
    except NotFirstOrderError:
        raise EngineError("axiom", "This method takes only first-order axioms.") from None


class Checks:
    def __init__(self, argument: Argument) -> None:
        self.argument = argument
        *self.premises, self.hypothesis = argument.formulas

    @cached_property
    def _word_axioms(self) -> list[Postulate]:
        return self.argument.word_axioms()

    def knowledge(self, target: Target = "entailment") -> list[Term]:
        *premises, hypothesis = self.argument.meanings
        postulates = self.argument.postulates(premises, hypothesis, target) + self._word_axioms
        return usable(postulates, self.argument.formulas)

    @cached_property
    def sisters(self) -> list[Term]:
        """That a thing is not two nouns of which neither implies the other, one of them in H."""
        lexicon, meanings = self.argument.inquiry.lexicon, self.argument.meanings
        words = dict.fromkeys(word for meaning in meanings for word in meaning.words)
        nouns = [word for word in words if word.word and part_of_speech(word) in ("n", "v")]
        new = set(meanings[-1].words).difference(*(meaning.words for meaning in meanings[:-1]))
        x = Var("x")
        return [
            bound("all", ("x",), implication(atom(one, x), negation(atom(other, x))))
            for one, other in combinations(nouns, 2)
            if (one in new) != (other in new)
            if not (lexicon.entails(one, other) or lexicon.entails(other, one))
        ]

    def proves(self, given: Sequence[Term], goal: Term = FALSE) -> bool:
        if not Prospects(given, lambda *_: None).allow(goal):
            return False
        return prover.refutes(_theory([*given, negation(goal)]))

    def model(self, described: Sequence[Term], more: Sequence[Term]) -> Model | None:
        """The things that `described` tells apart are different; `more` adds as few as it can."""
        facts, apart = named_witnesses(list(described))
        if len(apart) > _MOST_THINGS**2 // 2:
            return None
        return minimal_model(_theory([*facts, *apart, *more]), _MODEL_BUDGET)

    def result(self, proved: Label | None, reasons: Sequence[Reason]) -> Result:
        found = Result(sentences=sentences(self.argument), reasons=tuple(reasons))
        return replace(found, label=proved, basis="proof", prover=prover.NAME) if proved else found
