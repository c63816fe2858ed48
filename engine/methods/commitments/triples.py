"""Discourse commitments: what a logical form states outright, as predicate-argument triples."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from engine.knowledge.lexicon import part_of_speech
from engine.logic.reduction import renumber
from engine.logic.terms import App, Const, Op, Term, Var, asserted, conjunction, is_event, predicate


class Commitment(NamedTuple):
    """`subject` is the owner where `word` is a noun, as in daughter(Hughes, Elicia)."""

    subject: Term
    word: Const
    preposition: str
    thing: Term

    @property
    def predicate(self) -> str:
        return f"{self.word.name} {self.preposition}".strip()


class Commitments:
    """Nothing under a negation, a condition or an attitude is among them."""

    def __init__(self, formulas: Sequence[Term]) -> None:
        self.words: dict[Term, list[Const]] = defaultdict(list)
        self._roles: dict[Term, dict[str, Term]] = defaultdict(dict)
        self._ties: list[tuple[Const, Term, Term]] = []
        self.whole = True
        """Whether the formulas say nothing else."""
        for part in asserted(renumber(conjunction(*formulas))):
            head = predicate(part.args[0] if isinstance(part, Op) and part.kind == "=" else part)
            if isinstance(part, Op) and head and isinstance(part.args[0], App):
                self._roles[part.args[0].args[0]][head.name] = part.args[1]
            elif isinstance(part, App) and head and len(part.args) == 1 and head.word:
                self.words[part.args[0]].append(head)
            elif (
                isinstance(part, App)
                and head
                and len(part.args) == 2
                and isinstance(part.args[1], Var | Const)
            ):
                self._ties.append((head, *part.args))
            else:
                self.whole = False
        self.triples = list(dict.fromkeys(self._triples()))

    def nouns(self, thing: Term) -> list[Const]:
        return [word for word in self.words.get(thing, ()) if part_of_speech(word) == "n"]

    def name(self, thing: Term) -> str:
        """A name, or else the thing's noun."""
        if isinstance(thing, Const):
            return thing.name
        return next((noun.name for noun in reversed(self.nouns(thing))), "something")

    def _triples(self) -> Iterator[Commitment]:
        for event, roles in self._roles.items():
            for verb in self.words.get(event, ()):
                if part_of_speech(verb) == "v":
                    if len(roles) == 2:
                        yield Commitment(roles["subj"], verb, "", roles["obj"])
                    for (tie, start, end), filler in product(self._ties, roles.values()):
                        if start == event:
                            yield Commitment(filler, verb, tie.name, end)
        for tie, start, end in self._ties:
            if isinstance(start, Var) and is_event(start.name):
                continue
            owner, owned = (start, end) if tie.name == "Has" else (end, start)
            if tie.name in ("Has", "of"):
                yield from (Commitment(owner, noun, "", owned) for noun in self.nouns(owned))
            else:
                states = [word for word in self.words.get(start, ()) if part_of_speech(word) == "a"]
                for word in states or [Const("be")]:
                    yield Commitment(start, word, tie.name, end)
