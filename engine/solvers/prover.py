"""Z3 as a first-order prover."""

import threading

import z3

from engine.solvers.theory import Theory

NAME = "Z3"
BUDGET = 300_000
"""Z3's own units of work, so that answers do not depend on the machine."""
_lock = threading.Lock()  # Z3's default context is not safe to share


def refutes(theory: Theory) -> bool:
    """Whether Z3 shows, within its budget, that the theory has no model."""
    with _lock:
        solver = z3.SimpleSolver()
        solver.set("rlimit", BUDGET)
        solver.from_string(theory.text)
        return bool(solver.check() == z3.unsat)
