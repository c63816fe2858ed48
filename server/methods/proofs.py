"""Open proofs: stepping, changing the axioms, Coq's view, and export."""

import os
from collections.abc import Callable

from msgspec.structs import replace

from engine.errors import EngineError
from engine.knowledge.axioms import read_axiom
from engine.proof.coq_goals import CoqState
from engine.results import Attempt, Failure
from server import protocol, wire
from server.methods.checking import explain
from server.service import OpenProof, Request, handles

MOST_OPEN = 64
MOST_TACTICS = 1000


def _prove(request: Request, name: str, question: protocol.Question) -> protocol.Opened:
    opened = protocol.Opened(name, question, explain(request, question))
    if request.cancelled.is_set():
        raise EngineError("cancelled", "cancelled")
    return opened


def _open(request: Request, name: str, question: protocol.Question) -> protocol.Opened:
    opened = _prove(request, name, question)
    request.proofs[name] = OpenProof(opened)
    for oldest in list(request.proofs)[:-MOST_OPEN]:
        request.proofs.pop(oldest, None)
    return opened


def _find(request: Request, params: protocol.ProofParams) -> OpenProof:
    if found := request.proofs.get(params.proof):
        return found
    message = "no proof of that name is open on this connection"
    raise wire.RpcError(wire.UNKNOWN_PROOF, message, Failure("input", message))


def _attempt(proof: OpenProof, number: int) -> Attempt:
    explanation = proof.opened.explanation
    if not explanation.attempts:
        failure = explanation.result.error or Failure("input", "this answer rests on no proof")
        raise wire.RpcError(wire.REFUSED, failure.message, failure)
    _check_range("attempt", number, len(explanation.attempts))
    return explanation.attempts[number]


def _check_range(name: str, number: int, count: int) -> None:
    if not 0 <= number < count:
        raise wire.RpcError(wire.INVALID_PARAMS, f"`{name}` runs from 0 to {count - 1} here")


def _locate(proof: OpenProof, place: protocol.Place) -> tuple[Attempt, int, int]:
    number = proof.attempt if place.attempt is None else place.attempt
    attempt = _attempt(proof, number)
    standing = proof.step if number == proof.attempt else 0
    step = standing if place.step is None else place.step
    _check_range("step", step, len(attempt.proof.steps))
    return attempt, number, step


def _goals(attempt: Attempt, number: int, step: int) -> protocol.Goals:
    proof = attempt.proof
    inference = proof.steps[step]
    return protocol.Goals(
        attempt=number,
        step=step,
        last=len(proof.steps) - 1,
        inference=inference,
        pool={name: proof.formulas[name] for name in inference.pool},
        goals=tuple(proof.formulas[name] for name in inference.goals),
        axiom=None if inference.axiom is None else proof.axioms[inference.axiom],
    )


@handles(protocol.OPEN)
def open_proof(request: Request, question: protocol.Question) -> protocol.Opened:
    # Random, so that a name from an earlier daemon never means another proof.
    return _open(request, os.urandom(6).hex(), question)


@handles(protocol.REOPEN)
def reopen(request: Request, params: protocol.Reopen) -> protocol.Opened:
    return _open(request, params.proof, params.question)


@handles(protocol.CLOSE, instant=True)
def close(request: Request, params: protocol.ProofParams) -> bool:
    return request.proofs.pop(params.proof, None) is not None


@handles(protocol.GOALS, instant=True)
def goals(request: Request, place: protocol.Place) -> protocol.Goals:
    return _goals(*_locate(_find(request, place), place))


@handles(protocol.STEP, instant=True)
def step(request: Request, move: protocol.Move) -> protocol.Goals:
    proof = _find(request, move)
    attempt, number, start = _locate(proof, move)
    proof.attempt = number
    proof.step = min(max(start + move.by, 0), len(attempt.proof.steps) - 1)
    return _goals(attempt, number, proof.step)


def _revise(
    request: Request,
    params: protocol.AxiomParams,
    change: Callable[[protocol.Question], protocol.Question],
) -> protocol.Opened:
    proof = _find(request, params)
    read_axiom(params.formula)
    with proof.revising:
        opened = _prove(request, params.proof, change(proof.opened.question))
        proof.attempt, proof.step, proof.opened = 0, 0, opened
    return opened


def _without(formulas: tuple[str, ...], unwanted: str) -> tuple[str, ...]:
    return tuple(formula for formula in formulas if formula != unwanted)


@handles(protocol.ADD_AXIOM)
def add_axiom(request: Request, params: protocol.AxiomParams) -> protocol.Opened:
    def change(question: protocol.Question) -> protocol.Question:
        axioms = (*_without(question.axioms, params.formula), params.formula)
        return replace(question, axioms=axioms, rejected=_without(question.rejected, axioms[-1]))

    return _revise(request, params, change)


@handles(protocol.REJECT_AXIOM)
def reject_axiom(request: Request, params: protocol.AxiomParams) -> protocol.Opened:
    def change(question: protocol.Question) -> protocol.Question:
        rejected = (*_without(question.rejected, params.formula), params.formula)
        return replace(question, rejected=rejected, axioms=_without(question.axioms, rejected[-1]))

    return _revise(request, params, change)


@handles(protocol.COQ)
def coq(request: Request, params: protocol.Tactics) -> CoqState:
    attempt, _, step = _locate(_find(request, params), params)
    if len(params.tactics) > MOST_TACTICS:
        raise EngineError("limit", f"give at most {MOST_TACTICS} tactics")
    ours = [inference.tactic for inference in attempt.proof.steps[1 : step + 1]]
    with request.service.tactic_runner() as runner:
        state = runner.run(attempt.preamble, [*ours, *params.tactics], request.cancelled.is_set)
    if state.failed is None:
        return state
    if state.failed < len(ours):
        raise EngineError("internal", f"Coq rejects step {state.failed + 1}: {state.error}")
    return replace(state, failed=state.failed - len(ours))


@handles(protocol.EXPORT)
def export(request: Request, params: protocol.ExportParams) -> str:
    from engine.export import export  # Most daemons never need it.

    proof = _find(request, params)
    question, explanation = proof.opened.question, proof.opened.explanation
    if params.format == "tptp":
        return request.service.engine.tptp(question.problem(), request.options(question))
    if params.attempt:
        _attempt(proof, params.attempt)
    return export(explanation, params.format, params.attempt or 0)
