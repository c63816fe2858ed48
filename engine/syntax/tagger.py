"""Runs the trained network on one sentence."""

from __future__ import annotations

import json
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
_REMEMBERED = 32  # sentences, since one problem asks for each several times

Matrix = NDArray[np.float32]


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
        self._session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
        metadata = self._session.get_modelmeta().custom_metadata_map
        self._encoder = PieceEncoder(metadata["tokenizer"])
        labels = json.loads(metadata["labels"])
        self.categories = [parse_category(text) for text in labels["categories"]]
        self._absorbed = self.categories.index(ABSORBED)
        self._tags: list[str] = labels["tags"]
        self.relations: list[str] = labels["relations"]
        fits = np.array(json.loads(metadata["tag_fits"]), dtype=np.float32)
        self._tag_fits = dict(zip(self.categories, fits, strict=True))
        self.predict = lru_cache(_REMEMBERED)(self._predict)

    def column(self, category: Category) -> int:
        return self.categories.index(category)

    def _predict(self, words: tuple[str, ...]) -> Prediction:
        columns = zip(Encoded._fields, self._encoder.encode(words), strict=True)
        inputs = {name: np.array([column], dtype=np.int64) for name, column in columns}
        prediction = Prediction(*(output[0] for output in self._session.run(None, inputs)))
        solid = [not is_punctuation(word) for word in words]
        prediction.categories[solid, self._absorbed] = -np.inf
        return prediction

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
