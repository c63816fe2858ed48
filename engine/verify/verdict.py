"""Supported, refuted, or not enough evidence."""

from pathlib import Path

from msgspec.structs import replace

from engine.core import Engine
from engine.errors import EngineError
from engine.limits import admit, is_japanese
from engine.results import Evidence, Options, Problem, Reason, Result
from engine.verify.index import Hit, index_of
from engine.verify.retrieval import passages, pool
from engine.watch import Watch

PASSAGES = 3
_LEAST_COVER = 0.4
"""Below this share of the claim's words, a passage is about something else."""
_NEAR_THE_BEST = 0.7
"""So is one that has less than this of the best passage's share."""
_LEAST_CONFIDENCE, _POOLED_CONFIDENCE = 0.6, 0.8
"""More is asked of unrelated passages together, whose stray words can mislead a reader."""
_OF_ONE_PASSAGE = ("input", "language", "limit", "parse", "inconsistent", "timeout")


def verify(engine: Engine, claim: str, folder: Path, options: Options, watch: Watch) -> Result:
    try:
        return _verify(engine, claim, folder, replace(options, countermodel=False), watch)
    except EngineError as error:
        return Result(method=options.method, error=error.failure)


def _verify(engine: Engine, claim: str, folder: Path, options: Options, watch: Watch) -> Result:
    lexicon = engine.lexicon(admit([claim]), options)
    with index_of(folder, watch) as index:
        found = passages(claim, index, lexicon, engine.guesser.vectors, PASSAGES)
    found = [one for one in found if is_japanese(one.sentences[0].text) == is_japanese(claim)]

    def checked(hits: list[Hit]) -> tuple[list[Hit], Result]:
        result = engine.check(Problem(tuple(hit.text for hit in hits), claim), options, watch)
        if result.error and result.error.kind not in _OF_ONE_PASSAGE:
            raise EngineError(result.error.kind, result.error.message)
        if result.basis == "prediction" and (result.confidence or 0) < _LEAST_CONFIDENCE:
            result = replace(result, label="neutral", confidence=None, reasons=())
        return hits, result

    least = max([_LEAST_COVER, *(_NEAR_THE_BEST * one.cover for one in found)])
    answers = [checked(one.sentences) for one in found if one.cover >= least]
    if not any(result.label not in ("neutral", None) for _, result in answers) and (
        hits := pool(found)
    ):
        pooled = checked(hits)
        sure = pooled[1].label == "entailment" and (pooled[1].confidence or 0) >= _POOLED_CONFIDENCE
        if sure or pooled[1].basis == "proof":
            answers = [pooled]
    return _together(answers, folder, options)


def _together(answers: list[tuple[list[Hit], Result]], folder: Path, options: Options) -> Result:
    """A proof outweighs a prediction. Sources that weigh the same and disagree settle nothing."""
    if not answers:
        reason = Reason("evidence", "No passage has enough of the claim's words.")
        return Result(label="neutral", basis="unproved", method=options.method, reasons=(reason,))
    decisive = [one for one in answers if one[1].label not in ("neutral", None)]
    evidence = tuple(
        Evidence(str(folder / hit.path), hit.line, hit.text, result.label, result.basis)
        for hits, result in decisive or answers
        for hit in hits
    )
    results = [result for _, result in decisive]
    weightiest = [result for result in results if result.basis == "proof"] or results
    if len({result.label for result in weightiest}) > 1:
        reason = Reason("conflict", "One source supports the claim, and another refutes it.")
        return Result(
            label="neutral",
            basis="unproved",
            method=options.method,
            reasons=(reason,),
            evidence=evidence,
        )
    # With nothing decisive, a passage that failed may have held the answer.
    best = (weightiest or [result for _, result in answers if result.error] or [answers[0][1]])[0]
    return replace(best, evidence=evidence)
