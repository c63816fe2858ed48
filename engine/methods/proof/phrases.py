"""Phrase abduction (chapter 4 of the thesis): the axioms that would close a failed proof."""

from collections.abc import Iterator, Sequence

from engine.logic.reduction import renumber
from engine.logic.terms import (
    Const,
    Op,
    Term,
    Var,
    bound,
    conjunction,
    free_variables,
    implication,
    is_event,
    predicate,
    substitute,
)
from engine.methods.proof.argument import Argument
from engine.methods.proof.background import exclusion
from engine.proof.alignment import Alignment, align

LONGEST = 6
"""Atoms on either side of an axiom."""


def residue(argument: Argument, backward: bool = False) -> Alignment:
    """What is left of each side once they are aligned. Under a negation, align `backward`."""
    *premises, goal = (meaning.formula for meaning in argument.meanings)
    if backward:
        premises, goal = [goal], conjunction(*premises)
    laws = [one for one in argument.postulates([], None) if one.source == "law"]
    return align(premises, goal, argument.abduce, laws, clauses=False)


def _groups(atoms: Sequence[Term]) -> list[list[Term]]:
    """Reach: atoms that are joined through things which the other side lacks, or about one thing."""
    groups: list[tuple[set[str], list[Term]]] = []
    for atom in atoms:
        names = free_variables(atom)
        links = {name for name in names if name[0] == "?"} if isinstance(atom, Op) else names
        joined = [group for group in groups if group[0] & links]
        groups = [group for group in groups if not group[0] & links]
        members = [member for group in joined for member in group[1]]
        groups.append((links.union(*(group[0] for group in joined)), [*members, atom]))
    return [members for _, members in groups]


def _about(atoms: Sequence[Term], names: set[str]) -> list[Term]:
    return [atom for atom in atoms if free_variables(atom) & names]


def _names(atoms: Sequence[Term]) -> set[str]:
    return set[str]().union(*map(free_variables, atoms))


def _axiom(condition: Sequence[Term], conclusion: Sequence[Term]) -> Term:
    ordered = [sorted(dict.fromkeys(atoms), key=_order) for atoms in (condition, conclusion)]
    names = dict.fromkeys(name for atom in ordered[0] + ordered[1] for name in sorted(free_variables(atom)))
    fresh = {name: f"{'e' if is_event(name.lstrip('?')) else 'x'}#{n}" for n, name in enumerate(names)}
    given = _names(condition)
    values = {name: Var(new) for name, new in fresh.items()}
    left, right = (substitute(conjunction(*atoms), values) for atoms in ordered)
    right = bound("exists", tuple(new for name, new in fresh.items() if name not in given), right)
    return renumber(bound("all", tuple(new for name, new in fresh.items() if name in given), implication(left, right)))


def _order(atom: Term) -> tuple[int, str]:
    head = predicate(atom.args[0] if isinstance(atom, Op) else atom)
    return len(free_variables(atom)), head.name if head else ""


def phrase_axioms(alignment: Alignment) -> Iterator[list[Term]]:
    """For each phrase that lacks support, the axioms that would give it, the most general first.

    The condition is Corr: what the premises say of the things that the phrase hangs on.
    """
    stated = alignment.used + alignment.unused
    for phrase in _groups(alignment.missing):
        anchors = {name for name in _names(phrase) if name[0] != "?"}
        own = [atom for atom in stated if free_variables(atom) <= anchors and _about([atom], anchors)]
        spare = _about(alignment.unused, anchors)
        spare += [atom for atom in _about(alignment.unused, _names(spare)) if atom not in spare]
        spare += [atom for atom in stated if len(free_variables(atom)) == 1 and _about([atom], _names(spare) - anchors)]
        roles = [atom for atom in _about(stated, anchors) if isinstance(atom, Op)]
        objects = [atom for atom in roles if predicate(atom.args[0]) == Const("obj")]
        around = objects + [atom for atom in stated if len(free_variables(atom)) == 1 and _about([atom], _names(objects))]
        conditions = [*([atom] for atom in own), spare, own, own + spare, own + around]
        axioms = [
            _axiom(condition, phrase)
            for condition in conditions
            if 0 < len(set(condition)) <= LONGEST >= len(phrase) and anchors
            if anchors <= _names(condition) and any(map(_is_content, condition))
        ]
        yield list(dict.fromkeys(axioms))


def _is_content(atom: Term) -> bool:
    head = predicate(atom)
    return bool(head and head.word and head.word.pos.startswith(("NN", "VB", "JJ", "RB")))


def antonym_axioms(argument: Argument, alignment: Alignment) -> Iterator[Term]:
    """That a word which the premises have to spare excludes one that the hypothesis lacks."""
    first, second = argument.meanings[0].formula, argument.meanings[-1].formula
    wanted = list(filter(_is_content, alignment.missing))
    spare = list(filter(_is_content, alignment.unused))
    if len(wanted) == 1 and len(spare) == 1:
        one, other = predicate(spare[0]), predicate(wanted[0])
        if one and other and one != other:
            yield renumber(exclusion(one, first, other, second))
