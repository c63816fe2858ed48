"""The keys of a template that say where it applies, such as `base` or `child0_category`."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from engine.semantics.sites import SELECTORS, Site
from engine.syntax.category import Atom, Category, Functor, parse_category

Condition = Callable[[Site], bool]

_WILDCARDS = ("X", "Y", "Z")
_SELECTOR = "|".join(SELECTORS)
_KEY = re.compile(rf"((?:(?:{_SELECTOR})_)*)(category|rule|surf|base|pos|words|tags)(_not)?")
# ccg2lambda's templates name the rules as they are drawn.
_RULE_NAMES = {">": "fa", "<": "ba", ">B": "fc", "<B": "bc", ">Bx": "fx", "<Bx": "bx"}


def fits(pattern: Category, category: Category, seen: dict[str, Category] | None = None) -> bool:
    """`S` fits any `S[…]`; X, Y and Z fit anything, and the same thing each time."""
    seen = {} if seen is None else seen
    if isinstance(pattern, Functor):
        return (
            isinstance(category, Functor)
            and pattern.slash == category.slash
            and fits(pattern.result, category.result, seen)
            and fits(pattern.argument, category.argument, seen)
        )
    if pattern.base in _WILDCARDS:
        return _bare(seen.setdefault(pattern.base, category)) is _bare(category)
    return (
        isinstance(category, Atom)
        and pattern.base == category.base
        and pattern.feature in (None, category.feature)
    )


def _bare(category: Category) -> Category:
    if isinstance(category, Atom):
        return Atom(category.base)
    return Functor(_bare(category.result), category.slash, _bare(category.argument))


def rule_name(name: str) -> str:
    return _RULE_NAMES.get(name, name)


def condition(key: str, values: Sequence[str]) -> Condition:
    """The test that a key stands for. Raises ValueError for an unknown key or a bad value."""
    parts = _KEY.fullmatch(key)
    if not parts:
        raise ValueError(f"a template has no key {key!r}")
    test = _test(parts[2], values)
    for name in reversed(re.findall(_SELECTOR, parts[1])):
        test = _from(name, test)
    return (lambda site: not test(site)) if parts[3] else test


@dataclass(frozen=True)
class Part:
    """A way from a node to another, such as `child1_child0`. With `_word`, it gives a constant."""

    selectors: tuple[str, ...]
    as_word: bool

    def site(self, start: Site) -> Site | None:
        found: Site | None = start
        for name in self.selectors:
            found = found and next(iter(SELECTORS[name](found)), None)
        return found


def part(path: str) -> Part:
    if not re.fullmatch(rf"((?:{_SELECTOR})_)+(word_)?", path + "_"):
        raise ValueError(f"{path!r} is no way to a part of the derivation")
    return Part(tuple(re.findall(_SELECTOR, path)), path.endswith("_word"))


def _from(selector: str, test: Condition) -> Condition:
    select = SELECTORS[selector]
    return lambda site: any(map(test, filter(None, select(site))))


def _test(attribute: str, values: Sequence[str]) -> Condition:
    if attribute == "category":
        patterns = [parse_category(value) for value in values]
        suits = lru_cache(1024)(lambda category: any(fits(one, category) for one in patterns))
        return lambda site: suits(site.category)
    if attribute == "rule":
        rules = set(map(rule_name, values))
        return lambda site: site.rule in rules
    if attribute == "pos":
        return lambda site: site.token is not None and site.token.pos in values
    if attribute in ("surf", "base"):
        words = {value.lower() for value in values}
        return lambda site: (
            site.token is not None and getattr(site.token, attribute).lower() in words
        )
    try:
        expression = re.compile("|".join(f"(?:{value})" for value in values))
    except re.error as error:
        raise ValueError(f"{attribute} is not a regular expression: {error}") from None
    # The same few lemmas and tags come again and again, and some expressions are long.
    matches = lru_cache(1024)(lambda text: bool(expression.fullmatch(text)))
    if attribute == "words":
        return lambda site: matches(site.lemmas)
    return lambda site: matches(site.tags)
