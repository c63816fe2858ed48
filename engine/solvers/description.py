"""A model in words."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence

from engine.knowledge.lexicon import Lexicon, part_of_speech
from engine.logic.terms import App, Const, Term
from engine.solvers.model import Model
from engine.solvers.theory import Symbol, plain

_KIND = re.compile(r"Kind\[\\\w+\.(.*)\(\w+\)\]")
_AMOUNTS = {"Count": "{}", "AtLeast": "at least {}", "MoreThan": "more than {}"}
_ROLES = ("subj=", "obj=")
_UNSPOKEN = ("<", "<=", "Sum", "Now", "Has", *_AMOUNTS, *_ROLES)
_TENSES = {"Past": "in the past", "Future": "in the future"}


def _present(verb: str) -> str:
    if not verb.isascii():
        return verb
    if verb in ("have", "be"):
        return "has" if verb == "have" else "is"
    return re.sub(r"(?<=[^aeiou])y$", "ie", re.sub(r"(s|x|z|ch|sh|o)$", r"\1e", verb)) + "s"


class _Telling:
    def __init__(self, model: Model, words: Mapping[str, Const], lexicon: Lexicon) -> None:
        self._model, self._words, self._lexicon = model, words, lexicon
        self._properties: dict[int, list[Const]] = {}
        for (name, arity), rows in model.facts.items():
            if arity == 1 and name not in _UNSPOKEN:
                for (thing,) in rows:
                    self._properties.setdefault(thing, []).append(words.get(name, Const(name)))
        self._names = {
            thing: name.replace("_", " ").title()
            for name, thing in model.names.items()
            if not name.startswith("?")
        }
        acting = {row[0] for role in _ROLES for row in model.facts.get((role, 2), ())}
        self._events = sorted(acting | {t for t in self._properties if self._of(t, "v")})
        self._things = [thing for thing in self._properties if thing not in self._events]
        nouns = {thing: self._noun(thing) for thing in self._things}
        counts, seen = Counter(nouns.values()), Counter[str]()
        self._labels = {}
        for thing, noun in nouns.items():
            seen[noun] += 1
            self._labels[thing] = f"{noun} #{seen[noun]}" if counts[noun] > 1 else noun
        self._mentioned: set[int] = set()

    def clauses(self) -> list[str]:
        found = [self._event(event) for event in self._events]
        for thing in range(self._model.size):
            if thing in self._events:
                continue
            if thing in self._names and thing in self._labels:
                found.append(f"{self._names[thing]} is {self._indefinite(thing)}")
            if ties := self._ties(thing):
                found.append(f"{self._phrase(thing)} is {' and '.join(ties)}")
        for thing in self._things:
            if thing not in self._mentioned and thing not in self._names:
                found.append(f"there is {self._phrase(thing)}")
        return found + [
            name for (name, arity), rows in self._model.facts.items() if rows and not arity
        ]

    def _of(self, thing: int, parts: str) -> list[str]:
        """Its words of these parts of speech, but for those that another of them implies."""
        words = [
            word
            for word in self._properties.get(thing, ())
            if word.word and (part_of_speech(word) or "a") in parts
        ]
        kept: list[Const] = []
        for word in words:
            if not any(self._lexicon.entails(other, word) for other in kept):
                kept = [one for one in kept if not self._lexicon.entails(word, one)] + [word]
        return [word.name for word in kept]

    def _others(self, thing: int) -> list[str]:
        names = [word.name for word in self._properties.get(thing, ()) if not word.word]
        kinds = [match[1] if (match := _KIND.fullmatch(name)) else name for name in names]
        said = {word.name for word in self._properties.get(thing, ()) if word.word}
        return [_TENSES.get(name, name) for name in kinds if name not in said]

    def _noun(self, thing: int) -> str:
        nouns = " and ".join(self._of(thing, "n")) or "thing"
        return " ".join([*self._of(thing, "ar"), *self._others(thing), nouns]).replace("_", " ")

    def _related(self, name: str, thing: int) -> list[int]:
        return sorted(two for one, two in self._model.facts.get((name, 2), ()) if one == thing)

    def _indefinite(self, thing: int) -> str:
        label = self._labels[thing]
        for name, wording in _AMOUNTS.items():
            for amount in self._related(name, thing):
                if amount in self._names:
                    return f"{label} ({wording.format(self._names[amount])} of them)"
        return f"{'an' if label[:1] in 'aeiou' else 'a'} {label}"

    def _phrase(self, thing: int) -> str:
        if thing in self._names or thing not in self._labels:
            return self._names.get(thing, "something")
        known = thing in self._mentioned
        self._mentioned.add(thing)
        return f"the {self._labels[thing]}" if known else self._indefinite(thing)

    def _ties(self, thing: int) -> list[str]:
        return [
            f"{name.replace('_', ' ')} {' and '.join(map(self._phrase, row[1:]))}"
            for (name, arity), rows in self._model.facts.items()
            if arity > 1 and name not in _UNSPOKEN
            for row in sorted(rows)
            if row[0] == thing
        ]

    def _event(self, event: int) -> str:
        subjects, objects = (self._related(role, event) for role in _ROLES)
        words = [self._phrase(thing) for thing in subjects] or ["someone"]
        words.append(" and ".join(map(_present, self._of(event, "v"))) or "does something")
        words += [*map(self._phrase, objects), *self._of(event, "nar"), *self._others(event)]
        return " ".join(words + self._ties(event))


def say(atoms: Sequence[Term], lexicon: Lexicon) -> str:
    """Atoms as a sentence, with a thing for each of their variables."""
    flat = [atom for atom in map(plain, atoms) if isinstance(atom, App)]
    things = list(dict.fromkeys(argument for atom in flat for argument in atom.args))
    facts: dict[Symbol, set[tuple[int, ...]]] = {}
    words = {}
    for atom in flat:
        if isinstance(atom.head, Const):
            row = tuple(map(things.index, atom.args))
            facts.setdefault((atom.head.name, len(row)), set()).add(row)
            words[atom.head.name] = atom.head
    names = {one.name: place for place, one in enumerate(things) if isinstance(one, Const)}
    clauses = _Telling(Model(len(things), names, facts), words, lexicon).clauses()
    return f"{', and '.join(clauses).capitalize()}."


def describe(model: Model, words: Mapping[str, Const], lexicon: Lexicon) -> str:
    """All the facts of the model, so that whatever goes unsaid is false in it."""
    clauses = _Telling(model, words, lexicon).clauses()
    return "; ".join([*clauses, "and that is all"]) if clauses else "none of these things exists"
