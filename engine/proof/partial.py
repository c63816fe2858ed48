"""The nearest thing to a proof where there is none: it stops at the sub-goals that fail."""

from engine.logic.terms import FALSE, Op, Term, free_variables, predicate
from engine.proof.matching import Match, Matcher, assemble, ground
from engine.proof.pool import Pool, relation
from engine.proof.rules import Branch, Inference, Move, after
from engine.proof.search import Search, introduce

_TRIES = 400
_DEPTH = 2


def partial_proof(search: Search, goal: Term) -> Inference:
    proof = search.run(goal, lambda pool, goal: _nearest(search, pool, goal, _DEPTH))
    assert proof
    return proof


def _nearest(search: Search, pool: Pool, goal: Term, depth: int) -> Inference:
    def finish(pool: Pool, goal: Term) -> Inference:
        moves: list[Move] = []
        while search.draw_conclusions(pool, 0, moves):
            pass
        if goal == FALSE:
            return after(moves, _nearest_absurdity(search, pool, depth))
        return after(moves, _nearest_match(search, pool, goal, depth))

    return introduce(pool, goal, finish) or Inference("open", goal)


def _nearest_absurdity(search: Search, pool: Pool, depth: int) -> Inference:
    attempts = []
    for denial in pool.denials:
        if denial.condition and not (denial.variables or denial.fact.postulate):
            condition = _nearest_match(search, pool, denial.condition, depth)
            attempts.append(Inference("not-elim", FALSE, (Branch(condition),), (denial.fact,)))
    return min(
        attempts, key=lambda proof: len(proof.open_goals()), default=Inference("open", FALSE)
    )


def _nearest_match(search: Search, pool: Pool, goal: Term, depth: int) -> Inference:
    matcher = Matcher(search, pool, 1)
    parts = matcher.agenda(goal)
    simple = [part for part in parts if matcher.cost(part) < 2]
    match = _best_match(matcher, simple)
    for part in parts[len(simple) :]:
        if free_variables(part) & matcher.unknowns <= match.values.keys():
            if proof := search.prove_inner(pool, ground(part, match.values), 2):
                match = match.settling(part, proof, match.values)

    def unsettled(part: Term) -> Inference:
        unknown = any(name[0] == "?" for name in free_variables(part))
        atomic = relation(part) or (type(part) is Op and part.kind == "or")
        if unknown or atomic or depth == 0:
            return Inference("open", part)
        return _nearest(search, pool.fork(), part, depth - 1)

    return assemble(goal, match, unsettled)


def _best_match(matcher: Matcher, parts: list[Term]) -> Match:
    """The match that leaves out least, by branch and bound. Words weigh more than roles."""
    best, least_lost, tries = Match({}), 3 * len(parts) + 1, 0

    def extend(at: int, match: Match, lost: int) -> None:
        nonlocal best, least_lost, tries
        if lost >= least_lost or (tries > _TRIES and best.proofs):
            return
        if at == len(parts):
            best, least_lost = match, lost
            return
        tries += 1
        certain = False
        for extended in matcher.settle(parts[at], match):
            certain = len(extended.values) == len(match.values)
            extend(at + 1, extended, lost)
        if not certain:
            extend(at + 1, match, lost + (3 if predicate(parts[at]) else 2))

    extend(0, Match({}), 0)
    return best
