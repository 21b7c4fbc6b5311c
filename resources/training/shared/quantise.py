"""
One file of 8-bit weights, read by two graphs.

NAME.cpu.onnx multiplies in integers. The range of each input is fixed here, from sample batches, so that a
sentence's scores do not depend on its batch; outlying channels are first evened out (SmoothQuant, Xiao et al. 2023).
GPU providers lack those operators and would hand every product back to the CPU, so NAME.gpu.onnx turns the
weights into floats when it is loaded.
"""

import copy
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import ModelProto, NodeProto, TensorProto, external_data_helper, helper, numpy_helper

from .runtime import open_session

Array = NDArray[Any]
Feeds = Mapping[str, Array]
SMALLEST_QUANTISED = 50_000
SMALLEST_SHARED = 1_000


def _ranges(model: ModelProto, names: list[str], samples: Sequence[Feeds]) -> dict[str, tuple[Array, Array]]:
    """The least and the greatest value of each channel of the named tensors."""
    probe = copy.deepcopy(model)
    probe.graph.output.extend(helper.make_empty_tensor_value_info(name) for name in names)
    session = open_session(probe.SerializeToString())
    seen: dict[str, list[Array]] = {name: [] for name in names}
    for feeds in samples:
        for name, values in zip(names, session.run(names, feeds), strict=True):
            rows = values.reshape(-1, values.shape[-1])
            seen[name] += [rows.min(0), rows.max(0)]
    return {name: (np.min(rows, 0), np.max(rows, 0)) for name, rows in seen.items()}


def _rounded(weights: Array, axis: int) -> tuple[Array, Array]:
    scale = np.abs(weights).max(axis, keepdims=True).clip(1e-8) / 127
    return np.round(weights / scale).astype(np.int8), scale.astype(np.float32)


class _Graphs:
    def __init__(self, constants: dict[str, Array]) -> None:
        self.constants = constants
        self.cpu: list[NodeProto] = []
        self.gpu: list[NodeProto] = []

    def both(self, *nodes: NodeProto) -> None:
        self.cpu += nodes
        self.gpu += nodes

    def lookup(self, node: NodeProto) -> None:
        (table, rows), [out] = node.input, node.output
        self.constants[f"{out}.table"], self.constants[f"{out}.scales"] = _rounded(self.constants[table], 1)
        self.both(
            helper.make_node("Gather", [f"{out}.table", rows], [f"{out}.bytes"]),
            helper.make_node("Gather", [f"{out}.scales", rows], [f"{out}.scale"]),
            helper.make_node("Cast", [f"{out}.bytes"], [f"{out}.floats"], to=TensorProto.FLOAT),
            helper.make_node("Mul", [f"{out}.floats", f"{out}.scale"], [out]),
        )

    def factor(self, source: str, matrices: list[Array], low: Array, high: Array) -> None:
        """Quantises a tensor, once for all the matrices that it is multiplied by."""
        largest = np.abs(np.hstack(matrices)).max(1).clip(1e-5)
        even = np.sqrt(largest / np.maximum(high, -low).clip(1e-5)).astype(np.float32)
        least, most = min((low * even).min(), 0), max((high * even).max(), 0)
        step = np.float32((most - least) / 255)
        self.constants |= {
            f"{source}.even": even,
            f"{source}.even_rows": even[:, None],
            f"{source}.step": np.array(step),
            f"{source}.zero": np.array(round(-least / step), np.uint8),
        }
        self.cpu += [
            helper.make_node("Mul", [source, f"{source}.even"], [f"{source}.evened"]),
            helper.make_node("QuantizeLinear", _parts(source, "evened", "step", "zero"), [f"{source}.bytes"]),
        ]

    def product(self, node: NodeProto, bias: NodeProto | None) -> None:
        (source, matrix), [out] = node.input, node.output
        rounded, scales = _rounded(self.constants[matrix] / self.constants[f"{source}.even_rows"], 0)
        self.constants |= {f"{out}.weights": rounded, f"{out}.scales": scales[0]}
        inputs = [f"{source}.bytes", f"{out}.weights", f"{source}.step", f"{out}.scales", f"{source}.zero"]
        if bias:
            inputs += ["", *(name for name in bias.input if name != out)]
        self.cpu.append(helper.make_node("MatMulIntegerToFloat", inputs, (bias or node).output, domain="com.microsoft"))
        self.gpu += [
            helper.make_node("Cast", [f"{out}.weights"], [f"{out}.floats"], to=TensorProto.FLOAT),
            helper.make_node("Mul", _parts(out, "floats", "scales"), [f"{out}.scaled"]),
            helper.make_node("Mul", [f"{out}.scaled", f"{source}.even_rows"], [f"{out}.matrix"]),
            helper.make_node("MatMul", [source, f"{out}.matrix"], [out]),
            *([bias] if bias else []),
        ]


