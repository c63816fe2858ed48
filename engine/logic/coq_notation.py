"""Formulas as Coq propositions, over the names of coq/prelude.v."""

from engine.logic.symbols import Symbols
from engine.logic.terms import COMPARISONS, SUM, App, Bind, Const, Op, Term, Var, number
from engine.logic.types import ENTITY, TRUTH, Arrow, Type, arrow, shape

# Coq's keywords, and every name that a generated proof refers to.
_RESERVED_WORDS = """
as at by cofix discriminated else end exists exists2 fix for forall fun if in is lazymatch let
match mod multimatch of return struct then using wf measure where with IF Prop SProp Set Type
Axiom CoFixpoint Definition Eval Fixpoint Hypothesis Inline Parameter Theorem Variable True
False and or not ex eq conj ex_intro or_introl or_intror eq_refl eq_sym eq_ind False_ind and_ind
or_ind ex_ind true false nil cons Entity classic by_contradiction number Below UpTo below
Problem entailment contradiction inconsistency ltac constr compare_numbers set_aside Sum
"""
_RESERVED = frozenset(_RESERVED_WORDS.split())
_INFIX = {"and": " /\\ ", "or": " \\/ ", "implies": " -> ", "=": " = "}
_PREFIX = {"true": "True", "false": "False", "not": "~", "<": "Below", "<=": "UpTo"}


def write_type(kind: Type) -> str:
    if isinstance(kind, Arrow):
        argument = write_type(kind.argument)
        if isinstance(kind.argument, Arrow):
            argument = f"({argument})"
        return f"{argument} -> {write_type(kind.result)}"
    return "Prop" if kind == TRUTH else "Entity"


def _digits(text: str) -> str:
    return "(" + "".join(f"{digit} :: " for digit in text) + "nil)%list"


class CoqWriter:
    """Writes terms, and remembers the constants that must be declared for them."""

    def __init__(self) -> None:
        self._symbols = Symbols(_RESERVED)

    def declarations(self) -> list[tuple[str, str]]:
        """The constants written so far: those of one type together, and that type."""
        groups: dict[Type, list[str]] = {}
        for identifier, kind in self._symbols.types.items():
            groups.setdefault(kind, []).append(identifier)
        return [(" ".join(names), write_type(kind)) for kind, names in groups.items()]

    def argument(self, term: Term, kind: Type | None = None) -> str:
        text = self.write(term, kind or shape(term))
        return f"({text})" if " " in text else text

    def write(self, term: Term, kind: Type = TRUTH) -> str:
        if type(term) is Var:
            return term.name
        if type(term) is Const:
            if kind == ENTITY and number(term) is not None:
                whole, _, fraction = term.name.partition(".")
                return f"number {_digits(whole.lstrip('0'))} {_digits(fraction.rstrip('0'))}"
            return self._symbols.identifier(term.name, kind)
        if type(term) is App:
            typed = arrow(*map(shape, term.args), kind)
            adds = term.head == SUM and typed == arrow(ENTITY, ENTITY, ENTITY, TRUTH)
            head = SUM.name if adds else self.argument(term.head, typed)
            return " ".join([head, *map(self.argument, term.args)])
        if type(term) is Bind:
            variable = f"{term.var} : {write_type(shape(Var(term.var)))}"
            if term.kind == "lambda":
                return f"fun {variable} => {self.write(term.body, shape(term.body))}"
            quantifier = "forall" if term.kind == "all" else "exists"
            return f"{quantifier} {variable}, {self.write(term.body)}"
        operands = ENTITY if term.kind in COMPARISONS else TRUTH
        if term.kind in _PREFIX:
            return " ".join([_PREFIX[term.kind], *(self.argument(a, operands) for a in term.args)])
        return _INFIX[term.kind].join([self._operand(arg, operands) for arg in term.args])

    def _operand(self, term: Term, kind: Type) -> str:
        loose = type(term) is Bind or (type(term) is Op and term.kind in ("and", "or", "implies"))
        return f"({self.write(term, kind)})" if loose else self.write(term, kind)
