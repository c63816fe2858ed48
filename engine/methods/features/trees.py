"""What it costs to map one derivation onto another."""

from functools import cache

from engine.syntax.derivation import Derivation, Leaf

_LARGEST = 150
"""Nodes in a tree. A larger one is cut off there."""


def _flat(tree: Derivation) -> list[tuple[object, list[int], int]]:
    """Each node's label, children and size, with the root last."""
    nodes: list[tuple[object, list[int], int]] = []

    def visit(node: Derivation) -> int:
        if isinstance(node, Leaf):
            nodes.append((node.token.base, [], 1))
        else:
            children = [visit(child) for child in node.children[:2] if len(nodes) < _LARGEST]
            nodes.append((node.category, children, 1 + sum(nodes[child][2] for child in children)))
        return len(nodes) - 1

    visit(tree)
    return nodes


def mapping_cost(one: Derivation, other: Derivation) -> float:
    """From 0 to 1: the nodes to relabel, drop or add, where sisters may change places."""
    first, second = _flat(one), _flat(other)

    @cache
    def cost(a: int, b: int) -> int:
        (label, left, size), (other_label, right, other_size) = first[a], second[b]
        ways = [size + other_size - 2 + (label != other_label)]
        if ways[0] == 0:
            return 0
        ways += [size - first[child][2] + cost(child, b) for child in left]
        ways += [other_size - second[child][2] + cost(a, child) for child in right]
        if len(left) == len(right):
            ways += [
                (label != other_label) + sum(map(cost, left, order))
                for order in (right, right[::-1])
            ]
        return min(ways)

    return cost(len(first) - 1, len(second) - 1) / (len(first) + len(second))
