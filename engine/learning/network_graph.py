"""Turns the weights of a DeBERTa-v3 entailment model into an ONNX graph with 8-bit weights.

The graph reads one pair at a time. It gives the three logits, and the states of some layers.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

_RUNTIME = "com.microsoft"
_BLOCK = 128
"""Weights and inputs are scaled this many at a time, so that one large input spoils little."""
_NARROW = 384
"""With one scale for all inputs, a wider network strays up to five times as far."""
_SEVEN_BITS = 63
"""With larger weights, sums overflow on processors that lack VNNI."""

Array = NDArray[Any]


class _Graph:
    def __init__(self, weights: Mapping[str, Array], config: Mapping[str, Any]) -> None:
        self.weights = {name.removeprefix("deberta."): value for name, value in weights.items()}
        self.config = config
        self.nodes: list[Any] = []
        self.constants: list[Any] = []
        self._sizes: dict[str, Array] = {}
        """For each norm's output, how large each column tends to be."""
        self._places = cache(self._spread)

    def weight(self, name: str) -> Array:
        return self.weights[name].astype(np.float32)

    def op(self, kind: str, *inputs: str | Array, outputs: int = 1, **attributes: Any) -> Any:
        names = []
        for value in inputs:
            if not isinstance(value, str):
                self.constants.append(numpy_helper.from_array(value, f"w{len(self.constants)}"))
            names.append(value if isinstance(value, str) else self.constants[-1].name)
        results = [f"t{len(self.nodes)}_{n}" for n in range(outputs)]
        self.nodes.append(helper.make_node(kind, names, results, **attributes))
        return results[0] if outputs == 1 else results

    def _stacked(self, names: Sequence[str], part: str) -> Array:
        return np.concatenate([self.weight(f"{name}.{part}") for name in names])

    def dense(self, states: str, *names: str) -> str:
        """With one scale for all inputs, once the columns that a norm has stretched are evened."""
        if self.config["hidden_size"] > _NARROW:
            return self.blockwise(states, *names)
        matrix, bias = self._stacked(names, "weight"), self._stacked(names, "bias")
        if (sizes := self._sizes.get(states)) is not None:
            states, matrix = self.op("Mul", states, 1 / sizes), matrix * sizes
        levels, scales = _quantised(matrix, _SEVEN_BITS)
        inputs = (np.ascontiguousarray(levels.T), scales.reshape(-1), "", bias)
        return str(self.op("DynamicQuantizeMatMul", states, *inputs, domain=_RUNTIME))

    def blockwise(self, states: str, *names: str) -> str:
        """Slower, for inputs of which any one may be large."""
        matrix, bias = self._stacked(names, "weight"), self._stacked(names, "bias")
        rows, columns = matrix.shape
        levels, scales = _quantised(matrix.reshape(rows, -1, _BLOCK))
        packed = (levels.astype(np.int16) + 128).astype(np.uint8)
        shape = {"K": columns, "N": rows, "bits": 8, "block_size": _BLOCK, "accuracy_level": 4}
        inputs = (packed, scales.reshape(-1), "", "", bias)
        return str(self.op("MatMulNBits", states, *inputs, domain=_RUNTIME, **shape))

    def normalised(self, states: str, name: str) -> str:
        scale, bias = (self.weight(f"{name}.LayerNorm.{part}") for part in ("weight", "bias"))
        epsilon = self.config["layer_norm_eps"]
        states = str(self.op("LayerNormalization", states, scale, bias, epsilon=epsilon))
        self._sizes[states] = (np.abs(scale) + np.abs(bias)).clip(1e-3)
        return states

    def embedded(self) -> str:
        levels, scales = _quantised(self.weight("embeddings.word_embeddings.weight"))
        rows = self.op("Cast", self.op("Gather", levels, "pieces"), to=TensorProto.FLOAT)
        return self.normalised(
            self.op("Mul", rows, self.op("Gather", scales, "pieces")), "embeddings"
        )

    def layer(self, states: str, name: str) -> str:
        op = self.op
        mixed = self.dense(self._attention(states, name), f"{name}.attention.output.dense")
        states = self.normalised(op("Add", states, mixed), f"{name}.attention.output")
        wide = op("Gelu", self.dense(states, f"{name}.intermediate.dense"), domain=_RUNTIME)
        fed = self.blockwise(wide, f"{name}.output.dense")
        return self.normalised(op("Add", states, fed), f"{name}.output")

    def _attention(self, states: str, name: str) -> str:
        """Content to content, content to position, and position to content."""
        op, heads, width = self.op, self.config["num_attention_heads"], self.config["hidden_size"]
        size = width // heads
        names = [f"{name}.attention.self.{part}_proj" for part in ("query", "key", "value")]
        stacked = op("Reshape", self.dense(states, *names), np.array([-1, 3 * heads, size]))
        query, key, value = op("Split", op("Transpose", stacked, perm=[1, 0, 2]), outputs=3)
        scale = (3 * size) ** -0.5

        def times(left: str, right: str) -> str:
            return str(op("FusedMatMul", left, right, domain=_RUNTIME, transB=1, alpha=scale))

        def by_distance(content: str, projection: str, places: str) -> str:
            table = self._positions() @ self.weight(f"{projection}.weight").T
            table = (table + self.weight(f"{projection}.bias")).reshape(-1, heads, size)
            near = op("Gather", np.ascontiguousarray(table.transpose(1, 0, 2)), "distances", axis=1)
            flat = op("Reshape", times(content, near), np.array([heads, -1]))
            return str(op("GatherElements", flat, self._places(places), axis=1))

        scores = times(query, key)
        placed = by_distance(query, names[1], "from_query"), by_distance(key, names[0], "from_key")
        scores = op("Add", scores, op("Reshape", op("Add", *placed), op("Shape", scores)))
        mixed = op("Transpose", op("MatMul", op("Softmax", scores), value), perm=[1, 0, 2])
        return str(op("Reshape", mixed, np.array([-1, width])))

    def _spread(self, places: str) -> str:
        """The same places for each head, since `GatherElements` is quicker than `Gather`."""
        heads = np.array([self.config["num_attention_heads"], 1])
        return str(self.op("Expand", self.op("Reshape", places, np.array([1, -1])), heads))

    def _positions(self) -> Array:
        table = self.weight("encoder.rel_embeddings.weight")
        spread = np.sqrt(table.var(1, keepdims=True) + self.config["layer_norm_eps"])
        table = (table - table.mean(1, keepdims=True)) / spread
        scaled: Array = table * self.weight("encoder.LayerNorm.weight")
        return scaled + self.weight("encoder.LayerNorm.bias")


