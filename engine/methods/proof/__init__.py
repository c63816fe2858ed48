"""The method `proof`: natural deduction with word abduction, as in chapter 2 of the thesis."""

from itertools import product

from engine.errors import EngineError
from engine.logic import unicode_notation
from engine.methods.inquiry import Inquiry
from engine.methods.proof.argument import Argument, Outcome
from engine.methods.proof.decision import decide
from engine.methods.proof.report import attempt_record, proof_record
from engine.results import Attempt, Direction, Result, Sentence, Situation, Target

# How often each kind of answer agrees with the labels of SICK's training split.
_CONFIDENCE = {"proof": 0.97, "unproved": 0.8}
_TARGETS: tuple[Target, ...] = ("entailment", "contradiction")
_DIRECTIONS: tuple[Direction, ...] = ("forward", "backward")


class ProofMethod:
    def check(self, inquiry: Inquiry) -> Result:
        return verdict(*best_attempt(inquiry))

    def explain(self, inquiry: Inquiry) -> tuple[Result, tuple[Attempt, ...]]:
        argument, outcome = best_attempt(inquiry)
        result = verdict(argument, outcome)
        return result, attempts(argument, outcome, result)


METHOD = ProofMethod()


def best_attempt(inquiry: Inquiry) -> tuple[Argument, Outcome]:
    """The proof that decides, or else the nearest thing to a proof of entailment."""
    argument, outcome = decide(inquiry)
    return argument, outcome or argument.approach("entailment")


def attempts(argument: Argument, outcome: Outcome, result: Result) -> tuple[Attempt, ...]:
    found = [attempt_record(outcome, result.proof or proof_record(argument.inquiry, outcome))]
    for direction, target in product(_DIRECTIONS, _TARGETS):
        if (target, direction) != (outcome.target, outcome.direction):
            found += _side_attempt(argument, target, direction)
    return tuple(found)


def sentences(argument: Argument) -> tuple[Sentence, ...]:
    parts = zip(argument.inquiry.texts, argument.readings, argument.formulas, strict=True)
    return tuple(
        Sentence(text.text, unicode_notation.write(formula), one.rank, one.parse.fragmentary)
        for text, one, formula in parts
    )


def verdict(argument: Argument, outcome: Outcome, neutral: bool = True) -> Result:
    """Unless `neutral`, a model will say otherwise, and no countermodel is sought."""
    inquiry = argument.inquiry
    shown: tuple[Situation, ...] = ()
    if inquiry.options.countermodel and neutral and not outcome.proved:
        from engine.methods.proof.situations import situations  # cvc5 is slow to load

        inquiry.report("modelling")
        shown = situations(argument)
    return Result(
        label=outcome.target if outcome.proved else "neutral",
        basis="proof" if outcome.proved else "countermodel" if shown else "unproved",
        situations=shown,
        confidence=_CONFIDENCE["proof" if outcome.proved else "unproved"],
        sentences=sentences(argument),
        proof=proof_record(inquiry, outcome),
    )


def _side_attempt(argument: Argument, target: Target, direction: Direction) -> list[Attempt]:
    """An attempt that the answer does not rest on. One that runs out of budget is left out."""
    try:
        outcome = argument.prove(target, direction) or argument.approach(target, direction)
    except EngineError as error:
        if error.failure.kind != "timeout":
            raise
        return []
    return [attempt_record(outcome, proof_record(argument.inquiry, outcome))]
