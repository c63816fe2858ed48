"""Axioms that carry one wording over to another: compounds, agent nouns, a word retagged.

Word abduction relates two words said of one thing. These reach further, so they are made before
the search, for the words that the problem has.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import product

from engine.knowledge.axioms import Postulate, read_axiom
from engine.knowledge.lexicon import Lexicon, part_of_speech
from engine.logic import nltk_notation
from engine.logic.terms import App, Bind, Const, Op, Term, Word, predicate, subterms
from engine.semantics.meaning import Meaning
from engine.semantics.templates import Templates

_DATE = re.compile(r"(?:\d+_)?(?P<month>[a-z]+)_(?:\d\w*_)?(?P<year>\d{4})")
_OPPOSITE_SCALES = (
    r"all x y.(More(\z.{0}(z), x, y) -> More(\z.{1}(z), y, x))",
    r"all x y.(AsMuch(\z.{0}(z), x, y) -> AsMuch(\z.{1}(z), y, x))",
    r"all x y.(({0}(x) & {1}(y)) -> More(\z.{0}(z), x, y))",
    r"all x y F.((As(x, \z.{0}(z), F) & As(y, \z.{1}(z), F)) -> More(\z.{0}(z), x, y))",
    r"all x F.(As(x, \z.{0}(z), F) -> -As(x, \z.{1}(z), F))",
)
_ABOUNDING = (
    "e x y.((cover(e) & obj(e) = x & with(e, y) & {1}(y))",
    "e x y.((make(e) & obj(e) = x & of(e, y) & {1}(y))",
    r"x y.(({1}(y) & Towards(x, \z.full(z), \z.of(z, y)))",
)


def _axiom(source: str, relation: str, pattern: str, *words: Const) -> Postulate:
    formula = pattern.format(*map(nltk_notation.write, words))
    return Postulate(read_axiom(formula), source, relation, 1.0 if source == "law" else 0.5)


def _distinct(words: Iterable[Const]) -> list[Const]:
    """One of each word in each part of speech, however often a formula repeats it."""
    return list({(word, part_of_speech(word)): word for word in words}.values())


class _Shape:
    """What one formula says of each of its variables."""

    def __init__(self, formula: Term) -> None:
        self.properties: dict[Term, list[Const]] = {}
        self.kinds: list[tuple[Term, Const]] = []
        self.scales: list[Const] = []
        self.relations: list[tuple[Const, Term, Term]] = []
        self.roles: set[tuple[str, Term]] = set()
        for part in subterms(formula):
            if type(part) is Op and part.kind == "=" and type(part.args[0]) is App:
                if role := predicate(part.args[0]):
                    self.roles.add((role.name, part.args[0].args[0]))
            elif type(part) is App and (head := predicate(part)):
                self._note(head, part.args)
        self.said = _distinct(word for words in self.properties.values() for word in words)

    def _note(self, head: Const, args: tuple[Term, ...]) -> None:
        if len(args) == 1 and head.word:
            self.properties.setdefault(args[0], []).append(head)
        elif head.name == "Kind" and type(args[-1]) is Bind:
            if kind := predicate(args[-1].body):
                self.kinds.append((args[0], kind))
        elif head.name in ("More", "AsMuch", "As"):
            scale = next((part.body for part in args if type(part) is Bind), head)
            self.scales += [word] if (word := predicate(scale)) else []
        elif len(args) == 2:
            self.relations.append((head, *args))

    def words(self, thing: Term, pos: str) -> list[Const]:
        return [word for word in self.properties.get(thing, ()) if part_of_speech(word) in pos]


def rewordings(
    meanings: Sequence[Meaning], lexicon: Lexicon, templates: Templates
) -> Iterator[Postulate]:
    shapes = [_Shape(meaning.formula) for meaning in meanings]
    for index, shape in enumerate(shapes):
        others = shapes[:index] + shapes[index + 1 :]
        words = _distinct(word for other in others for word in other.said)
        yield from _compounds(shape, words, lexicon)
        yield from _agents(shape, words, lexicon)
        yield from _deeds(shape, words, lexicon)
        yield from _posts(shape, words, templates.lists.get("post", ()))
        yield from _dates(shape)
        yield from _denominals(shape, words, lexicon)
        yield from _prepositional_passives(shape, others)
        yield from _participles(shape, words, lexicon)
        yield from _scales(shape, shapes, lexicon)
        yield from _places(shape, others, templates.lists)
        for (_, kind), word in product(shape.kinds, words):
            if kind == word and part_of_speech(word) == "a":
                yield _axiom("law", "the same word", r"all x.(Kind(x, \y.{0}(y)) -> {0}(x))", word)


def _phrases(shape: _Shape) -> Iterator[tuple[str, Const, Const, Const]]:
    """Each phrase of two words: its formula, its words in order, and its head."""
    for thing, kind in shape.kinds:
        for noun in shape.words(thing, "n"):
            yield r"{1}(x) & Kind(x, \y.{0}(y))", kind, noun, noun
    for thing in shape.properties:
        for adjective, noun in product(shape.words(thing, "a"), shape.words(thing, "n")):
            yield "{0}(x) & {1}(x)", adjective, noun, noun
        for verb, particle in product(shape.words(thing, "v"), shape.words(thing, "r")):
            yield "{0}(x) & {1}(x)", verb, particle, verb


def _compounds(shape: _Shape, words: Sequence[Const], lexicon: Lexicon) -> Iterator[Postulate]:
    """WordNet knows "wind instrument" and "wake up" as wholes."""
    for formula, first, second, head in _phrases(shape):
        pos = head.word.pos if head.word else ""
        for joint in ("_", "-", ""):
            whole = Const(first.name + joint + second.name, Word("", 0, 0, pos))
            if not lexicon.wordnet.senses(whole.name, part_of_speech(whole)):
                continue
            for word in dict.fromkeys(words):
                if word in (first, second):
                    continue
                if word == whole or lexicon.entails(whole, word):
                    pattern = f"all x.(({formula}) -> {{2}}(x))"
                    yield _axiom("wordnet", "compound", pattern, first, second, word)
                if word == whole or lexicon.entails(word, whole):
                    pattern = f"all x.({{2}}(x) -> ({formula}))"
                    yield _axiom("wordnet", "compound", pattern, first, second, word)


def _agents(shape: _Shape, words: Sequence[Const], lexicon: Lexicon) -> Iterator[Postulate]:
    """Whoever sings is a singer."""
    verbs = [word for word in shape.said if part_of_speech(word) == "v"]
    for verb, noun in product(verbs, words):
        if lexicon.is_agent(noun, verb):
            pattern = "all e x.(({0}(e) & subj(e) = x) -> {1}(x))"
            yield _axiom("wordnet", "derivation", pattern, verb, noun)
            pattern = "all e x y.(({0}(e) & subj(e) = x & obj(e) = y) -> of(x, y))"
            yield _axiom("wordnet", "derivation", pattern, verb)


def _deeds(shape: _Shape, words: Sequence[Const], lexicon: Lexicon) -> Iterator[Postulate]:
    """The founder of a firm founded it, and the arrest of a man arrests him."""
    verbs = [word for word in dict.fromkeys(words) if part_of_speech(word) == "v"]
    owners = [thing for head, thing, _ in shape.relations if head.name == "of"]
    owners += [thing for head, _, thing in shape.relations if head.name == "Has"]
    for thing, verb in product(owners, verbs):
        for noun in shape.words(thing, "n"):
            if lexicon.is_agent(noun, verb):
                pattern = (
                    "all x y.(({0}(x) & of(x, y)) -> exists e.({1}(e) & subj(e) = x & obj(e) = y))"
                )
                yield _axiom("wordnet", "derivation", pattern, noun, verb)
            elif lexicon.is_deed(noun, verb):
                for given, more in (("", ""), (" & by(x, z)", " & subj(e) = z")):
                    names = "x y z" if given else "x y"
                    deed = f"exists e.({{1}}(e) & obj(e) = y{more})"
                    pattern = f"all {names}.(({{0}}(x) & of(x, y){given}) -> {deed})"
                    yield _axiom("wordnet", "derivation", pattern, noun, verb)


def _denominals(shape: _Shape, words: Sequence[Const], lexicon: Lexicon) -> Iterator[Postulate]:
    """What is covered with snow is snowy, and whoever is without a shirt is shirtless."""
    adjectives = [word for word in shape.said if part_of_speech(word) == "a" and word not in words]
    for adjective, noun in product(adjectives, words):
        if part_of_speech(noun) != "n":
            continue
        if adjective.name == noun.name + "less":
            lacks = "-exists y.({1}(y) & with(x, y))"
            patterns = [f"all x.({{0}}(x) -> {lacks})", f"all x.({lacks} -> {{0}}(x))"]
        elif adjective.name.endswith("y") and noun.name in lexicon.derivations(adjective):
            patterns = [f"all {said} -> {{0}}(x))" for said in _ABOUNDING]
        else:
            continue
        yield from (_axiom("wordnet", "derivation", one, adjective, noun) for one in patterns)


def _prepositional_passives(shape: _Shape, others: Sequence[_Shape]) -> Iterator[Postulate]:
    """In "is looked at", the subject is the preposition's object."""
    for other in others:
        for preposition, event, _ in other.relations:
            for verb in other.words(event, "v"):
                if any({verb, preposition} <= {*said} for said in shape.properties.values()):
                    one, two = "({0}(e) & {1}(e) & obj(e) = x)", "({0}(e) & {1}(e, x))"
                    for pattern in (f"{one} -> {two}", f"{two} -> {one}"):
                        formula = f"all e x.({pattern})"
                        yield _axiom("law", "the same words", formula, verb, preposition)


