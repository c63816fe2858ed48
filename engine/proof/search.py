"""Goal-directed search for a natural-deduction proof.

A goal is first opened by its introduction rules and matched against the pool. If that fails,
rules in the pool add what follows from them, and matching is tried again; then come cases,
and last proof by contradiction. Work is counted, not timed, so answers never vary.
"""

from collections.abc import Callable, Iterator, Sequence

from engine.errors import EngineError
from engine.knowledge.axioms import Postulate
from engine.logic.reduction import instantiate
from engine.logic.terms import (
    FALSE,
    App,
    Bind,
    Const,
    Op,
    Term,
    Var,
    equation,
    map_parts,
    negation,
    substitute,
    subterms,
)
from engine.proof.matching import Matcher, assemble
from engine.proof.pool import IDENTITY, Pool, is_name, is_positive
from engine.proof.prospects import Prospects
from engine.proof.rules import Branch, Fact, Inference, Move, Rule, after

BUDGET = 40_000
"""Sub-goals and instances that one search may look at."""
DEPTH = 4
"""How far sub-proofs may nest."""
GENERATIONS = 3
"""How many rules in a row may each bring a new individual into being."""
MAX_MOVES = 300
"""Conclusions that one branch may draw."""

Abducer = Callable[[Const, Const], Postulate | None]
Continuation = Callable[[Pool, Term], Inference | None]


class Search:
    """One attempt to reach a goal from premises and axioms."""

    def __init__(
        self,
        premises: Sequence[Term],
        postulates: Sequence[Postulate] = (),
        abducer: Abducer | None = None,
        cancelled: Callable[[], bool] | None = None,
    ) -> None:
        self.premises = tuple(map(Fact, premises))
        self._given = [*premises, *(postulate.formula for postulate in postulates)]
        self._abducer = abducer
        self._cancelled = cancelled
        self._abduced: dict[tuple[str, str], Fact] = {}
        self._spent = 0
        self.pool = Pool()
        self._axiom_moves: list[Move] = []
        self.opening = [move for premise in self.premises for move in self.pool.assume(premise)]
        self.general = Pool()
        for postulate in postulates:
            fact = Fact(postulate.formula, postulate)
            moves = self.pool.assume(fact)
            self._axiom_moves += moves
            if not moves and postulate.source != "discourse":
                self.general.assume(fact)

    def prove(self, goal: Term) -> Inference | None:
        """A proof, or None where the search ends without one. Raises if the budget ends first."""
        if not Prospects(self._given, self.abduce).allow(goal):
            return None
        return self.run(goal, lambda pool, goal: self._prove(pool, goal, DEPTH))

    def run(self, goal: Term, strategy: Continuation) -> Inference | None:
        self._spent = 0
        pool = self.pool.fork()
        for part in subterms(goal):
            if isinstance(part, Op | App):
                pool.individuals |= {arg: 0 for arg in part.args if type(arg) is Const}
        proof = strategy(pool, goal)
        return proof and after(self.opening, after(self._axiom_moves, proof), keep=True)

    def tick(self) -> None:
        self._spent += 1
        if self._spent % 256 == 0:
            if self._cancelled and self._cancelled():
                raise EngineError("cancelled", "The search was cancelled.")
            if self._spent > BUDGET:
                raise EngineError("timeout", "The search for a proof ran out of its budget.")

    def abduce(self, known: Const, wanted: Const) -> Fact | None:
        postulate = self._abducer(known, wanted) if self._abducer else None
        if postulate is None:
            return None
        key = known.name, wanted.name
        if key not in self._abduced:
            self._abduced[key] = Fact(postulate.formula, postulate)
        return self._abduced[key]

    def prove_inner(self, pool: Pool, goal: Term, depth: int) -> Inference | None:
        if fact := pool.holding(goal):
            return Inference("assumption", goal, uses=(fact,))
        if depth == 0 or goal in pool.pursued:
            return None
        pool = pool.fork()
        pool.pursued |= {goal}
        return self._prove(pool, goal, depth - 1)

    def _prove(self, pool: Pool, goal: Term, depth: int) -> Inference | None:
        return introduce(pool, goal, lambda pool, goal: self._eliminate(pool, goal, depth))

    def _eliminate(
        self, pool: Pool, goal: Term, depth: int, classical: bool = True
    ) -> Inference | None:
        moves: list[Move] = []
        proof = self._directly(pool, goal, depth)
        while proof is None and self.draw_conclusions(pool, depth, moves):
            proof = self._directly(pool, goal, depth)
        if proof is None and pool.choices:
            proof = self._by_cases(pool, goal, depth, classical)
        elif proof is None and classical and _may_need_classical(pool, goal):
            denial = Fact(negation(goal))
            pool.assume(denial)
            if absurdity := self._eliminate(pool, FALSE, depth, classical=False):
                proof = Inference("classical", goal, (Branch(absurdity, (denial,)),))
        return proof and after(moves, proof)

    def _directly(self, pool: Pool, goal: Term, depth: int) -> Inference | None:
        if goal != FALSE:
            for match in Matcher(self, pool, depth).solutions(goal):
                return assemble(goal, match)
        for denial in pool.denials:
            for terms, condition in Matcher(self, pool, depth, denial.variables).instances(denial):
                branches = (Branch(condition),) if condition else ()
                proof = Inference("not-elim", FALSE, branches, (denial.fact,), terms)
                return proof if goal == FALSE else Inference("false-elim", goal, (Branch(proof),))
        return None

    def draw_conclusions(self, pool: Pool, depth: int, moves: list[Move]) -> bool:
        """Use each rule and equation of the pool once more. False when nothing new follows."""
        before = len(moves)
        for move in self._conclusions(pool, depth):
            self.tick()
            if len(moves) > MAX_MOVES:
                raise EngineError("timeout", "The premises lead to too many conclusions.")
            generation = 1 + max((pool.individuals.get(term, 0) for term in move.terms), default=0)
            conclusion = move.facts[0].formula
            if conclusion in pool.known or pool.holding(conclusion):
                continue
            opens = type(conclusion) is Bind and conclusion.kind == "exists"
            if opens and next(Matcher(self, pool, 0).solutions(conclusion), None):
                continue
            if generation <= GENERATIONS or not _is_existential(conclusion):
                moves += [move, *pool.assume(move.facts[0], generation)]
        return len(moves) > before

    def _conclusions(self, pool: Pool, depth: int) -> Iterator[Move]:
        for rule in pool.forward:
            for terms, condition in list(
                Matcher(self, pool, depth, rule.variables).instances(rule)
            ):
                if (rule.fact, terms) not in pool.fired:
                    pool.fired.add((rule.fact, terms))
                    values = dict(zip(rule.variables, terms, strict=True))
                    conclusion = Fact(instantiate(rule.conclusion, values))
                    yield Move("all-elim", (rule.fact,), (conclusion,), (), terms, condition)
        for identity, (left, right) in pool.atoms.get(IDENTITY, ()):
            if left != right and is_name(left) and is_name(right):
                yield Move("symmetry", (identity,), (Fact(equation(right, left)),))
                for fact in [fact for facts in pool.atoms.values() for fact, _ in facts]:
                    if (identity, (fact.formula,)) in pool.fired:
                        continue
                    pool.fired.add((identity, (fact.formula,)))
                    if left in subterms(fact.formula):
                        motive = Bind("lambda", "z0", _replace(fact.formula, left, Var("z0")))
                        moved = Fact(_replace(fact.formula, left, right))
                        yield Move("substitution", (identity, fact), (moved,), terms=(motive,))

    def _by_cases(self, pool: Pool, goal: Term, depth: int, classical: bool) -> Inference | None:
        choice, pool.choices = pool.choices[0], pool.choices[1:]
        assert isinstance(choice.formula, Op)
        branches = []
        for case in map(Fact, choice.formula.args):
            inner = pool.fork()
            moves = inner.assume(case)
            proof = self._eliminate(inner, goal, depth, classical)
            if proof is None:
                return None
            proof = after(moves, proof)
            if case not in proof.needs():
                return proof
            branches.append(Branch(proof, (case,)))
        return Inference("or-elim", goal, tuple(branches), (choice,))


