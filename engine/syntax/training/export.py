"""Writes a trained network as one int8 ONNX file, with its labels and word pieces inside."""

import json
import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import onnx
import torch
from onnxruntime.quantization import quantize_dynamic

from engine.syntax.pieces import Encoded, PieceEncoder
from engine.syntax.training.examples import Example
from engine.syntax.training.fit import OUTPUTS
from engine.syntax.training.network import Labels, Network
from engine.syntax.training.quantise import quantise

_USUAL_SHARE = 0.05


def tag_fits(examples: Iterable[Example], labels: Labels) -> list[list[float]]:
    """For each category and tag, a log penalty: 0 if they are usual together."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for example in examples:
        for word in example:
            if word.categories and word.pos:
                counts[str(word.categories[0])][word.pos] += 1

    def fit(tags: Counter[str], tag: str) -> float:
        share = (tags[tag] + 0.05) / (tags.total() + 1)
        return round(min(0.0, 2 * math.log(share / _USUAL_SHARE)), 1)

    return [[fit(counts[category], tag) for tag in labels.tags] for category in labels.categories]


def export(
    network: Network,
    labels: Labels,
    tokenizer_json: str,
    fits: list[list[float]],
    typical: Sequence[Example],
    path: Path,
) -> None:
    """The `typical` sentences set the scales of the 8-bit layers."""
    encoder = PieceEncoder(tokenizer_json)
    encoded = [encoder.encode([word.form for word in example]) for example in typical]
    samples = [{name: np.array([row]) for name, row in one._asdict().items()} for one in encoded]
    lengths = zip(Encoded._fields, ("pieces", "pieces", "words", "words"), strict=True)
    with TemporaryDirectory(dir=path.parent) as folder:
        exact, small = Path(folder, "exact.onnx"), Path(folder, "small.onnx")
        torch.onnx.export(
            network.eval(),
            tuple(map(torch.tensor, samples[0].values())),
            exact,
            input_names=Encoded._fields,
            output_names=OUTPUTS,
            dynamic_axes={name: {0: "sentences", 1: length} for name, length in lengths},
            opset_version=17,
            dynamo=False,
        )
        quantize_dynamic(exact, small, op_types_to_quantize=["Gather"])  # the word vectors
        model = onnx.load(small)
        quantise(model, samples)
        metadata = {"labels": json.dumps(asdict(labels)), "tag_fits": json.dumps(fits)}
        onnx.helper.set_model_props(model, metadata | {"tokenizer": tokenizer_json})
        onnx.save(model, small)
        small.replace(path)
