"""A sentence as content phrases and their dependencies, in the same terms for any language."""

from dataclasses import dataclass

from engine.syntax.dependency.tree import Arc

_CONTENT = ("NN", "VB", "JJ", "RB", "CD", "PRP")
_MINOR = ("aux", "cop", "case", "mark", "det", "cc", "punct", "expl", "fixed", "compound", "flat")
_DENIALS = ("not", "no", "never", "nobody", "nothing", "neither", "without")


@dataclass(frozen=True, slots=True)
class Unit:
    words: tuple[str, ...]
    """Lemmas; the last is the main one."""
    pos: str
    start: int
    end: int
    head: int
    """The place of the unit that this depends on. The root is its own head."""
    predicate: bool = False
    copular: bool = False
    subject: bool = False
    parallel: bool = False
    """Whether it is listed together with its head."""
    negated: bool = False


def english_units(arcs: list[Arc]) -> list[Unit]:
    def kind(place: int) -> str:
        return arcs[place].relation.partition(":")[0]

    places = [
        place
        for place, arc in enumerate(arcs)
        if arc.head == place
        or (
            arc.token.pos.startswith(_CONTENT)
            and kind(place) not in _MINOR
            and arc.token.base not in _DENIALS
        )
    ]
    units = []
    for place in places:
        token, head = arcs[place].token, arcs[place].head
        while head not in places:
            head = arcs[head].head
        below = [other for other, arc in enumerate(arcs) if arc.head == place != other]
        parts = [
            arcs[one].token
            for one in sorted([place, *below])
            if one == place or kind(one) in ("compound", "flat")
        ]
        copular = any(kind(one) == "cop" for one in below)
        predicate = copular or token.pos.startswith("VB")
        units.append(
            Unit(
                tuple(part.base for part in parts),
                token.pos,
                parts[0].start,
                parts[-1].end,
                places.index(head),
                predicate,
                copular and token.pos.startswith("NN"),
                kind(place) == "nsubj",
                kind(place) in ("conj", "appos") and not predicate,
                token.base in _DENIALS or any(arcs[one].token.base in _DENIALS for one in below),
            )
        )
    return units
