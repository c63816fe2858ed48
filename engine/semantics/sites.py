"""A place in a derivation, from which a template can look around."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from engine.syntax.category import Atom, Category, Functor
from engine.syntax.derivation import Derivation, Leaf, Token

_FORWARD = ("fa", "fc", "gfc", "fx")
_BACKWARD = ("ba", "bc", "gbc", "bx", "gbx")


def is_modifier(category: Category) -> bool:
    return isinstance(category, Functor) and category.result is category.argument


def _is_verb_phrase(category: Category) -> bool:
    return (
        isinstance(category, Functor)
        and isinstance(category.result, Atom)
        and category.result.base == "S"
        and category.slash == "\\"
    )


@dataclass
class Passage:
    """The text of a derivation, its leaves in order, and the derivation of the text before."""

    text: str
    before: "Site | None" = None
    words: "list[Site]" = field(default_factory=list)
    looks_back: bool = False
    """Whether a template has asked for something that only the text before could give."""


class Site:
    """A node with its surroundings."""

    def __init__(self, node: Derivation, passage: Passage, parent: "Site | None" = None) -> None:
        self.category = node.category
        self.parent = parent
        self.passage = passage
        self.sentence = passage.words
        self.start = len(self.sentence)
        self.token: Token | None = None
        self.rule: str | None = None
        self.children: tuple[Site, ...] = ()
        if isinstance(node, Leaf):
            self.token = node.token
            self.sentence.append(self)
        else:
            self.rule = node.rule
            self.children = tuple([Site(child, passage, self) for child in node.children])
        self.end = len(self.sentence)

    @cached_property
    def tokens(self) -> list[Token]:
        return [word.token for word in self.sentence[self.start : self.end] if word.token]

    @cached_property
    def spoken(self) -> "list[Site]":
        """Its words, without the punctuation that merely hangs on them."""
        if self.rule in ("lp", "rp"):
            return self.children[self.rule == "lp"].spoken
        return [word for child in self.children for word in child.spoken] or [self]

    @cached_property
    def said(self) -> list[Token]:
        return [word.token for word in self.spoken if word.token]

    @cached_property
    def lemmas(self) -> str:
        return " ".join([token.base for token in self.said])

    @cached_property
    def tags(self) -> str:
        return " ".join([token.pos for token in self.said])

    @property
    def functor(self) -> "Site | None":
        """The child that takes the other as its argument."""
        if self.rule in _FORWARD:
            return self.children[0]
        return self.children[1] if self.rule in _BACKWARD else None

    def other(self, child: "Site") -> "Site":
        return self.children[child is self.children[0]]

    @cached_property
    def head(self) -> "Site":
        """The main word: not a modifier, determiner or auxiliary."""
        if not self.children:
            return self
        functor = self.functor
        if functor is None:
            return self.children[-1 if self.rule in ("conj", "lp") else 0].head
        category = functor.category
        assert isinstance(category, Functor)
        yields = (
            is_modifier(category)
            or category.argument is Atom("N")
            or (_is_verb_phrase(category.result) and _is_verb_phrase(category.argument))
        )
        return self.other(functor).head if yields else functor.head

    @cached_property
    def _dependents(self) -> "tuple[list[Site], Site | None]":
        """The arguments that this takes, in turn, and what then takes the whole as its own."""
        arguments: list[Site] = []
        site = self
        while (parent := site.parent) and parent.rule not in ("lex", "glue"):
            functor = parent.functor
            if functor is site:
                if site.rule != "conj":
                    arguments.append(parent.other(site))
            elif functor and not (is_modifier(functor.category) or functor.rule == "conj"):
                return arguments, functor
            site = parent
        return arguments, None

    def descendants(self) -> Iterator["Site"]:
        for child in self.children:
            yield child
            yield from child.descendants()

    def earlier(self, suits: "Callable[[Site], bool]") -> "Site | None":
        """The largest of the suitable phrases that end last before this one."""
        root: Site | None = self
        while root and root.parent:
            root = root.parent
        end = self.start
        while root:
            found = [site for site in root.descendants() if site.end <= end and suits(site)]
            if found:
                return max(found, key=lambda site: (site.end, -site.start))
            self.passage.looks_back = True
            root = root.passage.before
            end = root.end if root else 0
        return None


def _says_something(site: Site) -> bool:
    """Whether this is a verb phrase, less its auxiliaries, that an ellipsis could stand for."""
    category = site.category
    if not (_is_verb_phrase(category) and isinstance(category, Functor)):
        return False
    first = next((token for token in site.tokens if token.pos != "RB"), site.tokens[0])
    inner = site.children[-1].category if site.rule == "fa" else None
    is_auxiliary = first.pos in ("MD", "TO") or first.base in ("be", "do", "have")
    takes_object = any(word.category is Atom("NP") for word in site.descendants())
    return (
        category.argument is Atom("NP")
        and not (is_auxiliary and ((inner and _is_verb_phrase(inner)) or not takes_object))
        and not any(token.base in ("not", "never") for token in site.tokens[:2])
    )


def _is_common_noun(site: Site) -> bool:
    token = site.token
    return bool(site.category is Atom("N") and token and token.pos in ("NN", "NNS"))


SELECTORS: dict[str, Callable[[Site], Sequence[Site | None]]] = {
    "child0": lambda site: site.children[:1],
    "child1": lambda site: site.children[1:2],
    "child_any": lambda site: list(site.descendants()),
    "parent": lambda site: [site.parent],
    "head": lambda site: [site.head],
    "first": lambda site: site.spoken[:1],
    "last": lambda site: site.spoken[-1:],
    "previous": lambda site: site.sentence[max(site.start - 1, 0) : site.start],
    "next": lambda site: site.sentence[site.end : site.end + 1],
    "arg1": lambda site: site._dependents[0][:1],
    "arg2": lambda site: site._dependents[0][1:2],
    "arg3": lambda site: site._dependents[0][2:3],
    "earlier_verb": lambda site: [site.earlier(_says_something)],
    "earlier_noun": lambda site: [site.earlier(_is_common_noun)],
    "host": lambda site: [site._dependents[1]],
}
