"""The trained layers as the folder that electron/inference/discourse/network.ts reads."""

import hashlib
import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper

from discourse.export import ODD_TEXTS
from discourse.pieces import chunks
from shared.export import to_onnx

from .fit import WINDOW, Reader
from .network import WIDTH, CorpusHead

SMALLEST_HALVED = 10_000


def _halved(model: onnx.ModelProto) -> onnx.ModelProto:
    """Keeps the large weights in 16 bits. ONNX Runtime widens them again as it loads the graph."""
    casts = []
    for tensor in model.graph.initializer:
        values, name = numpy_helper.to_array(tensor), tensor.name
        if values.dtype == np.float32 and values.size >= SMALLEST_HALVED:
            tensor.CopyFrom(numpy_helper.from_array(values.astype(np.float16), f"{name}.half"))
            casts.append(helper.make_node("Cast", [tensor.name], [name], to=onnx.TensorProto.FLOAT))
    nodes = [*casts, *model.graph.node]
    del model.graph.node[:]
    model.graph.node.extend(nodes)
    return model


def export(
    reader: Reader,
    relations: dict[str, list[str]],
    heads: dict[str, str],
    pieces_of: Callable[[str], list[int]],
    folder: Path,
    **own: Any,
) -> None:
    """`heads` names the corpus of each head to ship, by its relation set. `own` goes into network.json."""
    folder.mkdir(parents=True, exist_ok=True)
    top = to_onnx(reader.top, {"encoded": torch.zeros(1, 9, WIDTH)}, ["states", "boundaries"])
    onnx.save(_halved(top), folder / "top.onnx")
    inputs = {
        "units": torch.zeros(3, 3 * WIDTH),
        "sentences": torch.tensor([0, 0, 1]),
        "paragraphs": torch.tensor([0, 0, 1]),
        "pairs": torch.tensor([[0, 1], [1, 2], [1, 3], [3, 2]]),
        "labelled": torch.tensor([[1, 2], [1, 3]]),
    }
    for name, corpus in heads.items():
        head = to_onnx(CorpusHead(reader.head, corpus), inputs, ["arcs", "relations", "hidden"])
        onnx.save(_halved(head), folder / f"{name}.onnx")
    files = [str(Path(own.get("encoder", "."), "encoder.weights")), "top.onnx", *(f"{name}.onnx" for name in heads)]
    described = {
        "width": WIDTH,
        "window": WINDOW,
        "segmenters": reader.head.corpora,
        "heads": {name: relations[corpus] for name, corpus in heads.items()},
        **own,
        "sha256": {name: hashlib.sha256((folder / name).read_bytes()).hexdigest() for name in files},
    }
    pieces = [[text, [piece for _, chunk in chunks(text) for piece in pieces_of(chunk)]] for text in ODD_TEXTS]
    for name, content in (("network.json", described), ("pieces.json", pieces)):
        (folder / name).write_text(json.dumps(content, ensure_ascii=False) + "\n", encoding="utf-8")