def _posts(shape: _Shape, words: Sequence[Const], posts: Sequence[str]) -> Iterator[Postulate]:
    if Const("work") in words or Const("employ") in words:
        held = [word for word in shape.said if word.name in posts]
        for post, tie in product(dict.fromkeys(held), ("of", "at", "for")):
            works = "exists e.(work(e) & subj(e) = x & for(e, y) & at(e, y))"
            pattern = f"all x y.(({{0}}(x) & {tie}(x, y)) -> {works})"
            yield _axiom("law", "to hold a post is to work there", pattern, post)


def _dates(shape: _Shape) -> Iterator[Postulate]:
    """What happens on a date happens in its month and its year."""
    for head, _, date in shape.relations:
        if type(date) is Const and (year := _DATE.fullmatch(date.name)):
            month = year["month"]
            for wider in (year["year"], f"{month}_{year['year']}", month):
                pattern = "all y.({0}(y, {1}) -> in(y, {2}))"
                yield _axiom("law", "a date is in its year", pattern, head, date, Const(wider))


def _places(
    shape: _Shape, others: Sequence[_Shape], lists: Mapping[str, Sequence[str]]
) -> Iterator[Postulate]:
    """Whoever sits on a boat is on it. Not so for whoever puts something on it."""
    asked = {head for other in others for head, _, _ in other.relations}
    for preposition, event, _ in shape.relations:
        if preposition in lists.get("locative", ()) and preposition in asked:
            if ("subj", event) in shape.roles and ("obj", event) not in shape.roles:
                for verb in shape.words(event, "v"):
                    if f"{verb} {preposition}" in lists.get("prepositional_verb", ()):
                        continue
                    pattern = "all e x y.(({0}(e) & subj(e) = x & {1}(e, y)) -> {1}(x, y))"
                    yield _axiom("law", "the subject is where it acts", pattern, verb, preposition)


