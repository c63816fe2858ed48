"""Which panes fit on a screen of a given size."""

from textual.geometry import Size

PANES = {
    "goals": "Goals",
    "tree": "Tree",
    "axioms": "Axioms",
    "why": "Why not",
    "coq": "Coq",
    "derivation": "Derivation",
    "graphs": "Graphs",
}

_ROOM_FOR_FOUR = Size(100, 32)
_ROOM_FOR_ALL = Size(170, 50)


def has_room_for_all(size: Size) -> bool:
    return size.width >= _ROOM_FOR_ALL.width and size.height >= _ROOM_FOR_ALL.height


def is_tall(size: Size) -> bool:
    return size.height >= _ROOM_FOR_FOUR.height


def visible_panes(size: Size, chosen: str, unproved: bool) -> set[str]:
    """The chosen pane, and as many of those that go with it as there is room for."""
    why = {"why"} if unproved or chosen == "why" else set()
    if has_room_for_all(size):
        return set(PANES) - {"why"} | why
    if size.width < _ROOM_FOR_FOUR.width or chosen in ("derivation", "graphs"):
        return {chosen}
    if chosen == "coq":
        return {"goals", "coq"}
    if not is_tall(size):
        return {"goals", "tree"} if chosen in ("goals", "tree") else {"goals", chosen}
    return {"goals", "tree", "axioms"} | why
