"""A CCG derivation as linguists draw it: words on top, and a ruled line for each step."""

from collections.abc import Iterator
from typing import NamedTuple

from rich.cells import cell_len

from engine.results import Tree
from engine.wording import rule_sign

_GAP = 2


class Box(NamedTuple):
    """Where a node is drawn, in terminal cells from 0.

    Its rows are the word (of a leaf), the ruled line, the category and, if asked for, the term.
    """

    node: Tree
    path: tuple[int, ...]
    """The index of each child on the way from the root."""
    row: int
    column: int
    width: int
    height: int


class Drawing(NamedTuple):
    lines: tuple[str, ...]
    boxes: tuple[Box, ...]
    """Children come before their parent, so the root is last."""


def draw(tree: Tree, terms: bool = False) -> Drawing:
    """With `terms`, each category has its meaning under it."""
    least: dict[int, int] = {}
    boxes: list[Box] = []

    def labels(node: Tree) -> list[str]:
        return [node.category, node.term] if terms else [node.category]

    def measure(node: Tree) -> int:
        below = sum(measure(child) + _GAP for child in node.children) - _GAP
        own = [node.surf or "", "─" + rule_sign(node.rule), *labels(node)]
        least[id(node)] = max(below, *map(cell_len, own))
        return least[id(node)]

    def place(node: Tree, path: tuple[int, ...], column: int, width: int) -> int:
        """Returns the first row under the node."""
        spare = width + _GAP - sum(least[id(child)] + _GAP for child in node.children)
        row, left = 0, column
        for index, child in enumerate(node.children):
            share = least[id(child)] + (spare + index) // len(node.children)
            row = max(row, place(child, (*path, index), left, share))
            left += share + _GAP
        height = len(labels(node)) + (1 if node.children else 2)
        boxes.append(Box(node, path, row, column, width, height))
        return row + height

    lines = [""] * place(tree, (), 0, measure(tree))
    for box in sorted(boxes, key=lambda box: box.column):
        word = [] if box.node.children else [box.node.surf or ""]
        ruled = rule_sign(box.node.rule).rjust(box.width, "─")
        for row, text in enumerate([*word, ruled, *labels(box.node)], box.row):
            start = box.column + (box.width - cell_len(text)) // 2
            lines[row] += " " * (start - cell_len(lines[row])) + text
    return Drawing(tuple(lines), tuple(boxes))


def indent(tree: Tree, terms: bool = False, margin: str = "") -> Iterator[str]:
    """The same derivation with one node a line, which fits a narrow screen."""
    label = rule_sign(tree.rule) if tree.children else tree.surf
    yield f"{margin}{tree.category}  {label}" + (f"  :  {tree.term}" if terms else "")
    margin = margin.replace("├ ", "│ ").replace("└ ", "  ")
    for number, child in enumerate(tree.children, 1):
        yield from indent(child, terms, margin + ("└ " if number == len(tree.children) else "├ "))
