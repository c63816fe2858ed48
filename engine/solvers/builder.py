"""cvc5 as a builder of finite models."""

from itertools import product

import cvc5

from engine.solvers.model import Model
from engine.solvers.theory import Theory

BUDGET = 150_000
"""cvc5's own units of work, so that answers do not depend on the machine."""
_OPTIONS = {"finite-model-find": "true", "produce-models": "true", "incremental": "false"}


def minimal_model(theory: Theory, budget: int = BUDGET) -> Model | None:
    """A model with the fewest things, and no fact to spare. Our own evaluator has checked it."""
    terms = cvc5.TermManager()
    solver = cvc5.Solver(terms)
    for option, value in (*_OPTIONS.items(), ("rlimit-per", str(budget))):
        solver.setOption(option, value)
    parser = cvc5.InputParser(solver)
    parser.setStringInput(cvc5.InputLanguage.SMT_LIB_2_6, f"(set-logic UF){theory.text}", "")
    symbols = parser.getSymbolManager()
    while not (command := parser.nextCommand()).isNull():
        command.invoke(solver, symbols)
    if not solver.checkSat().isSat():
        return None
    declared = {str(term): term for term in symbols.getDeclaredTerms()}
    domain = solver.getModelDomainElements(symbols.getDeclaredSorts()[0])
    names = {name: domain.index(solver.getValue(declared[c])) for name, c in theory.names.items()}
    facts = {}
    for (name, arity), identifier in theory.relations.items():
        rows = list(product(range(len(domain)), repeat=arity))
        head = declared[identifier]
        atoms = [
            terms.mkTerm(cvc5.Kind.APPLY_UF, head, *(domain[n] for n in row)) if row else head
            for row in rows
        ]
        values = zip(rows, solver.getValue(atoms), strict=True)
        facts[name, arity] = {row for row, value in values if value.getBooleanValue()}
    model = Model(len(domain), names, facts).essence(theory.formulas)
    return model if all(map(model.satisfies, theory.formulas)) else None
