"""Seeded random first-order problems, and their translation for Z3."""

import z3

from engine.logic.reduction import renumber
from engine.logic.terms import App, Bind, Const, Op, Var, atom, equation


def random_formula(rng, depth, scope=()):
    def individual():
        names = [*map(Var, scope), *map(Var, scope), Const("ann"), Const("bob")]
        return rng.choice(names)

    def part(names=scope):
        return random_formula(rng, depth - 1, names)

    if depth == 0 or rng.random() < 0.15:
        roll = rng.random()
        if roll < 0.7:
            return atom(rng.choice(["red", "in", "Type"]), individual())
        if roll < 0.85:
            return atom("near", individual(), individual())
        left = individual()
        return equation(atom("subj", left) if roll < 0.92 else left, individual())
    kind = rng.choice(["and", "and", "or", "implies", "not", "all", "exists", "exists"])
    if kind in ("all", "exists"):
        name = f"x{len(scope)}"
        return Bind(kind, name, part((*scope, name)))
    count = {"not": 1, "implies": 2}.get(kind) or rng.choice([2, 2, 3])
    return Op(kind, tuple(part() for _ in range(count)))


def random_problem(rng):
    premises = [renumber(random_formula(rng, 3)) for _ in range(rng.randint(1, 3))]
    return premises, renumber(random_formula(rng, rng.randint(1, 3)))


_THING = z3.DeclareSort("Thing")


def to_z3(term):
    if isinstance(term, Var | Const):
        return z3.Const(term.name, _THING)
    if isinstance(term, Bind):
        quantifier = z3.ForAll if term.kind == "all" else z3.Exists
        return quantifier([z3.Const(term.var, _THING)], to_z3(term.body))
    args = [to_z3(arg) for arg in term.args]
    if isinstance(term, App):
        result = _THING if term.head.name == "subj" else z3.BoolSort()
        return z3.Function(term.head.name, *[_THING] * len(args), result)(*args)
    if term.kind == "=":
        return args[0] == args[1]
    return {"and": z3.And, "or": z3.Or, "not": z3.Not, "implies": z3.Implies}[term.kind](*args)


def z3_verdict(premises, goal):
    """`sat` where there is a countermodel, and `unsat` where the goal follows."""
    solver = z3.Solver()
    solver.set("rlimit", 2_000_000)
    solver.add(*map(to_z3, premises), z3.Not(to_z3(goal)))
    return solver.check()
