"""Which of the stated axioms could take part in a problem's proof, going by their words."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import starmap
from typing import NamedTuple

from engine.knowledge.axioms import Postulate
from engine.knowledge.lexicon import Lexicon
from engine.logic.terms import FALSE, SUM, Const, asserted, constants, predicate
from engine.proof.pool import Conditional, relation
from engine.proof.rules import Fact
from engine.semantics.meaning import TENSES
from engine.semantics.templates import Templates


class _Entry(NamedTuple):
    place: int
    postulate: Postulate
    needs: list[Const]
    """What its condition asks for."""
    as_such: list[Const]
    """Those of them for which no narrower word will do."""
    wants: set[str]
    """What the problem must speak of, for its conclusion to be of use."""
    gives: list[Const]


@lru_cache(maxsize=1 << 15)
def _entry(place: int, postulate: Postulate) -> _Entry:
    rule = Conditional.of(Fact(postulate.formula, postulate))
    parts = asserted(rule.condition) if rule.condition else ()
    needs = [head for part in parts if (head := predicate(part)) and head != SUM]
    concluded, related = predicate(rule.conclusion), relation(rule.conclusion)
    if concluded and rule.backward_key() and not concluded.name.islower():
        needs.append(concluded)
    wants = []
    if postulate.source == "phrase" and rule.conclusion == FALSE:
        wants = needs
    elif postulate.source != "user" and related is None:
        wants = [head for part in asserted(rule.conclusion) if (head := predicate(part))]
    elif postulate.source != "user" and related and concluded:
        is_word = related[0][1] == 1 and concluded.name.islower()
        wants = [concluded] if is_word or postulate.source == "phrase" else []
    names = {want.name for want in wants} - {*TENSES}
    general = postulate.source == "law" and not names
    as_such = [need for need in needs if general or not need.name.islower()]
    return _Entry(place, postulate, needs, as_such, names, constants(postulate.formula))


class Axioms:
    """Filed under one word each, so that a problem looks only at a few."""

    def __init__(self, postulates: Iterable[Postulate]) -> None:
        self._by_want: dict[str, list[_Entry]] = defaultdict(list)
        self._others: list[_Entry] = []
        for entry in starmap(_entry, enumerate(postulates)):
            key = max(sorted(entry.wants), key=len, default=None)
            (self._by_want[key] if key else self._others).append(entry)

    def _of_use(self, words: Iterable[Const]) -> list[_Entry]:
        spoken = {word.name for word in words}
        spoken |= {"of"} if "Has" in spoken else set()

        def wanted() -> list[_Entry]:
            filed = (entry for name in spoken for entry in self._by_want.get(name, ()))
            return [entry for entry in filed if entry.wants <= spoken]

        # One law may give the word that another asks for.
        spoken |= {need.name for entry in wanted() if len(entry.needs) == 1 for need in entry.needs}
        return [*wanted(), *self._others]

    def relevant(self, words: Sequence[Const], lexicon: Lexicon) -> list[Postulate]:
        """Those whose conditions could be met by the words, or by each other."""
        at_hand, waiting = set(words), self._of_use(words)

        def could_meet(entry: _Entry) -> bool:
            return at_hand.issuperset(entry.as_such) and all(
                needed in at_hand or any(lexicon.entails(word, needed) for word in at_hand)
                for needed in entry.needs
            )

        chosen: list[_Entry] = []
        size = -1
        while len(at_hand) > size:
            size, tried, waiting = len(at_hand), waiting, []
            for entry in tried:
                if could_meet(entry):
                    chosen.append(entry)
                    at_hand.update(entry.gives)
                else:
                    waiting.append(entry)
        return [entry.postulate for entry in sorted(chosen, key=lambda entry: entry.place)]


@lru_cache(maxsize=32)
def stated_axioms(templates: Templates, own: tuple[Postulate, ...]) -> Axioms:
    return Axioms([*templates.laws, *own])
