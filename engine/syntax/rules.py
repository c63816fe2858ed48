"""The binary combinatory rules, for any language."""

from functools import lru_cache

from engine.syntax.category import Atom, Category, Functor
from engine.syntax.derivation import Derivation, Node, Rule
from engine.syntax.punctuation import CONJ

_FORWARD: dict[str, Rule] = {"": "fa", "/": "fc", "//": "gfc", "\\": "fx"}
_BACKWARD: dict[str, Rule] = {"": "ba", "\\": "bc", "\\\\": "gbc", "/": "bx", "//": "gbx"}


def is_modifier(category: Category) -> bool:
    return isinstance(category, Functor) and category.result is category.argument


def matches(wanted: Category, given: Category) -> bool:
    """Whether two categories unify. An atom with no feature takes any."""
    if isinstance(wanted, Atom):
        return (
            isinstance(given, Atom)
            and wanted.base == given.base
            and (wanted.feature == given.feature or None in (wanted.feature, given.feature))
        )
    return (
        isinstance(given, Functor)
        and wanted.slash == given.slash
        and matches(wanted.result, given.result)
        and matches(wanted.argument, given.argument)
    )


@lru_cache(maxsize=200_000)
def combine(left: Category, right: Category) -> tuple[tuple[Rule, Category], ...]:
    """Every rule that joins two neighbours, with its result; application first, "fx" last."""
    if left is CONJ:
        return () if right is CONJ else (("conj", Functor(right, "\\", right)),)
    found = []
    for functor, other, slash, names in (
        (left, right, "/", _FORWARD),
        (right, left, "\\", _BACKWARD),
    ):
        if isinstance(functor, Functor) and functor.slash == slash:
            slashes, result = _composed(functor, other)
            if result is not None and slashes in names:
                found.append((names[slashes], result))
    return tuple(sorted(found, key=lambda way: (way[0] == "fx", way[0] not in ("fa", "ba"))))


def _composed(functor: Functor, other: Category) -> tuple[str, Category | None]:
    """The result, with the slashes of the arguments that it inherits from `other`."""
    if matches(functor.argument, other):
        return "", other if is_modifier(functor) else functor.result
    if isinstance(other, Atom):
        return "", None
    slashes, inner = _composed(functor, other.result)
    if inner is None:
        return "", None
    # A modifier passes on the features that the functor asks for.
    passes_on = is_modifier(other) and not slashes and not is_modifier(functor)
    argument = functor.argument if passes_on else other.argument
    return slashes + other.slash, Functor(inner, other.slash, argument)


def raised(subject: Category, verb: Category) -> Functor | None:
    """The subject as `S/(S\\NP)`, if it can then compose with a verb that lacks an argument."""
    match verb:
        case Functor(Functor(Atom("S", str()) as clause, "\\", Atom("NP") as wanted), "/"):
            if matches(wanted, subject):
                return Functor(clause, "/", Functor(clause, "\\", subject))
    return None


def joined(left: Derivation, right: Derivation) -> Node | None:
    """Two phrases under the first rule that fits, raising the left one if none does."""
    for rule, category in combine(left.category, right.category):
        return Node(category, rule, (left, right))
    if (subject := raised(left.category, right.category)) is not None:
        return joined(Node(subject, "tr", (left,)), right)
    return None
