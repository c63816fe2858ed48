"""From a text to its readings: parses that have a logical form, best first and made on demand."""

import threading
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, count, islice, takewhile
from typing import Generic, Protocol, TypeVar

from engine.logic.terms import Op, subterms
from engine.semantics.composition import Composition, GapError
from engine.semantics.meaning import EXPLETIVE, Meaning
from engine.semantics.phrases import StandIn
from engine.semantics.sites import Site
from engine.semantics.templates import Templates
from engine.syntax.category import Atom
from engine.syntax.derivation import Derivation, Leaf, Node, Parse
from engine.syntax.units import Unit

PARSES = 5
"""How many parses of a sentence are looked at."""
MARGIN = 8.0
"""How far below the best parse's log-probability one of them may be."""
AGREEING_MARGIN = 20.0
"""The same for the parse that agrees with the other side of a problem."""

T = TypeVar("T")


class Parser(Protocol):
    """A parser of one language. `EnglishParser` says what each call does."""

    def sentences(self, text: str) -> list[tuple[int, int]]: ...

    def parses(self, sentence: str, margin: float) -> Iterator[Parse]: ...

    def dependency_parse(self, sentence: str) -> Parse | None: ...

    def parse_like(self, sentence: str, model: str) -> Parse | None: ...

    def units(self, sentence: str) -> list[Unit]: ...

    def expect(self, sentences: Iterable[str]) -> None: ...

    def forget(self) -> None: ...


@dataclass(frozen=True)
class Interpretation:
    """One parse with its logical form. `problem` says why it has none, or what it leaves whole."""

    rank: int
    parse: Parse
    meaning: Meaning | None
    problem: str | None
    elliptical: bool = False
    """Whether the text before could supply something that this one leaves out."""


def interpret(rank: int, parse: Parse, composition: Composition) -> Interpretation:
    try:
        meaning = Meaning(composition.formula())
    except GapError as gap:
        return Interpretation(rank, parse, None, str(gap))
    if EXPLETIVE in meaning.words:
        return Interpretation(rank, parse, None, '"there" is the subject of an ordinary verb')
    if parse.fragmentary and any(
        isinstance(part, Op) and part.kind in ("not", "implies")
        for part in subterms(meaning.formula)
    ):
        return Interpretation(rank, parse, None, "fragments cannot show what a negation covers")
    problem = "; ".join(composition.gaps) or None
    return Interpretation(rank, parse, meaning, problem, composition.root.passage.looks_back)


def _shifted(tree: Derivation, offset: int) -> Derivation:
    if isinstance(tree, Node):
        return Node(tree.category, tree.rule, tuple([_shifted(c, offset) for c in tree.children]))
    token = tree.token
    return Leaf(tree.category, replace(token, start=token.start + offset, end=token.end + offset))


class _Kept(Generic[T]):
    """What a generator yields, each item made once, when some thread first comes to it."""

    def __init__(self, make: Callable[[], Iterator[T]]) -> None:
        self.made: list[T] = []
        self._make, self._more = make, make()
        self._lock = threading.Lock()

    def __iter__(self) -> Iterator[T]:
        for place in count():
            with self._lock:
                if place == len(self.made):
                    self._extend()
            if place >= len(self.made):
                return
            yield self.made[place]

    def _extend(self) -> None:
        try:
            self.made += islice(self._more, 1)
        except BaseException:
            # A generator that has raised is spent, and would pass for one with no more items.
            self._more = islice(self._make(), len(self.made), None)
            raise


class Text:
    """A premise or hypothesis. Any thread may ask for its interpretations."""

    def __init__(self, text: str, parser: Parser, templates: Templates) -> None:
        self.text = text
        self.parser = parser
        self.templates = templates
        self._parses = _Kept(self._parse)
        self._interpretations = _Kept(self._interpret)

    def interpretations(self) -> Iterator[Interpretation]:
        return iter(self._interpretations)

    def likely(self, least: float) -> Iterator[Interpretation]:
        """The first parser's readings, down to this score. No others are worked out."""
        likely = takewhile(lambda parse: parse.score >= least, self._parses)
        return (reading for _, reading in zip(likely, self._interpretations, strict=False))

    def unparsed(self) -> list[str]:
        """The sentences that the parser has yet to be asked for."""
        if self._parses.made:
            return []
        if len(self._spans) > 1:
            return [part._stand_in.text for part in self._parts()]
        return [self._stand_in.text]

    def best(self) -> Interpretation:
        """The first that the templates cover whole; failing that, the first with any meaning."""
        seen = []
        for interpretation in self.interpretations():
            if interpretation.problem is None:
                return interpretation
            seen.append(interpretation)
        return next((one for one in seen if one.meaning), seen[0])

    def reworded(self, text: str) -> "Text":
        return Text(text, self.parser, self.templates)

    def like(self, model: "Text") -> Interpretation | None:
        """A further reading, which agrees with that of `model` on the words that they share."""
        if len(self._spans) > 1 or len(model._spans) > 1:
            return None
        parse = self.parser.parse_like(self._stand_in.text, model._stand_in.text)
        if parse is None or parse.score < self.best().parse.score - AGREEING_MARGIN:
            return None
        parse = self._restored(parse)
        for reading in self.interpretations():
            if reading.parse.tree == parse.tree:
                return reading
        return interpret(len(self._interpretations.made), parse, self.compose(parse))

    @cached_property
    def _spans(self) -> list[tuple[int, int]]:
        return self.parser.sentences(self.text)

    def _parts(self) -> "list[Text]":
        return [self.reworded(self.text[start:end]) for start, end in self._spans]

    @cached_property
    def _stand_in(self) -> StandIn:
        return StandIn(self.text, self.templates.phrases, self.templates.numerals)

    def compose(self, parse: Parse, before: Site | None = None) -> Composition:
        return Composition(parse.tree, self.text, self.templates, before)

    def _interpret(self) -> Iterator[Interpretation]:
        for rank, parse in enumerate(chain(self._parses, self._second_opinion())):
            yield interpret(rank, parse, self.compose(parse))

    def _parse(self) -> Iterator[Parse]:
        spans = self._spans
        if len(spans) > 1:
            parts = [part.best().parse for part in self._parts()]
            trees = [_shifted(part.tree, a) for part, (a, _) in zip(parts, spans, strict=True)]
            yield Parse(
                Node(Atom("S", "dcl"), "glue", tuple(trees)),
                sum(part.score for part in parts),
                parts[0].parser,
                any(part.fragmentary for part in parts),
            )
            return
        for parse in islice(self.parser.parses(self._stand_in.text, margin=MARGIN), PARSES - 1):
            yield self._restored(parse)

    def _second_opinion(self) -> Iterator[Parse]:
        if len(self._spans) <= 1 and not self._parses.made[-1].fragmentary:
            if second := self.parser.dependency_parse(self._stand_in.text):
                yield self._restored(second)

    def _restored(self, parse: Parse) -> Parse:
        return replace(parse, tree=self._stand_in.restore(parse.tree))