def _parts(tensor: str, *names: str) -> list[str]:
    return [f"{tensor}.{name}" for name in names]


def _rewrite(model: ModelProto, samples: Sequence[Feeds]) -> _Graphs:
    graphs = _Graphs({tensor.name: numpy_helper.to_array(tensor) for tensor in model.graph.initializer})
    large = {name for name, value in graphs.constants.items() if value.ndim == 2 and value.size >= SMALLEST_QUANTISED}
    nodes = list(model.graph.node)
    products = [node for node in nodes if node.op_type == "MatMul" and node.input[1] in large]
    ranges = _ranges(model, sorted({node.input[0] for node in products}), samples)
    fused: list[NodeProto] = []
    for node in nodes:
        if node in products:
            users = [user for user in nodes if node.output[0] in user.input]
            added = [graphs.constants[name] for name in users[0].input if name in graphs.constants] if users else []
            is_bias = len(users) == 1 and users[0].op_type == "Add" and [value.ndim for value in added] == [1]
            if (source := node.input[0]) in ranges:
                matrices = [graphs.constants[other.input[1]] for other in products if other.input[0] == source]
                graphs.factor(source, matrices, *ranges.pop(source))
            graphs.product(node, users[0] if is_bias else None)
            fused += users if is_bias else []
        elif node.op_type == "Gather" and node.input[0] in large:
            graphs.lookup(node)
        elif node not in fused:
            graphs.both(node)
    return graphs


def write_quantised(model: ModelProto, samples: Sequence[Feeds], folder: Path, name: str) -> None:
    """Writes NAME.weights, NAME.cpu.onnx and NAME.gpu.onnx. `samples` are inputs like those the model will meet."""
    graphs = _rewrite(model, samples)
    used = {device: {name for node in nodes for name in node.input} for device, nodes in _by_device(graphs)}
    tensors: list[TensorProto] = []
    with (folder / f"{name}.weights").open("wb") as file:
        for key, value in graphs.constants.items():
            if key not in used["cpu"] | used["gpu"]:
                continue
            tensor = numpy_helper.from_array(value, key)
            if value.size >= SMALLEST_SHARED:
                file.write(bytes(-file.tell() % 64))
                external_data_helper.set_external_data(tensor, f"{name}.weights", file.tell(), value.nbytes)
                file.write(tensor.raw_data)
                tensor.ClearField("raw_data")
            tensors.append(tensor)
    opsets = [*model.opset_import, helper.make_opsetid("com.microsoft", 1)]
    for device, nodes in _by_device(graphs):
        own = [tensor for tensor in tensors if tensor.name in used[device]]
        graph = helper.make_graph(nodes, name, model.graph.input, model.graph.output, own)
        made = helper.make_model(graph, opset_imports=opsets, ir_version=model.ir_version)
        onnx.save(made, folder / f"{name}.{device}.onnx")


def _by_device(graphs: _Graphs) -> list[tuple[str, list[NodeProto]]]:
    return [("cpu", graphs.cpu), ("gpu", graphs.gpu)]
