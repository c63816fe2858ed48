"""Axioms about what cannot be so at once, which are laid out before a search begins."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, permutations

from msgspec.structs import replace

from engine.knowledge.axioms import Postulate
from engine.knowledge.lexicon import Lexicon, part_of_speech
from engine.logic.reduction import renumber
from engine.logic.terms import (
    App,
    Bind,
    Const,
    Op,
    Term,
    Var,
    atom,
    bound,
    conjunction,
    constants,
    equation,
    implication,
    is_event,
    negation,
    number,
    predicate,
    subterms,
)
from engine.proof.pool import Conditional
from engine.proof.rules import Fact
from engine.semantics.meaning import TENSES, Meaning, at_any_time
from engine.semantics.templates import Templates

_WHEN = ("in", "on", "at")


@lru_cache(maxsize=32)
def _rivals(templates: Templates, name: str) -> set[tuple[str, ...]]:
    """Each two words that share an item of this list."""
    items = (set(item.split()) for item in templates.lists.get(name, ()))
    return {pair for words in items for pair in permutations(words, 2)}


def exclusions(
    meanings: Sequence[Meaning], lexicon: Lexicon, templates: Templates
) -> Iterator[Postulate]:
    """That opposite words of two sentences are not true of one thing.

    A sentence that has both words, as in "a black and white dog", shows that they go together.
    """
    rivals, acts = (_rivals(templates, name) for name in ("exclusive", "not_at_once"))
    reversible = templates.lists.get("reversible", ())
    now_and_then = templates.lists.get("now_and_then", ())
    for first, second in combinations(meanings, 2):
        if all(any(word in now_and_then for word in one.words) for one in (first, second)):
            continue
        for one in dict.fromkeys(first.words):
            for other in dict.fromkeys(second.words):
                if lexicon.opposed(one, other):
                    source, reason = "wordnet", "antonym"
                elif (one, other) in rivals:
                    source, reason = "law", "words that exclude each other"
                elif (one, other) in acts and _in_progress(one, other):
                    source, reason = "law", "things that are not done at once"
                else:
                    continue
                undone = any(
                    word.name in reversible and part_of_speech(word) == "v" for word in (one, other)
                )
                if undone and not _in_progress(one, other):
                    continue
                is_time = lexicon.category(one) == "noun.time"
                if not is_time and _at_two_times(first, second, lexicon):
                    continue
                if not any(one in meaning.words and other in meaning.words for meaning in meanings):
                    formula = exclusion(one, first.formula, other, second.formula)
                    yield Postulate(renumber(formula), source, reason)


def _at_two_times(first: Meaning, second: Meaning, lexicon: Lexicon) -> bool:
    """Whether each names a time, and not the same one."""

    def times(meaning: Meaning) -> set[Const]:
        nouns = (word for word in meaning.words if part_of_speech(word) == "n")
        numbers = (
            part.args[1]
            for part in subterms(meaning.formula)
            if type(part) is App and len(part.args) == 2
            if (head := predicate(part)) and head.name in _WHEN
        )
        return {word for word in nouns if lexicon.category(word) == "noun.time"} | {
            one for one in numbers if type(one) is Const and any(map(str.isdigit, one.name))
        }

    one, other = times(first), times(second)
    return bool(one - other and other - one)


def _in_progress(one: Const, other: Const) -> bool:
    return one != other and all(verb.word and verb.word.pos == "VBG" for verb in (one, other))


def dates(meanings: Sequence[Meaning], templates: Templates) -> Iterator[Postulate]:
    """That one thing has one date, and that some things happen to it only once."""
    times = [
        (part.head, part.args[1], type(part.args[0]) is Var and is_event(part.args[0].name))
        for meaning in meanings
        for part in subterms(meaning.formula)
        if type(part) is App and len(part.args) == 2 and type(part.args[1]) is Const
        if type(part.head) is Const and part.head.name in _WHEN
    ]
    once = templates.lists.get("once_only", ())
    for (at, one, happens), (other_at, other, also_happens) in combinations(
        dict.fromkeys(times), 2
    ):
        rivals = (one, other) in _rivals(templates, "exclusive")
        if at != other_at or one == other or not (rivals or (number(one) and number(other))):
            continue
        x, e, d = map(Var, ("x", "e1", "e2"))
        clash = bound("exists", ("x",), conjunction(atom(at, x, one), atom(at, x, other)))
        if not (happens or also_happens):
            yield Postulate(negation(clash), "law", "one thing has one date")
        for verb in dict.fromkeys(word for meaning in meanings for word in meaning.words):
            if verb.name in once:
                role = "subj" if verb.name == "die" else "obj"
                parts: list[Term] = [atom(verb, e), atom(verb, d), atom(at, e, one)]
                parts += [atom(at, d, other), *(equation(atom(role, v), x) for v in (e, d))]
                twice = bound("exists", ("e1", "e2", "x"), conjunction(*parts))
                yield Postulate(negation(twice), "law", "it can happen only once")


def timed(postulate: Postulate) -> Postulate:
    """An event that an axiom brings in has the time of the one it comes from, or else any."""
    rule = Conditional.of(Fact(postulate.formula))
    brings_in = type(rule.conclusion) is Bind and is_event(rule.conclusion.var)
    if postulate.source in ("user", "discourse") or not (brings_in and rule.condition):
        return postulate
    assert isinstance(rule.conclusion, Bind)
    if not (events := [Var(name) for name in rule.variables if is_event(name)]):
        conclusion = at_any_time(rule.conclusion)
    else:
        event = Var(rule.conclusion.var)
        follows = [implication(atom(tense, events[0]), atom(tense, event)) for tense in TENSES]
        conclusion = Bind("exists", event.name, conjunction(rule.conclusion.body, *follows))
    formula = bound("all", rule.variables, implication(rule.condition, conclusion))
    return replace(postulate, formula=formula)


def exclusion(one: Const, first: Term, other: Const, second: Term) -> Term:
    x, y, e, d = map(Var, ("x", "y", "e1", "e2"))
    events = [_event(one, first), _event(other, second)]
    if not (events[0] and events[1]):
        return negation(bound("exists", ("x",), conjunction(atom(one, x), atom(other, x))))
    parts: list[Term] = [atom(one, e), atom(other, d)]
    # "Runs quickly" is at odds with "runs slowly", and not with "eats slowly".
    if verbs := (events[0][0] & events[1][0]):
        parts += [atom(verb, event) for verb in sorted(verbs) for event in (e, d)]
    elif not all(part_of_speech(word) == "v" for word in constants(first) if word == one):
        return negation(
            bound("exists", ("e",), conjunction(atom(one, Var("e")), atom(other, Var("e"))))
        )
    roles = sorted(events[0][1] | events[1][1]) or ["subj"]
    for role, filler in zip(roles, (x, y), strict=False):
        parts += [equation(atom(role, event), filler) for event in (e, d)]
    return negation(bound("exists", ("e1", "e2", *"xy"[: len(roles)]), conjunction(*parts)))


def _event(word: Const, formula: Term) -> tuple[set[str], set[str]] | None:
    """The verbs and the roles of the event that a word is said of, if it is said of one."""
    parts = subterms(formula)
    said_of = [part.args for part in parts if type(part) is App and part.head == word]
    roles = {
        head.name
        for part in parts
        if type(part) is Op and part.kind == "=" and isinstance(role := part.args[0], App)
        if role.args in said_of[:1] and (head := predicate(role))
    }
    verbs = {
        head.name
        for part in parts
        if type(part) is App and part.args in said_of[:1]
        if (head := predicate(part)) and part_of_speech(head) == "v"
    }
    return (verbs, roles) if roles else None
