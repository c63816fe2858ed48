"""Which verdict the logic reaches, over the best readings of each sentence."""

from collections.abc import Iterator, Sequence
from itertools import islice, product

from engine.errors import EngineError
from engine.methods.inquiry import Inquiry
from engine.methods.proof.argument import Argument, Outcome
from engine.results import Span, Target
from engine.semantics.meaning import Meaning
from engine.semantics.reader import Interpretation, Text
from engine.syntax.category import Atom

CLOSE_SECOND = 2.5
"""How far below the best reading's log-probability another may be, and still give a proof."""
MAX_CHOICES = 6
_RESERVING = ("Under", "That", "Link", "Measure")
_TARGETS: tuple[Target, ...] = ("entailment", "contradiction")


def decide(inquiry: Inquiry) -> tuple[Argument, Outcome | None]:
    """The readings that give a proof, with it; or the best readings, with None."""
    inquiry.report("parsing")
    best = first_argument(inquiry)
    inquiry.report("proving")
    if found := _settle(best, first=True):
        return found
    if any(meaning.has_ellipsis for meaning in best.meanings):
        found = _settle(Argument(inquiry, best.readings, strict=False), first=False)
        if found:
            return found
    # No other parse helps when each side has a word that the other side knows nothing of.
    if inquiry.axioms or best.one_covers_the_other:
        for readings in other_choices(inquiry, best.readings):
            if found := _settle(Argument(inquiry, readings), first=False):
                return found
    return best, None


def first_argument(inquiry: Inquiry) -> Argument:
    return Argument(inquiry, [_first_choice(inquiry, n) for n in range(len(inquiry.texts))])


def _settle(argument: Argument, first: bool) -> tuple[Argument, Outcome] | None:
    outcome = next(filter(None, map(argument.prove, _TARGETS)), None)
    if outcome is None:
        return None
    absurdity = argument.inconsistency()
    if absurdity is None:
        return argument, outcome
    # An assumption that makes the premises clash was the wrong one to make.
    if any(
        fact.postulate and fact.postulate.source == "discourse" for fact in absurdity.postulates()
    ):
        return _settle(Argument(argument.inquiry, argument.readings, assuming=False), first)
    if first:
        others = " given the axioms" if absurdity.postulates() else ""
        message = f"The premises contradict each other{others}, so they settle nothing."
        raise EngineError("inconsistent", message)
    return None


def _chosen(inquiry: Inquiry, index: int) -> int | None:
    parses = inquiry.options.parses
    return parses[index] if index < len(parses) else None


def _first_choice(inquiry: Inquiry, index: int) -> Interpretation:
    text, rank = inquiry.texts[index], _chosen(inquiry, index)
    whole = Span(index, 0, len(text.text))
    reading = text.best() if rank is None else None
    reading = reading or next((one for one in inquiry.readings(index) if one.rank == rank), None)
    if reading is None:
        raise EngineError("input", f'"{text.text}" has no parse number {rank}.', whole)
    if reading.meaning is None:
        raise EngineError("parse", f'"{text.text}" has no logical form: {reading.problem}.', whole)
    return reading


def other_choices(
    inquiry: Inquiry, best: Sequence[Interpretation]
) -> Iterator[Sequence[Interpretation]]:
    for index in reversed(range(len(best))):
        other = inquiry.agreeing(index) if _chosen(inquiry, index) is None else None
        if other and other.rank != best[index].rank and _may_replace(other, best[index]):
            yield [*best[:index], other, *best[index + 1 :]]
    options = [
        [reading] if _chosen(inquiry, index) is not None else _close_seconds(text, reading)
        for index, (text, reading) in enumerate(zip(inquiry.texts, best, strict=True))
    ]
    choices = list(islice(product(*options), 1, 200))
    choices.sort(key=lambda readings: -sum(reading.parse.score for reading in readings))
    yield from choices[:MAX_CHOICES]


def _may_replace(reading: Interpretation, best: Interpretation) -> bool:
    """As a mere noun phrase, "The senators paid in the office" would claim too little.

    Without what holds back one of its clauses, "Bob looks tired" would claim too much.
    """
    phrases = [one.parse.tree.category is Atom("NP") for one in (reading, best)]
    if not (reading.meaning and best.meaning) or phrases == [True, False]:
        return False
    return _reservations(reading.meaning) >= _reservations(best.meaning)


def _reservations(meaning: Meaning) -> int:
    return sum(word in _RESERVING for word in meaning.words)


def _close_seconds(text: Text, best: Interpretation) -> list[Interpretation]:
    """`best`, and the readings nearly as likely that mean something else."""
    found = {best.meaning and best.meaning.formula: best}
    for reading in text.likely(best.parse.score - CLOSE_SECOND):
        usable = not reading.problem and reading.parse.parser == best.parse.parser
        if usable and reading.meaning and _may_replace(reading, best):
            found.setdefault(reading.meaning.formula, reading)
    return list(found.values())
