"""Countermodels: one situation in which the hypothesis is true, and one in which it is false."""

from itertools import combinations

from engine.logic.simplify import negate
from engine.logic.terms import App, Bind, Const, Op, Term, constants, equation, negation, substitute
from engine.methods.proof.argument import Argument
from engine.results import Situation
from engine.solvers.builder import minimal_model
from engine.solvers.description import describe
from engine.solvers.theory import NotFirstOrderError, Theory, usable

_MOST_THINGS = 24


def situations(argument: Argument) -> tuple[Situation, ...]:
    """Both, or none. Each obeys every axiom that the search for a proof had or could make up."""
    *premises, hypothesis = argument.formulas
    postulates = argument.postulates(argument.meanings[:-1], None) + argument.word_axioms()
    axioms = usable(postulates, argument.formulas)
    found = []
    for holds, claim in ((False, negate(hypothesis)), (True, hypothesis)):
        facts, apart = named_witnesses([*premises, claim])
        if len(apart) > _MOST_THINGS**2 // 2:
            return ()
        try:
            theory = Theory([*facts, *axioms, *apart])
            model = minimal_model(theory)
            if model is None:  # the axioms may make two descriptions be of one thing
                model = minimal_model(Theory([*facts, *axioms, *_related_apart(facts, apart)]))
        except NotFirstOrderError:
            return ()
        if model is None:
            return ()
        found.append(Situation(holds, describe(model, theory.words, argument.inquiry.lexicon)))
    return tuple(reversed(found))


def named_witnesses(formulas: list[Term]) -> tuple[list[Term], list[Term]]:
    """The formulas taken apart, and that things described differently are different.

    Otherwise the smallest model has one thing, which is a dog and a park and a running.
    """
    facts: list[Term] = []
    words: dict[Term, set[Term]] = {}

    def take_apart(formula: Term) -> None:
        if isinstance(formula, Bind) and formula.kind == "exists":
            witness = Const(f"?{len(words)}")
            words[witness] = set()
            take_apart(substitute(formula.body, {formula.var: witness}))
        elif isinstance(formula, Op) and formula.kind == "and":
            for part in formula.args:
                take_apart(part)
        else:
            facts.append(formula)
            if isinstance(formula, App | Op):
                for name in formula.args:
                    if isinstance(name, Const):
                        words.setdefault(name, set())
            if isinstance(formula, App) and len(formula.args) == 1 and formula.args[0] in words:
                words[formula.args[0]].add(formula.head)

    for formula in formulas:
        take_apart(formula)
    apart = [(a, b) for a, b in combinations(words, 2) if not (words[a] and words[a] == words[b])]
    return facts, [negation(equation(*pair)) for pair in apart]


def _related_apart(facts: list[Term], apart: list[Term]) -> list[Term]:
    """Those of `apart` that are about two things that some one fact relates."""
    related = [set(constants(fact)) for fact in facts]
    return [one for one in apart if any(set(constants(one)) <= names for names in related)]
