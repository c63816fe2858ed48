"""Random sentences with known derivations, from the rules in logic.grammar.

A template is a row of items, which group to the right:

    NAME                    a phrase made by one of that name's rules, chosen by weight
    a;the|DT|NP/N           one of these words, with its tag and category
    @noun|NNS|N             a word of this kind from the vocabulary, in this form
    ^NP item                the item after a unary rule
    { items }               a group
    ,                       a comma that joins nothing

A rule with a variable stands for one rule per value: `$n` is number, `$t` a finite form
and `$f` any verb form. `$T` and `$N` are the verb's and noun's tags, and `$F` the clause's feature.
"""

import random
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path

from engine.syntax.category import Category, parse_category
from engine.syntax.derivation import Derivation, Leaf, Node, Token
from engine.syntax.punctuation import ABSORBED
from engine.syntax.rules import joined
from engine.syntax.training.examples import Example, example_of
from engine.syntax.training.vocabulary import Vocabulary

_GRAMMAR = Path(__file__).with_name("logic.grammar")
_VERB_TAGS = {"sg": "VBZ", "pl": "VBP", "past": "VBD", "b": "VB", "ng": "VBG", "pt": "VBN"}
_NUMBERS, _FINITE = ("sg", "pl"), ("sg", "pl", "past")
_VALUES = {"$n": _NUMBERS, "$t": _FINITE, "$f": tuple(_VERB_TAGS)}
_LONGEST = 20


class Generator:
    def __init__(self, vocabulary: Vocabulary, chance: random.Random) -> None:
        self._vocabulary = vocabulary
        self._chance = chance
        self._rules: dict[str, dict[tuple[str, ...], float]] = defaultdict(dict)
        for line in _GRAMMAR.read_text(encoding="utf-8").splitlines():
            if line and not line.startswith("#"):
                for rule in _instances(line):
                    name, weight, *items = re.findall(r"[{}]|[^{}\s]+", rule)
                    self._rules[name][tuple(items)] = float(weight)

    def derivation(self) -> Derivation:
        return self._item(["TOP"])

    def examples(self, count: int) -> Iterator[Example]:
        while count:
            example = example_of(self.derivation())
            if len(example) <= self._chance.randint(_LONGEST // 3, _LONGEST):
                count -= 1
                yield _with_an(example)

    def _row(self, items: list[str]) -> Derivation:
        """Takes items off the end of the list, up to the group's closing brace."""
        trees: list[Derivation] = []
        while items and (item := items.pop()) != "}":
            if item == ",":
                comma = Leaf(ABSORBED, Token(",", "", ",", 0, 0))
                trees[-1] = Node(trees[-1].category, "rp", (trees[-1], comma))
            else:
                items.append(item)
                trees.append(self._item(items))
        tree = trees.pop()
        for left in reversed(trees):
            if (node := joined(left, tree)) is None:
                raise ValueError(f"{_GRAMMAR.name}: no rule joins {left.category} {tree.category}")
            tree = node
        return tree

    def _item(self, items: list[str]) -> Derivation:
        item = items.pop()
        if item == "{":
            return self._row(items)
        if item.startswith("^"):
            return Node(_category(item[1:]), "lex", (self._item(items),))
        if "|" not in item:
            rules = self._rules[item]
            [template] = self._chance.choices(list(rules), list(rules.values()))
            return self._row(list(reversed(template)))
        words, pos, category = item.split("|")
        if words.startswith("@"):
            word = self._vocabulary.word(words[1:], pos, self._chance)
        else:
            word = self._chance.choice(words.split(";"))
        return Leaf(_category(category), Token(word, "", pos, 0, 0))


def _instances(rule: str) -> Iterator[str]:
    variable = next((name for name in _VALUES if name in rule), None)
    if variable is None:
        rule = re.sub(r"\$T\.(\w+)", lambda found: _VERB_TAGS[found[1]], rule)
        yield rule.replace("$N.sg", "NN").replace("$N.pl", "NNS")
        return
    for value in _VALUES[variable]:
        instance = rule.replace(variable, value)
        if variable == "$f":
            instance = instance.replace("$T", _VERB_TAGS[value])
            instance = instance.replace("$F", "dcl" if value in _FINITE else value)
        yield from _instances(instance)


@cache
def _category(text: str) -> Category:
    text = text.replace("ADV", r"((S\NP)\(S\NP))").replace("ADJ", "VP[adj]")
    return parse_category(re.sub(r"VP(\[\w+\])", r"(S\1\\NP)", text))


def _with_an(example: Example) -> Example:
    following = [word.form[0].lower() for word in example[1:]] + ["."]
    return tuple(
        replace(word, form="an") if word.form == "a" and letter in "aeio" else word
        for word, letter in zip(example, following, strict=True)
    )
