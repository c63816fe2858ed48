"""A formula as a discourse representation structure, drawn in boxes."""

import unicodedata

from engine.logic import unicode_notation
from engine.logic.terms import App, Bind, Op, Term, conjuncts, predicate, unbound
from engine.logic.types import TRUTH, shape

Lines = list[str]


def _width(text: str) -> int:
    return sum(
        2 if unicodedata.east_asian_width(one) in "WF" else not unicodedata.combining(one)
        for one in text
    )


def _padded(text: str, width: int) -> str:
    return text + " " * (width - _width(text))


def _beside(*blocks: Lines) -> Lines:
    """Side by side. A sign stands level with the first line of the boxes' contents."""
    blocks = tuple(["", *block] if len(block) == 1 else block for block in blocks)
    widths = [max(map(_width, block)) for block in blocks]
    return [
        " ".join(
            _padded(block[row] if row < len(block) else "", width)
            for block, width in zip(blocks, widths, strict=True)
        )
        for row in range(max(map(len, blocks)))
    ]


def _box(formula: Term, referents: tuple[str, ...] = ()) -> Lines:
    conditions: Lines = []
    pending = [formula]
    while pending:
        names, body = unbound("exists", pending.pop())
        referents += names
        if len(parts := conjuncts(body)) > 1:
            pending += reversed(parts)
        else:
            conditions += _condition(body)
    top = " ".join(referents)
    width = max(map(_width, [top, *conditions]))
    rows = [f"│ {_padded(line, width)} │" for line in [top, *conditions]]
    rule = "─" * (width + 2)
    return [f"┌{rule}┐", rows[0], f"├{rule}┤", *rows[1:], f"└{rule}┘"]


def _condition(formula: Term) -> Lines:
    names, body = unbound("all", formula)
    if isinstance(body, Op) and body.kind == "implies":
        return _beside(_box(body.args[0], names), ["⇒"], _box(body.args[1]))
    if isinstance(formula, Bind) and names:
        return _beside(_box(Op("true"), names), ["⇒"], _box(body))
    if isinstance(body, Op) and body.kind == "not":
        return _beside(["¬"], _box(body.args[0]))
    if isinstance(body, Op) and body.kind == "or":
        return _beside(*[block for part in body.args for block in (["∨"], _box(part))][1:])
    if isinstance(body, App) and (head := predicate(body)) and shape(body.args[-1]) == TRUTH:
        opening = " ".join(map(unicode_notation.write, (head, *body.args[:-1])))
        return _beside([f"{opening}:"], _box(body.args[-1]))
    return [unicode_notation.write(body)]


def draw_boxes(formula: Term) -> str:
    return "\n".join(_box(formula))
