"""Problems in TPTP's first-order form."""

from collections.abc import Sequence

from engine.logic.first_order import flattened, is_first_order
from engine.logic.symbols import Symbols
from engine.logic.terms import COMPARISONS, App, Bind, Const, Term, Var
from engine.logic.types import ENTITY, TRUTH, Type, arrow

_INFIX = {"and": " & ", "or": " | ", "implies": " => ", "=": " = "}
_NAMED = {"<": "below", "<=": "up_to"}


class _Writer:
    def __init__(self) -> None:
        self._symbols = Symbols(_NAMED.values())

    def name(self, name: str, kind: Type) -> str:
        identifier = self._symbols.identifier(name, kind)
        return identifier if identifier[0].islower() else f"'{identifier}'"

    def write(self, term: Term, kind: Type = TRUTH) -> str:
        if isinstance(term, Var):
            return term.name.upper()
        if isinstance(term, Const):
            return self.name(term.name, kind)
        if isinstance(term, App):
            head = self.write(term.head, arrow(*[ENTITY] * len(term.args), kind))
            return f"{head}({', '.join([self.write(arg, ENTITY) for arg in term.args])})"
        if isinstance(term, Bind):
            sign = "!" if term.kind == "all" else "?"
            return f"{sign} [{term.var.upper()}] : {self.write(term.body)}"
        parts = [
            self.write(arg, ENTITY if term.kind in COMPARISONS else TRUTH) for arg in term.args
        ]
        if term.kind in _INFIX:
            return f"({_INFIX[term.kind].join(parts)})"
        if term.kind in _NAMED:
            return f"{_NAMED[term.kind]}({', '.join(parts)})"
        return f"~ {parts[0]}" if parts else f"${term.kind}"


def write_problem(axioms: Sequence[tuple[str, Term]], conjecture: Term) -> str:
    """Axioms over properties or clauses have no first-order form, and are left out."""
    writer = _Writer()
    lines = [
        f"fof({name.lower()}, axiom, {writer.write(flattened(formula))})."
        if is_first_order(formula)
        else f"% {name} is higher-order, and is left out."
        for name, formula in axioms
    ]
    return "\n".join([*lines, f"fof(goal, conjecture, {writer.write(flattened(conjecture))}).", ""])
