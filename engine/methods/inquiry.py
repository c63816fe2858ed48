"""One request, as a method sees it: the texts, the options, and the engine's warm resources."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Protocol

from engine.knowledge.axioms import Postulate
from engine.knowledge.guesses import Guesser
from engine.knowledge.lexicon import Lexicon
from engine.proof.certify import Certifier
from engine.results import Attempt, Options, Result
from engine.semantics.reader import Interpretation, Text
from engine.semantics.templates import Templates
from engine.watch import Watch


@dataclass(frozen=True)
class Inquiry:
    texts: tuple[Text, ...]
    """The premises, and then the hypothesis."""
    options: Options
    axioms: tuple[Postulate, ...]
    rejected: frozenset[str]
    watch: Watch
    templates: Templates
    lexicon: Lexicon
    guesser: Guesser
    certifier: Certifier
    _announced: set[Postulate] = field(default_factory=set)

    @property
    def language(self) -> str:
        return self.templates.language

    def agreeing(self, index: int) -> Interpretation | None:
        """The reading of one sentence that agrees most with the other side of the problem."""
        text, (*premises, hypothesis) = self.texts[index], self.texts
        if index < len(premises):
            return text.like(hypothesis)
        words = set(text.text.lower().split())
        return text.like(max(premises, key=lambda one: len(words & set(one.text.lower().split()))))

    def readings(self, index: int) -> Iterator[Interpretation]:
        """All readings of one sentence, in the order of their ranks."""
        readings = list(self.texts[index].interpretations())
        yield from readings
        if (further := self.agreeing(index)) and further.rank == len(readings):
            yield further

    def announce(self, postulate: Postulate) -> None:
        if self.watch.axiom and postulate not in self._announced:
            self._announced.add(postulate)
            self.watch.axiom(postulate.shown())

    def report(self, stage: str) -> None:
        if self.watch.progress:
            self.watch.progress(stage)


class Method(Protocol):
    """A way to answer. Both calls raise `EngineError` where there is no answer."""

    def check(self, inquiry: Inquiry) -> Result: ...

    def explain(self, inquiry: Inquiry) -> tuple[Result, tuple[Attempt, ...]]: ...
