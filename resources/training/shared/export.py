"""Writing a model folder: graphs, the tokenizer and the manifest that electron/inference/models.ts reads."""

import io
import json
import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import onnx
import torch
from torch import Tensor, nn

from .pieces import MOST_PIECES, Vocabulary


def to_onnx(module: nn.Module, inputs: Mapping[str, Tensor], outputs: Sequence[str]) -> onnx.ModelProto:
    """Traces `module` on `inputs`, given in the order of its arguments. Their first two axes may vary."""
    axes = {name: {axis: f"{name}_{axis}" for axis in range(min(2, value.dim()))} for name, value in inputs.items()}
    buffer = io.BytesIO()
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            module.eval(),
            tuple(inputs.values()),
            buffer,  # type: ignore[arg-type]
            input_names=list(inputs),
            output_names=list(outputs),
            dynamic_axes=axes,
            opset_version=20,
            dynamo=False,
        )
    model = onnx.load_from_string(buffer.getvalue())
    # Tracing drops an input that the module ignores, but its callers still give it.
    for name in sorted(set(inputs) - {known.name for known in model.graph.input}):
        kind = onnx.helper.np_dtype_to_tensor_dtype(inputs[name].numpy().dtype)
        model.graph.input.append(onnx.helper.make_tensor_value_info(name, kind, [None] * inputs[name].dim()))
    return model


def write_tokenizer(vocabulary: Vocabulary, folder: Path) -> dict[str, int]:
    """Writes tokenizer.json, and gives the manifest's `pieces`."""
    vocabulary.tokenizer.save(str(folder / "tokenizer.json"), pretty=False)
    ends = {"opening": vocabulary.opening, "closing": vocabulary.closing}
    return {**ends, "unknown": vocabulary.unknown, "most": MOST_PIECES}


def write_manifest(folder: Path, *, kind: str, task: str, language: str, title: str, **own: Any) -> None:
    manifest = {"formatVersion": 1, "kind": kind, "task": task, "language": language, "title": title, **own}
    (folder / "manifest.json").write_text(json.dumps(manifest, indent=2, ensure_ascii=False) + "\n", encoding="utf-8")
