"""Axioms that carry one wording over to another: compounds, agent nouns, a word retagged.

Word abduction relates two words said of one thing. These reach further, so they are made before
the search, for the words that the problem has.
"""

from collections.abc import Iterator, Sequence
from itertools import product

from engine.knowledge.axioms import Postulate, read_axiom
from engine.knowledge.lexicon import Lexicon, part_of_speech
from engine.logic import nltk_notation
from engine.logic.terms import App, Bind, Const, Op, Term, Word, predicate, subterms
from engine.semantics.meaning import Meaning
from engine.semantics.templates import Templates

_OPPOSITE_SCALES = (
    r"all x y.(More(\z.{0}(z), x, y) -> More(\z.{1}(z), y, x))",
    r"all x y.(AsMuch(\z.{0}(z), x, y) -> AsMuch(\z.{1}(z), y, x))",
    r"all x y.(({0}(x) & {1}(y)) -> More(\z.{0}(z), x, y))",
    r"all x y F.((As(x, \z.{0}(z), F) & As(y, \z.{1}(z), F)) -> More(\z.{0}(z), x, y))",
    r"all x F.(As(x, \z.{0}(z), F) -> -As(x, \z.{1}(z), F))",
)


def _axiom(source: str, relation: str, pattern: str, *words: Const) -> Postulate:
    formula = pattern.format(*map(nltk_notation.write, words))
    return Postulate(read_axiom(formula), source, relation, 1.0 if source == "law" else 0.5)


class _Shape:
    """What one formula says of each of its variables."""

    def __init__(self, formula: Term) -> None:
        self.properties: dict[Term, list[Const]] = {}
        self.kinds: list[tuple[Term, Const]] = []
        self.scales: list[Const] = []
        self.relations: list[tuple[Const, Term, Term]] = []
        self.roles: set[tuple[str, Term]] = set()
        for part in subterms(formula):
            if isinstance(part, Op) and part.kind == "=" and isinstance(part.args[0], App):
                if role := predicate(part.args[0]):
                    self.roles.add((role.name, part.args[0].args[0]))
            elif isinstance(part, App) and (head := predicate(part)):
                self._note(head, part.args)

    def _note(self, head: Const, args: tuple[Term, ...]) -> None:
        if len(args) == 1 and head.word:
            self.properties.setdefault(args[0], []).append(head)
        elif head.name == "Kind" and isinstance(args[-1], Bind):
            if kind := predicate(args[-1].body):
                self.kinds.append((args[0], kind))
        elif head.name in ("More", "AsMuch", "As"):
            scale = next((part.body for part in args if isinstance(part, Bind)), head)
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
        words = [word for other in others for said in other.properties.values() for word in said]
        yield from _compounds(shape, words, lexicon)
        yield from _agents(shape, words, lexicon)
        yield from _scales(shape, shapes, lexicon)
        yield from _places(shape, others, templates.lists.get("locative", ()))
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
    verbs = [verb for thing in shape.properties for verb in shape.words(thing, "v")]
    for verb, noun in product(verbs, words):
        if lexicon.is_agent(noun, verb):
            pattern = "all e x.(({0}(e) & subj(e) = x) -> {1}(x))"
            yield _axiom("wordnet", "derivation", pattern, verb, noun)


def _places(
    shape: _Shape, others: Sequence[_Shape], locative: Sequence[str]
) -> Iterator[Postulate]:
    """Whoever sits on a boat is on it. Not so for whoever puts something on it."""
    asked = {head for other in others for head, _, _ in other.relations}
    for preposition, event, _ in shape.relations:
        if preposition.name in locative and preposition in asked:
            if ("subj", event) in shape.roles and ("obj", event) not in shape.roles:
                for verb in shape.words(event, "v"):
                    pattern = "all e x y.(({0}(e) & subj(e) = x & {1}(e, y)) -> {1}(x, y))"
                    yield _axiom("law", "the subject is where it acts", pattern, verb, preposition)


def _scales(shape: _Shape, shapes: Sequence[_Shape], lexicon: Lexicon) -> Iterator[Postulate]:
    """Opposite adjectives order things in opposite ways."""
    words = [word for other in shapes for said in other.properties.values() for word in said]
    for scale, word in product(dict.fromkeys(shape.scales), dict.fromkeys(words)):
        if lexicon.opposed(scale, word):
            for pattern, pair in product(_OPPOSITE_SCALES, ((scale, word), (word, scale))):
                yield _axiom("wordnet", "antonym", pattern, *pair)
