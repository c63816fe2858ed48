"""Axioms: what the prover may assume besides the premises, and where each comes from."""

from functools import lru_cache

from msgspec import Struct

from engine.errors import EngineError
from engine.logic import nltk_notation, unicode_notation
from engine.logic.reduction import normalise, short_names
from engine.logic.terms import App, Bind, Const, Term, Var, subterms
from engine.logic.types import TRUTH, TypeMismatchError, check_type
from engine.results import Axiom, Span

MAX_AXIOM_LENGTH = 5_000


class Postulate(Struct, frozen=True):
    """An `Axiom` as the prover holds it."""

    formula: Term
    source: str
    relation: str
    score: float = 1.0
    trusted: bool = True
    isolated: bool = False
    """Whether its conditions must follow from general knowledge alone, without the premises."""
    eager: bool = False
    """Whether a law is applied wherever it can be, and not only when a goal asks for it."""

    def shown(self) -> Axiom:
        formula = short_names(self.formula)
        return Axiom(
            nltk_notation.write(formula),
            unicode_notation.write(formula),
            self.source,
            self.relation,
            self.score,
            self.trusted,
        )


@lru_cache(maxsize=1 << 15)
def read_axiom(text: str) -> Term:
    """A typed formula, checked and in normal form."""
    whole = Span(0, 0, len(text))
    if len(text) > MAX_AXIOM_LENGTH:
        raise EngineError("limit", f"An axiom may have {MAX_AXIOM_LENGTH} characters.", whole)
    try:
        formula = nltk_notation.read(text)
        check_type(formula, TRUTH)
    except nltk_notation.FormulaError as error:
        span = Span(0, error.start, error.end)
        raise EngineError("axiom", f"In the axiom {text}: {error}.", span) from None
    except TypeMismatchError as error:
        raise EngineError("axiom", f"The axiom {text} is ill-typed: {error}.", whole) from None
    if cause := _unusable(formula):
        raise EngineError("axiom", f"In the axiom {text}: {cause}.", whole)
    return normalise(formula)


def _unusable(formula: Term) -> str | None:
    if isinstance(formula, Const):
        return "a lone word is no formula; write one such as all x.(corgi(x) -> dog(x))"
    for part in subterms(formula):
        if isinstance(part, App) and isinstance(part.head, Bind):
            return "a lambda term may only be the argument of a predicate"
        if isinstance(part, App) and isinstance(part.head, Var) and len(part.args) > 1:
            return f"the variable {part.head.name} may take only one argument"
    return None
