"""A formula as a graph: variables and names are vertices, and what relates two is an edge."""

from engine.logic import unicode_notation
from engine.logic.terms import App, Bind, Const, Op, Term, Var, predicate
from engine.results import Edge, Graph


def formula_graph(formula: Term) -> Graph:
    """What stands under a negation is labelled with ¬."""
    vertices: dict[str, tuple[str, ...]] = {}
    edges: list[Edge] = []

    def relate(label: str, arguments: tuple[Term, ...]) -> None:
        names = [term.name for term in arguments if isinstance(term, Var | Const)]
        for name in names:
            vertices.setdefault(name, ())
        if len(names) == 1:
            vertices[names[0]] += (label,)
        edges.extend(Edge(names[0], label, name) for name in names[1:])

    def visit(term: Term, sign: str) -> None:
        if isinstance(term, Bind):
            visit(term.body, sign)
        elif isinstance(term, App) and (head := predicate(term)):
            relate(sign + head.name, term.args)
            for argument in term.args:
                visit(argument, sign)
        elif isinstance(term, Op) and term.kind == "=" and isinstance(term.args[0], App):
            role = term.args[0]
            relate(sign + unicode_notation.write(role.head), (*role.args, term.args[1]))
        elif isinstance(term, Op):
            for argument in term.args:
                visit(argument, "¬"[len(sign) :] if term.kind == "not" else sign)

    visit(formula, "")
    return Graph(vertices, tuple(edges))
