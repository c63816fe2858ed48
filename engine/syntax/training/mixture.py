"""Which sentences each epoch is made of, and which are held out."""

import random
import zlib
from pathlib import Path

from engine.syntax.training import corpora
from engine.syntax.training.ewt import read_treebank
from engine.syntax.training.examples import Example
from engine.syntax.training.generate import Generator
from engine.syntax.training.treebank import Subcategorisation, treebank
from engine.syntax.training.vocabulary import Vocabulary

# The share of each source that an epoch draws.
_SHARES = {"sick": 0.5, "rte": 0.9, "genia": 0.9, "questions": 0.4, "ewt": 0.75, "ewt-only": 0.25}
_GENERATED = 6000
_HELD_OUT_ONE_IN = 20
_LONGEST = 70


class Mixture:
    def __init__(self, folder: Path, chance: random.Random) -> None:
        self._chance = chance
        self.held_out = {"sick": list(corpora.sick(folder, "sick_trial_only"))}
        self._sources = {"sick": list(corpora.sick(folder, "sick_train"))}
        self._split("rte", corpora.rte(folder))
        for name in ("genia", "questions"):
            self._split(name, list(corpora.supertagged(folder / f"ccg/{name}.stagged.gz")))
        frames = Subcategorisation(e for source in self._sources.values() for e in source)
        sentences = list(read_treebank(folder / "ud_ewt/train.conllu.gz"))
        converted = _usable(list(treebank(sentences, frames)))
        self._sources["ewt"] = [e for e in converted if any(word.categories for word in e)]
        self._sources["ewt-only"] = [e for e in converted if not any(w.categories for w in e)]
        development = read_treebank(folder / "ud_ewt/dev.conllu.gz")
        self.held_out["ewt"] = _usable(list(treebank(development, frames)))[::5]
        self._generator = Generator(Vocabulary(sentences), chance)
        self._sources["generated"] = list(self._generator.examples(_GENERATED))
        self.held_out["generated"] = list(self._generator.examples(300))

    def everything(self) -> list[Example]:
        return [example for source in self._sources.values() for example in source]

    def epoch(self) -> list[Example]:
        examples = list(self._generator.examples(_GENERATED))
        for name, share in _SHARES.items():
            source = self._sources[name]
            examples += self._chance.sample(source, round(share * len(source)))
        return examples

    def _split(self, name: str, examples: list[Example]) -> None:
        self._sources[name], self.held_out[name] = [], []
        for example in _usable(examples):
            text = " ".join(word.form for word in example)
            held = zlib.crc32(text.encode()) % _HELD_OUT_ONE_IN == 0
            (self.held_out if held else self._sources)[name].append(example)


def _usable(examples: list[Example]) -> list[Example]:
    return [example for example in examples if 1 < len(example) <= _LONGEST]
