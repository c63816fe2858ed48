"""Formulas as first-order provers take them: relations over things, and nothing else."""

from collections.abc import Iterator, Sequence
from itertools import product

from engine.logic import nltk_notation
from engine.logic.reduction import normalise, renumber, short_names
from engine.logic.simplify import simplify
from engine.logic.terms import (
    App,
    Bind,
    Const,
    Op,
    Term,
    Var,
    bound,
    free_variables,
    map_parts,
    subterms,
    unbound,
)
from engine.logic.types import ENTITY, shape

_MOST_INSTANCES = 100


def is_first_order(formula: Term) -> bool:
    return not any(isinstance(part, Bind) and part.var[0].isupper() for part in subterms(formula))


def flattened(term: Term) -> Term:
    """A clause or property in argument position becomes part of the predicate's name.

    `That(e, run(x))` is then a relation between e and x, and tells nothing of running.
    """
    if not (isinstance(term, App) and isinstance(term.head, Const)):
        return map_parts(term, flattened)
    things = [argument for argument in term.args if shape(argument) == ENTITY]
    name = term.head.name
    for argument in term.args:
        if shape(argument) != ENTITY:
            unbound_names = free_variables(argument)
            names = [part.name for part in subterms(argument) if isinstance(part, Var)]
            free = tuple(dict.fromkeys(one for one in names if one in unbound_names))
            name += f"[{nltk_notation.write(short_names(bound('lambda', free, argument)))}]"
            things += map(Var, free)
    return App(Const(name, term.head.word), tuple(things)) if things else Const(name)


def with_roles_as_relations(term: Term) -> Term:
    """`subj(e) = x` as `subj=(e, x)`, so that a thing need not have a subject."""
    if isinstance(term, Op) and term.kind == "=":
        for role, filler in (term.args, term.args[::-1]):
            if isinstance(role, App) and isinstance(role.head, Const):
                return App(Const(role.head.name + "="), (*role.args, filler))
    return map_parts(term, with_roles_as_relations)


def instances(law: Term, formulas: Sequence[Term]) -> Iterator[Term]:
    """A higher-order law, for each of the closed clauses and properties that `formulas` have."""
    names, body = unbound("all", law)
    higher = [name for name in names if name[0].isupper()]
    arguments = {
        renumber(argument): None
        for formula in formulas
        for part in subterms(formula)
        if isinstance(part, App)
        for argument in part.args
        if shape(argument) != ENTITY and not free_variables(argument)
    }
    choices = [[one for one in arguments if shape(one) == shape(Var(name))] for name in higher]
    rest = bound("all", tuple(name for name in names if name not in higher), body)
    for _, values in zip(range(_MOST_INSTANCES), product(*choices), strict=False):
        instance = simplify(normalise(rest, dict(zip(higher, values, strict=True))))
        if is_first_order(instance):
            yield instance
