"""Reads a Universal Dependencies treebank, with tokens as CCGbank has them."""

import gzip
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from engine.syntax.dependency.tree import Arc
from engine.syntax.derivation import Token


@dataclass(slots=True)
class _Row:
    form: str
    lemma: str
    pos: str
    head: int
    relation: str
    spaced: bool


def read_treebank(path: Path) -> Iterator[list[Arc]]:
    for block in gzip.decompress(path.read_bytes()).decode().strip().split("\n\n"):
        table = (line.split("\t") for line in block.splitlines())
        rows = [
            _Row(c[1], c[2].lower(), c[4], int(c[6]) - 1, c[7], "SpaceAfter=No" not in c[9])
            for c in table
            if c[0].isdigit()
        ]
        if not any(row.relation in ("goeswith", "reparandum") for row in rows):
            yield _arcs(rows)


def _arcs(rows: list[_Row]) -> list[Arc]:
    groups = _hyphenated(rows)
    places = {member: place for place, group in enumerate(groups) for member in group}

    def depth(position: int) -> int:
        return 0 if position < 0 else 1 + depth(rows[position].head)

    arcs = []
    for place, group in enumerate(groups):
        top = rows[min(group, key=depth)]
        form = "".join(rows[member].form for member in group)
        if len(group) == 1:
            token = Token(form, top.lemma, top.pos, 0, 0)
        else:
            adjectival = top.relation in ("amod", "compound") and top.pos != "NNP"
            token = Token(form, form.lower(), "JJ" if adjectival else top.pos, 0, 0)
        arcs.append(Arc(token, places.get(top.head, place), top.relation))
    return arcs


def _hyphenated(rows: list[_Row]) -> list[list[int]]:
    """Groups the positions of the parts of words such as "well-known"."""
    groups: list[list[int]] = []
    joining = False
    for position, row in enumerate(rows):
        inner = 0 < position < len(rows) - 1 and not row.spaced and not rows[position - 1].spaced
        hyphen = inner and row.form in ("-", "/")
        if hyphen or joining:
            groups[-1].append(position)
        else:
            groups.append([position])
        joining = hyphen
    return groups
