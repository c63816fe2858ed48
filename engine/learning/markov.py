"""Marginal probabilities in a ground Markov logic network."""

import math
import random
from collections.abc import Hashable, Sequence
from typing import Generic, NamedTuple, TypeVar

import numpy as np

Atom = TypeVar("Atom", bound=Hashable)
MOST_EXACT = 14
"""Unknown atoms up to which every world is counted. More are sampled."""
_UPDATES = 60_000


class Clause(NamedTuple, Generic[Atom]):
    """A world gains `weight` if some atom of `literals` has the truth value given there."""

    weight: float
    literals: dict[Atom, bool]


def marginals(
    clauses: Sequence[Clause[Atom]], evidence: dict[Atom, bool], most_exact: int = MOST_EXACT
) -> dict[Atom, float]:
    """For each atom of the clauses that the evidence leaves open."""
    open_clauses = [
        Clause(weight, {atom: value for atom, value in literals.items() if atom not in evidence})
        for weight, literals in clauses
        if not any(evidence.get(atom) == value for atom, value in literals.items())
    ]
    atoms = list(dict.fromkeys(atom for clause in open_clauses for atom in clause.literals))
    return (_enumerated if len(atoms) <= most_exact else _sampled)(open_clauses, atoms)


def _enumerated(clauses: list[Clause[Atom]], atoms: list[Atom]) -> dict[Atom, float]:
    worlds = np.arange(1 << len(atoms))
    truths = {atom: worlds >> place & 1 for place, atom in enumerate(atoms)}
    scores = np.zeros(len(worlds))
    for weight, literals in clauses:
        scores += weight * np.any(
            [truths[atom] == value for atom, value in literals.items()], axis=0
        )
    odds = np.exp(scores - scores.max())
    return {atom: float(odds @ truths[atom] / odds.sum()) for atom in atoms}


def _sampled(clauses: list[Clause[Atom]], atoms: list[Atom]) -> dict[Atom, float]:
    """Gibbs sampling from a fixed seed. It averages conditional probabilities, which vary less."""
    chance = random.Random(0)
    pulls: dict[Atom, list[tuple[float, list[tuple[Atom, bool]]]]] = {atom: [] for atom in atoms}
    for weight, literals in clauses:
        for atom, value in literals.items():
            others = [literal for literal in literals.items() if literal[0] != atom]
            pulls[atom].append((weight if value else -weight, others))
    world, totals = dict.fromkeys(atoms, False), dict.fromkeys(atoms, 0.0)
    sweeps = min(2000, max(100, _UPDATES // len(atoms)))
    for sweep in range(-sweeps // 10, sweeps):
        for atom in atoms:
            pull = sum(
                [
                    weight
                    for weight, others in pulls[atom]
                    if not any(world[one] == value for one, value in others)
                ]
            )
            share = (1 + math.tanh(pull / 2)) / 2
            world[atom] = chance.random() < share
            totals[atom] += share * (sweep >= 0)
    return {atom: total / sweeps for atom, total in totals.items()}
