"""Phrase abduction (chapter 4 of the thesis): the axioms that would close a failed proof."""

from collections.abc import Iterator, Sequence

from engine.knowledge.lexicon import Lexicon, part_of_speech
from engine.learning.network import NeuralReader
from engine.logic.reduction import renumber
from engine.logic.terms import (
    FALSE,
    TRUE,
    App,
    Const,
    Op,
    Term,
    Var,
    asserted,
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
from engine.proof.pool import Conditional
from engine.proof.rules import Fact
from engine.solvers.description import say

LONGEST = 6
"""Atoms on either side of an axiom."""


def residue(argument: Argument, backward: bool = False) -> Alignment:
    """What is left of each side once they are aligned. Under a negation, align `backward`."""
    *premises, goal = (meaning.formula for meaning in argument.meanings)
    if backward:
        premises, goal = [goal], conjunction(*premises)
    laws = [one for one in argument.postulates([], None) if one.source == "law"]
    return align(premises, goal, argument.abduce, laws, clauses=False)


def _groups(atoms: Sequence[Term], across_roles: bool = False) -> list[list[Term]]:
    """Reach: the atoms that shared things join. A role joins only through a missing thing."""
    groups: list[tuple[set[str], list[Term]]] = []
    for atom in atoms:
        names = free_variables(atom)
        bounded = isinstance(atom, Op) and not across_roles
        links = {name for name in names if name[0] == "?" or not bounded}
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
    names = dict.fromkeys(
        name for atom in ordered[0] + ordered[1] for name in sorted(free_variables(atom))
    )
    fresh = {
        name: f"{'e' if is_event(name.lstrip('?')) else 'x'}#{n}" for n, name in enumerate(names)
    }
    given = _names(condition)
    values = {name: Var(new) for name, new in fresh.items()}
    left, right = (substitute(conjunction(*atoms), values) for atoms in ordered)
    right = bound("exists", tuple(new for name, new in fresh.items() if name not in given), right)
    return renumber(
        bound(
            "all",
            tuple(new for name, new in fresh.items() if name in given),
            implication(left, right),
        )
    )


def _order(atom: Term) -> tuple[int, str]:
    head = predicate(atom.args[0] if isinstance(atom, Op) else atom)
    return len(free_variables(atom)), head.name if head else ""


def phrase_axioms(alignment: Alignment) -> Iterator[list[Term]]:
    """For each phrase that lacks support, the axioms that would give it, the most general first.

    The condition is Corr: what the premises say of the things that the phrase hangs on.
    """
    stated = alignment.used + alignment.unused
    for phrase in _groups(alignment.missing):
        if not all(map(_is_sayable, phrase)):
            yield []
            continue
        anchors = {name for name in _names(phrase) if name[0] != "?"}
        own = [
            atom for atom in stated if free_variables(atom) <= anchors and _about([atom], anchors)
        ]
        spare = _about(alignment.unused, anchors)
        spare += [atom for atom in _about(alignment.unused, _names(spare)) if atom not in spare]
        spare += [
            atom
            for atom in stated
            if len(free_variables(atom)) == 1 and _about([atom], _names(spare) - anchors)
        ]
        roles = [atom for atom in _about(stated, anchors) if isinstance(atom, Op)]
        objects = [atom for atom in roles if predicate(atom.args[0]) == Const("obj")]
        around = objects + [
            atom
            for atom in stated
            if len(free_variables(atom)) == 1 and _about([atom], _names(objects))
        ]
        conditions = [*([atom] for atom in own), spare, own, own + spare, own + around]
        axioms = [
            _axiom(condition, phrase)
            for condition in conditions
            if 0 < len(set(condition)) <= LONGEST >= len(phrase) and anchors
            if anchors <= _names(condition) and any(map(_is_content, condition))
            if len(_groups(condition, across_roles=True)) == 1
        ]
        yield list(dict.fromkeys(axioms))


def _is_sayable(atom: Term) -> bool:
    """A role between two known things, or a thing's tie to itself, is a fault of alignment."""
    if isinstance(atom, Op):
        return any(name[0] == "?" for name in free_variables(atom))
    return isinstance(atom, App) and len(set(atom.args)) == len(atom.args)


def plausibility(axiom: Term, reader: NeuralReader, lexicon: Lexicon) -> float:
    """How likely the neural reader finds the axiom, said in words and away from any scene."""
    rule = Conditional.of(Fact(axiom))
    given = list(asserted(rule.condition or TRUE))
    if rule.conclusion == FALSE:
        words = list(filter(_is_content, given))
        rest = [atom for atom in given if atom not in words[:2]]
        given, claimed = ([word, *_about(rest, free_variables(word))] for word in words[:2])
    else:
        claimed = list(asserted(rule.conclusion))
        renamed = {
            (_head_kind(atom), *free_variables(atom)) for atom in filter(_is_content, claimed)
        }
        claimed += [
            atom
            for atom in given
            if isinstance(atom, Op)
            or (
                _head_kind(atom) in ("n", "v")
                and (_head_kind(atom), *free_variables(atom)) not in renamed
            )
        ]
    impression = reader.read(say(given, lexicon), say(claimed, lexicon))
    return float(impression.shares()[2 if rule.conclusion == FALSE else 0]) if impression else 0.0


def _head_kind(atom: Term) -> str:
    head = predicate(atom)
    return part_of_speech(head) if head else ""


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