def introduce(pool: Pool, goal: Term, finish: Continuation) -> Inference | None:
    """Open ∀, → and ¬ in the goal, adding to `pool`, and hand what is left to `finish`."""
    if held := pool.holding(goal):
        return Inference("assumption", goal, uses=(held,))
    if type(goal) is Bind and goal.kind == "all":
        witness = pool.witness(goal.var)
        proof = introduce(pool, substitute(goal.body, {goal.var: witness}), finish)
        return proof and Inference("all-intro", goal, (Branch(proof, (), (witness,)),))
    if type(goal) is Op and goal.kind in ("implies", "not"):
        supposed = Fact(goal.args[0])
        moves = pool.assume(supposed)
        proof = introduce(pool, FALSE if goal.kind == "not" else goal.args[1], finish)
        rule: Rule = "not-intro" if goal.kind == "not" else "implies-intro"
        return proof and Inference(rule, goal, (Branch(after(moves, proof, True), (supposed,)),))
    return finish(pool, goal)


def _may_need_classical(pool: Pool, goal: Term) -> bool:
    """Denying the goal helps only where a negation can then be proved."""
    if goal == FALSE:
        return False
    conditions = [rule.condition for rule in pool.denials + pool.forward if rule.condition]
    has_choice = any(type(part) is Op and part.kind == "or" for part in subterms(goal))
    return not all(map(is_positive, conditions)) or (has_choice and not is_positive(goal))


def _is_existential(formula: Term) -> bool:
    return any(type(part) is Bind and part.kind == "exists" for part in subterms(formula))


def _replace(term: Term, old: Term, new: Term) -> Term:
    """Put one individual for another. A predicate of the same name stays."""
    return new if term == old else map_parts(term, lambda part: _replace(part, old, new))
