"""Turns a graph's dense layers into 8-bit ones, whose inputs have fixed scales.

ONNX Runtime's dynamic scales would make a sentence's scores depend on the others in its batch,
and its static ones round the residual stream as well.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np
import onnx
import onnxruntime
from numpy.typing import NDArray
from onnx import helper, numpy_helper

Sample = Mapping[str, NDArray[np.int64]]

_TOP_WEIGHT = 63  # seven bits cannot overflow on processors that lack VNNI
_UNCLIPPED = 0.99  # the share of samples whose extremes fit


def _ranges(model: onnx.ModelProto, names: Sequence[str], samples: Iterable[Sample]) -> Any:
    """The lowest and the highest value that each named tensor usually has."""
    probed = onnx.ModelProto.FromString(model.SerializeToString())
    probed.graph.output.extend(map(helper.make_empty_tensor_value_info, names))
    session = onnxruntime.InferenceSession(probed.SerializeToString())
    extremes = [
        [(-value.min(), value.max()) for value in session.run(names, sample)] for sample in samples
    ]
    return np.quantile(extremes, _UNCLIPPED, axis=0).clip(0) * (-1, 1)


def quantise(model: onnx.ModelProto, samples: Iterable[Sample]) -> None:
    graph = model.graph
    known = {tensor.name: numpy_helper.to_array(tensor) for tensor in graph.initializer}
    products = {
        node.output[0]: node.input
        for node in graph.node
        if node.op_type == "MatMul" and node.input[1] in known
    }
    inputs = list(dict.fromkeys(states for states, _ in products.values()))
    ranges = dict(zip(inputs, _ranges(model, inputs, samples), strict=True))
    nodes = []
    for node in graph.node:
        if node.output[0] in products:
            continue
        if node.op_type != "Add" or node.input[1] not in products:
            nodes.append(node)
            continue
        bias, (states, matrix) = node.input[0], products[node.input[1]]
        levels, scale, zero = (f"{states}.{part}" for part in ("levels", "scale", "zero"))
        if scale not in known:
            low, high = ranges[states]
            known[scale] = np.array((high - low) / 255, np.float32)
            known[zero] = np.array(round(-low / known[scale]), np.uint8)
            nodes.append(helper.make_node("QuantizeLinear", [states, scale, zero], [levels]))
        scales = known[f"{matrix}.scales"] = np.abs(known[matrix]).max(0) / _TOP_WEIGHT
        known[matrix] = np.rint(known[matrix] / scales).astype(np.int8)
        operands = [levels, matrix, scale, f"{matrix}.scales", zero, "", bias]
        nodes.append(
            helper.make_node("MatMulIntegerToFloat", operands, node.output, domain="com.microsoft")
        )
    del graph.node[:], graph.initializer[:]
    graph.node.extend(nodes)
    graph.initializer.extend(numpy_helper.from_array(value, name) for name, value in known.items())
    model.opset_import.append(helper.make_opsetid("com.microsoft", 1))
