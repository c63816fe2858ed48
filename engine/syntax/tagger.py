"""Runs the trained network on sentences."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from engine.syntax.category import Category, parse_category
from engine.syntax.pieces import Encoded, PieceEncoder
from engine.syntax.punctuation import ABSORBED, is_punctuation
from engine.syntax.search import Scores

MODEL = Path(__file__).parent / "model" / "english.onnx"
_BEAM = 11.0  # how far below a word's best supertag another may score
_MOST_SUPERTAGS = 20
_MOST_PIECES = 512  # in one run of the network
_SLOWER_FUSIONS = ["SkipLayerNormFusion"]
_REMEMBERED = 512  # sentences: a batch has them tagged ahead, and a problem asks for each again

Matrix = NDArray[np.float32]
Words = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Prediction:
    """Log-probabilities, with one row for each word."""

    categories: Matrix
    attachments: Matrix
    tags: Matrix
    heads: Matrix
    relations: Matrix


class Tagger:
    def __init__(self, model: Path = MODEL) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.enable_mem_pattern = False  # each shape would get a plan of its own
        self._session = onnxruntime.InferenceSession(
            model, options, ["CPUExecutionProvider"], disabled_optimizers=_SLOWER_FUSIONS
        )
        metadata = self._session.get_modelmeta().custom_metadata_map
        self._encoder = PieceEncoder(metadata["tokenizer"])
        labels = json.loads(metadata["labels"])
        self.categories = [parse_category(text) for text in labels["categories"]]
        self._absorbed = self.categories.index(ABSORBED)
        self._tags: list[str] = labels["tags"]
        self.relations: list[str] = labels["relations"]
        fits = np.array(json.loads(metadata["tag_fits"]), dtype=np.float32)
        self._tag_fits = dict(zip(self.categories, fits, strict=True))
        self._shelf = lru_cache(_REMEMBERED)(lambda _: list[Prediction]())

    def column(self, category: Category) -> int:
        return self.categories.index(category)

    def predict(self, words: Words) -> Prediction:
        shelf = self._shelf(words)
        if not shelf:
            shelf += self._run([(words, self._encoder.encode(words))])
        return shelf[0]

    def expect(self, sentences: Iterable[Words]) -> None:
        """Tags them together, which is quicker. None is padded, so each gets the same scores."""
        alike = defaultdict(list)
        for words in dict.fromkeys(sentences):
            if not self._shelf(words):
                encoded = self._encoder.encode(words)
                alike[len(encoded.pieces), len(words)].append((words, encoded))
        for (pieces, _), group in alike.items():
            size = max(1, _MOST_PIECES // pieces)
            for batch in (group[at : at + size] for at in range(0, len(group), size)):
                for (words, _), prediction in zip(batch, self._run(batch), strict=True):
                    self._shelf(words).append(prediction)

    def forget(self) -> None:
        self._shelf.cache_clear()

    def _run(self, batch: list[tuple[Words, Encoded]]) -> list[Prediction]:
        columns = zip(Encoded._fields, *(encoded for _, encoded in batch), strict=True)
        inputs = {name: np.array(rows, dtype=np.int64) for name, *rows in columns}
        outputs = self._session.run(None, inputs)
        solid = [[not is_punctuation(word) for word in words] for words, _ in batch]
        outputs[0][solid, self._absorbed] = -np.inf
        return [Prediction(*tables) for tables in zip(*outputs, strict=True)]

    def scores(self, prediction: Prediction) -> Scores:
        table = prediction.categories
        rows, columns = np.nonzero(table >= table.max(axis=1, keepdims=True) - _BEAM)
        options: list[list[tuple[Category, float]]] = [[] for _ in table]
        likely = zip(table[rows, columns].tolist(), rows.tolist(), columns.tolist(), strict=True)
        for score, row, column in sorted(likely, reverse=True):
            if len(options[row]) < _MOST_SUPERTAGS:
                options[row].append((self.categories[column], score))
        return Scores(options, prediction.attachments.tolist())

    def tag(self, prediction: Prediction, place: int, category: Category | None = None) -> str:
        """A word's likeliest Penn tag, among those that suit its category."""
        scores = prediction.tags[place]
        if category is not None and category in self._tag_fits:
            scores = scores + self._tag_fits[category]
        return self._tags[int(scores.argmax())]
