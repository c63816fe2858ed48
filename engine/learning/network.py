"""The neural reader: a pretrained entailment network, run on one core."""

import json
import threading
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

from engine.resources import network_folder

GRAPH, CONFIG, TOKENIZER = "reader.onnx", "config.json", "tokenizer.json"
LABELS = ("entailment", "neutral", "contradiction")
LONGEST = 512
"""Word pieces in a pair. The reader gives no opinion on a longer one."""

Vector = NDArray[np.float32]
_opening = threading.Lock()


class Impression(NamedTuple):
    logits: Vector
    """In the order of `LABELS`."""
    states: Vector

    def shares(self) -> Vector:
        odds: Vector = np.exp(self.logits - self.logits.max())
        odds /= odds.sum()
        return odds


class NeuralReader:
    """Any thread may call it."""

    def __init__(self, folder: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.enable_mem_pattern = False  # each length would get a plan of its own
        self._session = onnxruntime.InferenceSession(folder / GRAPH, options)
        self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
        self._tokenizer.no_truncation()
        self._tokenizer.no_padding()
        self._tokenizer.encode_special_tokens = True  # a "[SEP]" that someone types is text
        config = json.loads((folder / CONFIG).read_bytes())
        rows = {label.lower(): int(row) for row, label in config["id2label"].items()}
        self._order = [rows[label] for label in LABELS]
        self._buckets: int = config["position_buckets"]
        self._layout = lru_cache(128)(self._find_layout)

    def read(self, premises: str, hypothesis: str) -> Impression | None:
        encoding = self._tokenizer.encode(premises, hypothesis)
        if len(encoding) > LONGEST:
            return None
        inputs = {"pieces": np.array(encoding.ids), **self._layout(len(encoding))}
        logits, *layers = self._session.run(None, inputs)
        split = encoding.sequence_ids.index(None, 1)
        stacked = np.array(layers)
        means = np.hstack([stacked[:, 1 : split + 1].mean(1), stacked[:, split + 1 :].mean(1)])
        return Impression(logits[0, self._order], np.concatenate([layers[-1][0], *means]))

    def _find_layout(self, length: int) -> dict[str, Any]:
        """The position vectors that a pair this long needs, and which two pieces have each."""
        distances = np.arange(1 - length, length)
        middle, size = self._buckets // 2, np.abs(distances).clip(1)
        far = np.ceil(np.log(size / middle) / np.log((LONGEST - 1) / middle) * (middle - 1))
        buckets = np.where(size <= middle, distances, (far + middle) * np.sign(distances))
        query, key = np.indices((length, length))
        column = query - key + length - 1
        return {
            "distances": (buckets.astype(np.int64) + self._buckets).clip(0, 2 * self._buckets - 1),
            "from_query": query * len(distances) + column,
            "from_key": key * len(distances) + column,
        }


@lru_cache(maxsize=2)
def _opened(folder: Path) -> NeuralReader:
    return NeuralReader(folder)


def open_reader(name: str) -> NeuralReader | None:
    """None if it is not installed."""
    folder = network_folder(name)
    with _opening:  # or first requests that arrive together would each load a copy
        return _opened(folder) if folder.exists() else None
