"""A quick look at the words alone, which spares the search for most goals that have no proof."""

from collections.abc import Callable, Iterable

from engine.logic.terms import FALSE, NAMES, TRUE, App, Bind, Const, Op, Term


class Prospects:
    """What could ever be in the pool: the properties that are affirmed, and what is denied."""

    def __init__(self, given: Iterable[Term], implies: Callable[[Const, Const], object]) -> None:
        self._implies = implies
        self._affirmed: list[Const] = []
        self._denied: list[Term] = []
        for formula in given:
            self._note(formula, True, False)

    def allow(self, goal: Term) -> bool:
        """False only if the goal has no proof."""
        self._note(goal, False, True)
        return any(map(self._in_reach, (goal, *self._denied)))

    def _note(self, term: Term, affirmed: bool, denied: bool) -> None:
        if type(term) is Bind:
            self._note(term.body, affirmed, denied)
        elif type(term) is App:
            if affirmed and type(term.head) is Const and len(term.args) == 1:
                self._affirmed.append(term.head)
            # A law may bring out a clause or a property from inside an atom.
            for argument in term.args:
                if type(argument) not in NAMES:
                    self._note(argument, True, True)
        elif type(term) is Op and term.kind != "=":
            if affirmed and (term.kind == "not" or term == FALSE):
                self._denied.append(term.args[0] if term.args else TRUE)
            for place, argument in enumerate(term.args):
                if place == 0 and term.kind in ("not", "implies"):
                    self._note(argument, denied, affirmed)
                else:
                    self._note(argument, affirmed, denied)

    def _in_reach(self, term: Term) -> bool:
        if type(term) is Bind:
            return self._in_reach(term.body)
        if type(term) is App and isinstance(wanted := term.head, Const):
            return (
                len(term.args) > 1
                or wanted in self._affirmed
                or any(self._implies(known, wanted) for known in self._affirmed)
            )
        if type(term) is Op and term.kind in ("and", "or"):
            return (all if term.kind == "and" else any)(map(self._in_reach, term.args))
        if type(term) is Op and term.kind == "implies":
            return self._in_reach(term.args[1])
        return term != FALSE
