"""Classical equivalences that take the scaffolding of composition out of a formula."""

from engine.logic.terms import (
    FALSE,
    NAMES,
    TRUE,
    App,
    Bind,
    Const,
    Op,
    Term,
    Var,
    conjuncts,
    free_variables,
    implication,
    negation,
    substitute,
    unbound,
)


def simplify(term: Term) -> Term:
    """An equivalent term. No two binders of `term`, one inside the other, may share a name."""
    if type(term) is Var or type(term) is Const:
        return term
    if type(term) is Bind:
        return _quantified(Bind(term.kind, term.var, simplify(term.body)))
    args = tuple([simplify(arg) for arg in term.args])
    if type(term) is App:
        return App(term.head, args)
    if term.kind in ("and", "or"):
        return _junction(Op(term.kind, args))
    if term.kind == "not":
        return negate(args[0])
    if term.kind == "implies":
        if args[0] == TRUE or args[1] == TRUE:
            return args[1]
        return negate(args[0]) if args[1] == FALSE else implication(*args)
    if term.kind == "=" and args[0] == args[1]:
        return TRUE
    return Op(term.kind, args)


def negate(formula: Term) -> Term:
    if type(formula) is Bind and formula.kind == "all":
        return Bind("exists", formula.var, negate(formula.body))
    if type(formula) is Op:
        if formula.kind == "not":
            return formula.args[0]
        if formula.kind == "implies":
            return _junction(Op("and", (formula.args[0], negate(formula.args[1]))))
        if formula.kind in ("true", "false"):
            return FALSE if formula == TRUE else TRUE
    return negation(formula)


def _junction(term: Op) -> Term:
    unit, zero = (TRUE, FALSE) if term.kind == "and" else (FALSE, TRUE)
    parts: list[Term] = []
    for arg in term.args:
        for part in arg.args if type(arg) is Op and arg.kind == term.kind else (arg,):
            if part == zero:
                return zero
            if part != unit and part not in parts:
                parts.append(part)
    return unit if not parts else parts[0] if len(parts) == 1 else Op(term.kind, tuple(parts))


def _quantified(term: Bind) -> Term:
    """Drop a quantifier whose variable is said to equal something: ∃x.(x = t ∧ φ) is φ[t/x]."""
    if term.kind == "lambda":
        return term
    if term.body in (TRUE, FALSE):
        return term.body
    condition = term.body
    if term.kind == "all":
        if not (type(condition) is Op and condition.kind == "implies"):
            return term
        condition = condition.args[0]
    value = _pinned(Var(term.var), condition, set())
    return term if value is None else simplify(substitute(term.body, {term.var: value}))


def _pinned(variable: Var, formula: Term, inner: set[str]) -> Term | None:
    names, body = unbound("exists", formula)
    inner = inner.union(names)
    for part in conjuncts(body):
        if type(part) is Op and part.kind == "=" and variable in part.args:
            other = part.args[part.args[0] == variable]
            if type(other) in NAMES and not free_variables(other) & inner:
                return other
        elif type(part) is Bind and part.kind == "exists":
            if (value := _pinned(variable, part, inner)) is not None:
                return value
    return None
