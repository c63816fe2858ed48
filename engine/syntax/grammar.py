"""What English allows beyond the words' own categories, and at what cost in log-probability."""

from functools import lru_cache

from engine.syntax.category import Atom, Category, Functor, parse_category
from engine.syntax.derivation import Rule
from engine.syntax.rules import combine, raised

_VP_MODIFIER = r"(S\NP)\(S\NP)"
_TYPE_CHANGES: dict[str, dict[str, float]] = {
    "N": {"NP": 0.1},
    "N[num]": {"NP": 0.1},
    r"S[ng]\NP": {r"NP\NP": 0.3, _VP_MODIFIER: 0.8, "S/S": 1.5, "NP": 1.5, r"(S\NP)/(S\NP)": 3},
    r"S[pss]\NP": {r"NP\NP": 0.3, _VP_MODIFIER: 2, "S/S": 1.5},
    r"S[adj]\NP": {r"NP\NP": 1, _VP_MODIFIER: 3, "S/S": 2.5},
    r"S[to]\NP": {r"NP\NP": 1, _VP_MODIFIER: 0.8, "S/S": 1.5, r"N\N": 1.2},
    r"(S[to]\NP)/NP": {r"NP\NP": 2},
    "S[dcl]/NP": {r"NP\NP": 1},
    "S[dcl]": {r"NP\NP": 4},
}
TYPE_CHANGES = {
    parse_category(old): tuple((parse_category(new), cost) for new, cost in changes.items())
    for old, changes in _TYPE_CHANGES.items()
}

# People give statements, so "Every dog barks" should not come out as a noun phrase.
_ROOTS = {"S[dcl]": 0, "S[q]": 1, "S[wq]": 1, "NP": 4, r"S[b]\NP": 4}
ROOTS = {parse_category(root): float(cost) for root, cost in _ROOTS.items()}

_RULE_COSTS = {"fc": 0.2, "gfc": 1, "bc": 1, "gbc": 2, "fx": 6, "gbx": 0.2}
_RAISING_COST = 0.3
# Dearer than a second N => NP, so that "John and Mary" joins two noun phrases.
_NOUN_COORDINATION_COST = 0.2
_NOMINALS = ("N", "NP")


@lru_cache(maxsize=200_000)
def joins(left: Category, right: Category) -> tuple[tuple[Rule, Category, float], ...]:
    """The ways to join two neighbours. "tr" stands for raising the left one and composing."""
    found: list[tuple[Rule, Category, float]] = []
    for rule, result in combine(left, right):
        if rule == "conj":
            found.append((rule, result, _NOUN_COORDINATION_COST * (right is Atom("N"))))
        elif rule in ("fa", "ba") or not _takes_nominal(right if "b" in rule else left):
            found.append((rule, result, _RULE_COSTS.get(rule, 0.0)))
    if (subject := raised(left, right)) is not None and isinstance(right, Functor):
        found.append(("tr", Functor(subject.result, "/", right.argument), _RAISING_COST))
    return tuple(found)


def _takes_nominal(functor: Category) -> bool:
    """English does not compose into a noun or a noun phrase."""
    wanted = functor.argument if isinstance(functor, Functor) else None
    return isinstance(wanted, Atom) and wanted.base in _NOMINALS