def _quantised(values: Array, top: int = 127) -> tuple[Array, Array]:
    scales = np.abs(values).max(axis=-1, keepdims=True).clip(1e-9) / top
    return np.rint(values / scales).astype(np.int8), scales.astype(np.float32)


def network_model(weights: Mapping[str, Array], config: Mapping[str, Any]) -> onnx.ModelProto:
    graph, depth = _Graph(weights, config), config["num_hidden_layers"]
    layers = [graph.embedded()]
    for number in range(depth):
        layers.append(graph.layer(layers[-1], f"encoder.layer.{number}"))
    first = graph.op("Gather", layers[-1], np.array([0]))
    pooled = graph.op("Gelu", graph.blockwise(first, "pooler.dense"), domain=_RUNTIME)
    classifier = (graph.weight(f"classifier.{part}") for part in ("weight", "bias"))
    logits = graph.op("Gemm", pooled, *classifier, transB=1)
    ranks = {"pieces": 1, "distances": 1, "from_query": 2, "from_key": 2}
    inputs = [
        helper.make_tensor_value_info(name, TensorProto.INT64, [None] * rank)
        for name, rank in ranks.items()
    ]
    outputs = [
        helper.make_tensor_value_info(name, TensorProto.FLOAT, [None, None])
        for name in (logits, *(layers[depth * quarter // 4] for quarter in (2, 3, 4)))
    ]
    whole = helper.make_graph(graph.nodes, "reader", inputs, outputs, graph.constants)
    versions = [helper.make_opsetid("", 17), helper.make_opsetid(_RUNTIME, 1)]
    return helper.make_model(whole, opset_imports=versions, ir_version=8)
