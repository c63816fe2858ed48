"""Training examples from the published derivations and supertags in the data folder."""

import gzip
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from engine.syntax.category import Atom, parse_category
from engine.syntax.punctuation import ABSORBED, CONJ, is_punctuation_category
from engine.syntax.training.examples import Example, Word, example_of, text_of, trimmed
from engine.syntax.training.langpro import BRACKETS, read_derivations
from engine.syntax.training.rebank import flat_compound, in_ccgbank_flavour

_SICK_PARSERS = ("depccg", "easyccg", "candc")  # a tie goes to the first
_BE = ("is", "are")


def sick(folder: Path, split: str) -> Iterator[Example]:
    """For each sentence, the derivation that agrees most with the other parsers'."""
    parsed = [read_derivations(folder / f"ccg/{split}.{name}.pl.gz") for name in _SICK_PARSERS]
    for number in parsed[0]:
        trees = [trees[number] for trees in parsed if number in trees]
        clauses = [tree for tree in trees if tree.category is Atom("S", "dcl")]
        candidates = [_with_existential(example_of(in_ccgbank_flavour(t))) for t in clauses]
        sound = [example for example in candidates if not _misses_a_verb(example)]
        if sound:
            yield max(sound, key=lambda one: sum(_agreement(one, other) for other in sound))


def _agreement(one: Example, other: Example) -> int:
    return sum(
        (a.categories == b.categories) + (a.attachment == b.attachment)
        for a, b in zip(one, other, strict=False)
    )


def _misses_a_verb(example: Example) -> bool:
    """Whether "is dancing" was read as a copula and a noun, as all three parsers sometimes do."""
    return any(
        before.form in _BE
        and word.form.endswith("ing")
        and not word.form.endswith("thing")
        and "S[ng]" not in str(word.categories)
        for before, word in pairwise(example)
    )


def _with_existential(example: Example) -> Example:
    """Gives every "there is" the same categories."""
    words = list(example)
    for place, (word, verb) in enumerate(pairwise(example)):
        if word.form.lower() == "there" and verb.form in _BE and verb.categories:
            words[place] = replace(word, categories=(Atom("NP", "thr"),), pos="EX")
            category = str(verb.categories[0]).replace(r"(S[dcl]\NP)", r"(S[dcl]\NP[thr])")
            words[place + 1] = replace(verb, categories=(parse_category(category),))
    return tuple(words)


def rte(folder: Path) -> list[Example]:
    paths = sorted(folder.glob("ccg/rte*_dev*.pl.gz"))
    trees = {text_of(tree): tree for path in paths for tree in read_derivations(path).values()}
    return [example_of(in_ccgbank_flavour(tree)) for tree in trees.values()]


def supertagged(path: Path) -> Iterator[Example]:
    """Sentences of `word|POS|category`, which say nothing of attachment."""
    for line in gzip.decompress(path.read_bytes()).decode().splitlines():
        if line.strip() and not line.startswith("#"):
            yield trimmed([_supertagged_word(item) for item in line.split()])


def _supertagged_word(item: str) -> Word:
    form, pos, text = item.rsplit("|", 2)
    category = flat_compound(parse_category(text), pos)
    if not is_punctuation_category(category):
        return Word(BRACKETS.get(form, form), (category,), pos=pos)
    return Word(BRACKETS.get(form, form), (ABSORBED, CONJ) if form in ",;" else (ABSORBED,))
