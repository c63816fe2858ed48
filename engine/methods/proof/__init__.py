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
_CONFIDENCE = {"proof": 0.97, "unproved": 0.78}
_TARGETS: tuple[Target, ...] = ("entailment", "contradiction")
_DIRECTIONS: tuple[Direction, ...] = ("forward", "backward")


class ProofMethod:
    def check(self, inquiry: Inquiry) -> Result:
        argument, outcome = decide(inquiry)
        return verdict(argument, outcome or argument.approach("entailment"))

    def explain(self, inquiry: Inquiry) -> tuple[Result, tuple[Attempt, ...]]:
        argument, found = decide(inquiry)
        outcome = found or argument.approach("entailment")
        result = verdict(argument, outcome)
        assert result.proof
        attempts = [attempt_record(outcome, result.proof)]
        for direction, target in product(_DIRECTIONS, _TARGETS):
            if (target, direction) != (outcome.target, outcome.direction):
                attempts += _side_attempt(argument, target, direction)
        return result, tuple(attempts)


METHOD = ProofMethod()


def verdict(argument: Argument, outcome: Outcome) -> Result:
    inquiry = argument.inquiry
    sentences = [
        Sentence(
            text.text, unicode_notation.write(formula), reading.rank, reading.parse.fragmentary
        )
        for text, reading, formula in zip(
            inquiry.texts, argument.readings, argument.formulas, strict=True
        )
    ]
    shown: tuple[Situation, ...] = ()
    if inquiry.options.countermodel and not outcome.proved:
        from engine.methods.proof.situations import situations  # cvc5 is slow to load

        inquiry.report("modelling")
        shown = situations(argument)
    return Result(
        label=outcome.target if outcome.proved else "neutral",
        basis="proof" if outcome.proved else "countermodel" if shown else "unproved",
        situations=shown,
        confidence=_CONFIDENCE["proof" if outcome.proved else "unproved"],
        sentences=tuple(sentences),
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
