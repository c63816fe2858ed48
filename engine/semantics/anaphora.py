"""What pronouns refer to. One is resolved only where a single earlier phrase suits it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from engine.knowledge.lexicon import Lexicon
from engine.logic.terms import (
    App,
    Bind,
    Const,
    Op,
    Term,
    Var,
    Word,
    atom,
    conjunction,
    constants,
    free_variables,
    map_parts,
    predicate,
    substitute,
)
from engine.semantics.meaning import ELIDED, NOTES, Meaning, tidied, unmarked

PRONOUNS = frozenset(("he", "she", "it", "they"))
_SEXES = {"he": "male", "she": "female"}
_PLURAL = ("NNS", "NNPS")


@dataclass(frozen=True)
class _Mention:
    term: Term
    noun: Const
    word: Word


def _parts(term: Term) -> Iterator[Term]:
    """The subterms of what a sentence says, without the notes on it."""
    if (head := predicate(term)) and head.name in NOTES:
        return
    yield term
    if isinstance(term, Bind):
        yield from _parts(term.body)
    elif isinstance(term, App | Op):
        for argument in term.args:
            yield from _parts(argument)


def _mentions(formula: Term) -> list[_Mention]:
    found: dict[Term, _Mention] = {}
    for part in _parts(formula):
        if isinstance(part, Const) and part.word and part.word.pos.startswith("NNP"):
            found.setdefault(part, _Mention(part, part, part.word))
        elif isinstance(part, Bind) and part.kind != "lambda":
            for inner in _parts(part.body):
                if isinstance(inner, App) and inner.args == (Var(part.var),):
                    noun = predicate(inner)
                    if noun and noun.word and noun.word.pos.startswith("NN"):
                        found.setdefault(inner.args[0], _Mention(inner.args[0], noun, noun.word))
    # Coordination may copy a phrase.
    distinct = {mention.word.start: mention for mention in reversed(found.values())}
    return [distinct[start] for start in sorted(distinct)]


def _roles(formula: Term) -> list[tuple[str, Term, Term]]:
    return [
        (role.name, part.args[0].args[0], part.args[1])
        for part in _parts(formula)
        if isinstance(part, Op) and part.kind == "=" and isinstance(part.args[0], App)
        if (role := predicate(part.args[0]))
    ]


def _is(term: Term, pronoun: Const) -> bool:
    return isinstance(term, Const) and term == pronoun and term.word == pronoun.word


def _replaced(term: Term, pronoun: Const, referent: Term) -> Term:
    if _is(term, pronoun):
        return referent
    return map_parts(term, lambda part: _replaced(part, pronoun, referent))


def _opened(term: Term, variable: str) -> Term | None:
    """`term` without the quantifier of `variable`, if only ∧ and ∃ stand above that."""
    if isinstance(term, Bind) and term.kind == "exists":
        if term.var == variable:
            return term.body
        body = _opened(term.body, variable)
        return body and Bind("exists", term.var, body)
    if isinstance(term, Op) and term.kind == "and":
        for place, part in enumerate(term.args):
            if opened := _opened(part, variable):
                return Op("and", (*term.args[:place], opened, *term.args[place + 1 :]))
    return None


def _binding(term: Term, variable: str, pronoun: Const) -> Term | None:
    """`term` with the quantifier of `variable` widened to cover the pronoun, where it can be."""

    def has_both(part: Term) -> bool:
        inside = list(_parts(part))
        binds = any(isinstance(one, Bind) and one.var == variable for one in inside)
        return binds and any(_is(one, pronoun) for one in inside)

    if isinstance(term, Bind):
        body = term.body if term.var == variable else _binding(term.body, variable, pronoun)
        return body and Bind(term.kind, term.var, body)
    if not isinstance(term, App | Op):
        return None
    if inner := next(filter(has_both, term.args), None):
        bound = _binding(inner, variable, pronoun)
        return bound and map_parts(term, lambda part: bound if part is inner else part)
    if isinstance(term, Op) and term.kind == "implies":
        condition = _opened(term.args[0], variable)
        return condition and Bind("all", variable, Op("implies", (condition, term.args[1])))
    opened = _opened(term, variable)
    return opened and Bind("exists", variable, opened)


class _Resolver:
    def __init__(self, lexicon: Lexicon, lists: Mapping[str, Sequence[str]]) -> None:
        self._lexicon = lexicon
        self._lists = lists
        self.formulas: list[Term] = []
        self._unknown: set[str] = set()

    def add(self, formula: Term) -> None:
        formula = tidied(formula)
        pronouns = {
            part.word.start: part
            for part in _parts(formula)
            if isinstance(part, Const) and part.name in PRONOUNS and part.word
        }
        for _, pronoun in sorted(pronouns.items()):
            resolved = None
            if pronoun.name not in self._unknown:
                resolved = self._within(formula, pronoun) or self._across(formula, pronoun)
            if resolved is None and not self._is_reflexive(pronoun):
                self._unknown.add(pronoun.name)
            formula = resolved or formula
        self.formulas.append(formula)

    def _within(self, formula: Term, pronoun: Const) -> Term | None:
        assert pronoun.word
        roles = _roles(formula)
        events = [event for role, event, one in roles if role != "subj" and _is(one, pronoun)]
        events += [
            part.args[0]
            for part in _parts(formula)
            if isinstance(part, App) and len(part.args) == 2 and _is(part.args[1], pronoun)
        ]
        subjects = [one for role, _, one in roles if role == "subj"]
        own = [one for role, event, one in roles if role == "subj" and event in events]
        if self._is_reflexive(pronoun) and own:
            resolved: Term | None = _replaced(formula, pronoun, own[0])
            return None if resolved and free_variables(unmarked(resolved)) else resolved
        options = []
        for mention in _mentions(formula):
            precedes = mention.word.start < pronoun.word.start
            if precedes and mention.term not in own + events and self._suits(mention, pronoun):
                term = mention.term
                wide = _binding(formula, term.name, pronoun) if isinstance(term, Var) else formula
                resolved = wide and _replaced(wide, pronoun, term)
                # Coordination may have copied the pronoun to where the quantifier cannot reach.
                if resolved and not free_variables(unmarked(resolved)):
                    options.append((mention, resolved))
        if pronoun.word.pos == "PRP$":
            options = [one for one in options if one[0].term in subjects][-1:] or options
        chosen = self._only([mention for mention, _ in options], pronoun)
        resolved = next((resolved for mention, resolved in options if mention is chosen), None)
        if resolved and chosen and isinstance(chosen.term, Const) and pronoun.name in _SEXES:
            return conjunction(resolved, atom("Given", atom(_SEXES[pronoun.name], chosen.term)))
        return resolved

    def _across(self, formula: Term, pronoun: Const) -> Term | None:
        for place in reversed(range(len(self.formulas))):
            earlier = self.formulas[place]
            mentions = [
                mention
                for mention in _mentions(earlier)
                if self._suits(mention, pronoun) and mention.term not in constants(formula)
                if not isinstance(mention.term, Var) or _opened(earlier, mention.term.name)
            ]
            if not mentions:
                continue
            if not (chosen := self._only(mentions, pronoun)):
                return None
            referent = chosen.term
            if isinstance(referent, Var):
                opened = _opened(earlier, referent.name)
                assert opened
                named = Const(f"the_{chosen.noun.name}_{place + 1}")
                given = atom("Given", substitute(opened, {referent.name: named}))
                self.formulas[place], referent = conjunction(earlier, given), named
            return _replaced(formula, pronoun, referent)
        return None

    @staticmethod
    def _only(mentions: list[_Mention], pronoun: Const) -> _Mention | None:
        """A name may be of anything, so for "it" and "they" a common noun comes first."""
        if pronoun.name in ("it", "they"):
            mentions = [one for one in mentions if isinstance(one.term, Var)] or mentions
        return mentions[0] if len(mentions) == 1 else None

    @staticmethod
    def _is_reflexive(pronoun: Const) -> bool:
        word = pronoun.word
        return bool(word and "sel" in word.sentence[word.start : word.end].lower())

    def _suits(self, mention: _Mention, pronoun: Const) -> bool:
        noun, word = mention.noun, mention.word
        acronym = word.sentence[word.start : word.end].isupper()
        if pronoun.name == "they" or word.pos in _PLURAL:
            return pronoun.name == "they" and (word.pos in _PLURAL or acronym)
        first = noun.name.partition("_")[0]
        for own, sex in _SEXES.items():
            if first in self._lists.get(sex, ()):
                return pronoun.name == own
        if isinstance(mention.term, Const):
            thing = acronym or self._lexicon.category(noun) in ("noun.location", "noun.time")
            return thing == (pronoun.name == "it")
        return (self._lexicon.category(noun) == "noun.person") == (pronoun.name != "it")


def sloppy(term: Term, subject: Term | None = None) -> Term:
    """With "so does Bill", after "John loves his wife", as being about Bill's own."""
    if isinstance(term, App) and term.head == ELIDED:
        subject = term.args[0]
    elif subject and isinstance(term, Const) and term.name in ("he", "she"):
        return subject
    return map_parts(term, lambda part: sloppy(part, subject))


def resolve_pronouns(
    meanings: Sequence[Meaning], lexicon: Lexicon, lists: Mapping[str, Sequence[str]]
) -> list[Meaning]:
    if not any(word.name in PRONOUNS for meaning in meanings for word in meaning.words):
        return list(meanings)
    resolver = _Resolver(lexicon, lists)
    for meaning in meanings:
        resolver.add(meaning.marked)
    return list(map(Meaning, resolver.formulas))
