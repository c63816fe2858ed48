"""The meaning of a derivation, from its templates and its combinatory rules."""

from contextlib import AbstractContextManager
from functools import lru_cache, reduce

from engine.errors import EngineError
from engine.logic.reduction import Function, TooLargeError, Value, apply, at_most, read_back
from engine.logic.terms import Const, Term, Word, conjunction
from engine.logic.types import (
    PROPERTY,
    TRUTH,
    Arrow,
    Type,
    TypeMismatchError,
    Unknown,
    arrow,
    check_type,
)
from engine.semantics.sites import Passage, Site
from engine.semantics.templates import Template, Templates
from engine.syntax.category import Category, Functor
from engine.syntax.derivation import Derivation

_TYPES: dict[str, Type] = {
    "N": PROPERTY,
    "NP": arrow(PROPERTY, PROPERTY, TRUTH),
    "S": arrow(PROPERTY, TRUTH),
    "PP": arrow(Arrow(PROPERTY, TRUTH), TRUTH),
}
_ATOMS_PER_WORD = 30
_COMPOSITION_DEGREE = {
    "fa": 0,
    "ba": 0,
    "fc": 1,
    "bc": 1,
    "fx": 1,
    "bx": 1,
    "gfc": 2,
    "gbc": 2,
    "gbx": 2,
}


class GapError(Exception):
    """No template gives a meaning to some words."""


def category_type(category: Category) -> Type:
    if isinstance(category, Functor):
        return Arrow(category_type(category.argument), category_type(category.result))
    return _TYPES.get(category.base) or Unknown()


@lru_cache(maxsize=8192)
def _misfit(
    template: Template, inputs: tuple[Category | None, ...], result: Category | None
) -> str:
    """Why a template has not the type of a function from `inputs` (None is a word) to `result`."""
    types = [category_type(category) if category else Unknown() for category in inputs]
    try:
        check_type(template.term, arrow(*types, category_type(result) if result else TRUTH))
    except TypeMismatchError as error:
        return str(error)
    return ""


def _compose(functor: Value, argument: Value, degree: int) -> Value:
    if degree == 0:
        return apply(functor, argument)
    hint = argument.hint if isinstance(argument, Function) else "z"
    return Function(hint, lambda value: _compose(functor, apply(argument, value), degree - 1))


def _constant(site: Site, template: Template) -> Const:
    first, last = site.said[0], site.said[-1]
    pos = "" if template.rule == "opaque" else (first if first.pos[:2] == "VB" else last).pos
    name = template.lemma or "_".join([token.base for token in site.said])
    return Const(name, Word(site.passage.text, first.start, last.end, pos))


class Composition:
    """The meaning of every node of one derivation, and the template that gave it."""

    def __init__(
        self, tree: Derivation, sentence: str, templates: Templates, before: Site | None = None
    ) -> None:
        self.root = Site(tree, Passage(sentence, before))
        self.values: dict[Site, Value] = {}
        self.sources: dict[Site, Template] = {}
        self.gaps: list[str] = []
        """The words without a template. Each is inside a phrase that is taken as a whole."""
        self._templates = templates

    def formula(self) -> Term:
        """Raises GapError where the templates do not cover the derivation."""
        try:
            with self.bounded():
                return self._closed(self.root)
        except TooLargeError:
            raise GapError("it nests too deeply") from None

    def bounded(self) -> AbstractContextManager[None]:
        """What keeps the work on this derivation in proportion to its length."""
        return at_most(_ATOMS_PER_WORD * (self.root.end + 10))

    def _closed(self, site: Site) -> Term:
        if site.rule in ("lp", "rp"):
            return self._closed(site.children[site.rule == "lp"])
        if site.rule == "glue":
            return conjunction(*map(self._closed, site.children))
        value = self._meaning(site)
        template = self._templates.find(site, "root")
        if template is None:
            raise GapError(f"no template makes a statement of {self._describe(site)}")
        self._check(template, site, (site.category,), None)
        return read_back(apply(template.value, value))

    def _meaning(self, site: Site) -> Value:
        try:
            value = self._whole(site, "words" if site.children else None) or self._combined(site)
        except GapError as gap:
            fallback = self._whole(site, "opaque") if site.children else None
            if fallback is None:
                raise
            self.gaps.append(str(gap))
            value = fallback
        self.values[site] = value
        return value

    def _whole(self, site: Site, rule: str | None) -> Value | None:
        """The meaning of a word, or of several words taken as one."""
        template = self._templates.find(site, rule)
        if template is None:
            return None
        return self._applied(template, site, [(site, True)])

    def _applied(self, template: Template, site: Site, usual: list[tuple[Site, bool]]) -> Value:
        """The template's term, given each part as a word or as its meaning."""
        named = [(found, part.as_word) for part in template.parts if (found := part.site(site))]
        parts = named or usual
        inputs = tuple([None if as_word else part.category for part, as_word in parts])
        self._check(template, site, inputs, site.category)
        self.sources[site] = template
        values = [
            _constant(part, template) if as_word else self._meaning(part) for part, as_word in parts
        ]
        return reduce(apply, values, template.value)

    def _combined(self, site: Site) -> Value:
        children = site.children
        if template := children and self._templates.find(site, site.rule):
            return self._applied(template, site, [(child, False) for child in children])
        if functor := site.functor:
            degree = _COMPOSITION_DEGREE[site.rule or ""]
            return _compose(self._meaning(functor), self._meaning(site.other(functor)), degree)
        if site.rule in ("lp", "rp"):
            return self._meaning(children[site.rule == "lp"])
        if site.rule == "tr":
            raised = self._meaning(children[0])
            return Function("V", lambda functor: apply(functor, raised))
        raise GapError(f"no template for {self._describe(site)}")

    def _check(
        self,
        template: Template,
        site: Site,
        inputs: tuple[Category | None, ...],
        result: Category | None,
    ) -> None:
        if cause := _misfit(template, inputs, result):
            raise EngineError(
                "template",
                f"{template.path}:{template.line}: this template is ill-typed for "
                f"{self._describe(site)}: {cause}",
            )

    def _describe(self, site: Site) -> str:
        words = site.passage.text[site.tokens[0].start : site.tokens[-1].end]
        parts = " and ".join([str(child.category) for child in site.children])
        return f'"{words}" as {site.category}' + (parts and f" (rule {site.rule}, from {parts})")