def _scales(shape: _Shape, shapes: Sequence[_Shape], lexicon: Lexicon) -> Iterator[Postulate]:
    """Opposite adjectives order things in opposite ways."""
    words = [word for other in shapes for word in other.said]
    for scale, word in product(dict.fromkeys(shape.scales), dict.fromkeys(words)):
        if lexicon.opposed(scale, word):
            for pattern, pair in product(_OPPOSITE_SCALES, ((scale, word), (word, scale))):
                yield _axiom("wordnet", "antonym", pattern, *pair)


def _participles(shape: _Shape, words: Sequence[Const], lexicon: Lexicon) -> Iterator[Postulate]:
    """A participle such as "closed" may be a passive on one side and an adjective on the other."""
    for event, verb in ((one, verb) for one in shape.properties for verb in shape.words(one, "v")):
        if not verb.word or verb.word.pos != "VBN" or ("subj", event) in shape.roles:
            continue
        form = verb.word.sentence[verb.word.start : verb.word.end].lower()
        adjective, passive = Const(form, Word("", 0, 0, "JJ")), "{0}(e) & obj(e) = x"
        for word in words:
            if word == adjective and part_of_speech(word) == "a":
                yield _axiom(
                    "law", "the same word", f"all e x.(({passive}) -> {{1}}(x))", verb, word
                )
                yield _axiom(
                    "law", "the same word", f"all x.({{1}}(x) -> exists e.({passive}))", verb, word
                )
            elif lexicon.opposed(adjective, word) and word not in shape.said:
                yield _axiom(
                    "wordnet", "antonym", f"-exists e x.({passive} & {{1}}(x))", verb, word
                )
