"""The trained network as the folder that electron/inference/discourse/network.ts reads, checked against PyTorch."""

import hashlib
import json
from collections.abc import Sequence
from pathlib import Path

import onnx
import torch
from tokenizers import Tokenizer
from torch import Tensor

from shared.export import to_onnx
from shared.quantise import write_quantised
from shared.runtime import open_session

from .examples import Example, units_of
from .fit import Lesson
from .network import SEGMENTERS, WIDTH, Encoder, Head
from .pieces import encode

#: The app's tests hold its tokeniser to the ids of these.
ODD_TEXTS = [
    "Tokenising naïve cafés (e-mail, U.S. 3,500.25) isn’t [hard] / and/or 😀 İstanbul.",
    "窑火熄了，ＧＤＰ增长了３．５％；“瓦片”（tile）𠮷 冷却 了。",
]


def export(
    encoder: Encoder,
    heads: dict[str, Head],
    relations: dict[str, list[str]],
    tokeniser: Tokenizer,
    sample: Sequence[Example],
    folder: Path,
) -> None:
    """`sample` sets the ranges of the quantised values."""
    folder.mkdir(parents=True, exist_ok=True)
    first = sample[0]
    graph = to_onnx(encoder, {"ids": torch.tensor([first.ids])}, ["states", "boundaries"])
    write_quantised(graph, [{"ids": torch.tensor([each.ids]).numpy()} for each in sample], folder, "encoder")
    inputs = {"units": torch.zeros(len(first.edges), 3 * WIDTH), "edges": first.edges, "pairs": first.pairs}
    for name, head in heads.items():
        onnx.save(to_onnx(head, inputs, ["arcs", "relations", "hidden"]), folder / f"{name}.onnx")
    tokeniser.save(str(folder / "tokenizer.json"), pretty=False)
    files = ["encoder.weights", *(f"{name}.onnx" for name in heads)]
    described = {
        "width": WIDTH,
        "segmenters": SEGMENTERS,
        "heads": relations,
        "sha256": {name: hashlib.sha256((folder / name).read_bytes()).hexdigest() for name in files},
    }
    pieces = [[text, encode(tokeniser, [text])[0][1:-1]] for text in ODD_TEXTS]
    for name, content in (("network.json", described), ("pieces.json", pieces)):
        (folder / name).write_text(json.dumps(content, ensure_ascii=False) + "\n", encoding="utf-8")


def _decisions(lesson: Lesson, boundaries: Tensor, arcs: Tensor, relations: Tensor) -> Tensor:
    example, count = lesson.examples[0], len(lesson.examples[0].edges)
    starts = boundaries[0, example.places, SEGMENTERS.index(str(lesson.segmenter))] > 0
    arcs = arcs.masked_fill(example.pairs[:, 0] == example.pairs[:, 1], -torch.inf).view(count, -1)
    on_gold_arcs = relations.view(count, count + 1, -1)[torch.arange(count), example.heads.clamp(min=0)]
    return torch.cat([starts, arcs.argmax(1), on_gold_arcs.argmax(1)])


@torch.no_grad()
def agreement(encoder: Encoder, heads: dict[str, Head], lessons: Sequence[Lesson], folder: Path) -> tuple[float, float]:
    """The share of all decisions, and of those on heads and relations, that ONNX makes as PyTorch does."""
    exported = {name: open_session(folder / f"{name}.onnx") for name in ("encoder.cpu", *heads)}
    everything, trees = [], []
    for lesson in lessons:
        example, name = lesson.examples[0], str(lesson.head)
        ids = torch.tensor([example.ids])
        states, boundaries = encoder(ids)
        arcs, relations, _ = heads[name](units_of(example, states[0]), example.edges, example.pairs)
        theirs = _decisions(lesson, boundaries, arcs, relations)
        states, boundaries = map(torch.from_numpy, exported["encoder.cpu"].run(None, {"ids": ids.numpy()}))
        feeds = {"units": units_of(example, states[0]), "edges": example.edges, "pairs": example.pairs}
        arcs, relations, _ = map(torch.from_numpy, exported[name].run(None, {k: v.numpy() for k, v in feeds.items()}))
        same = (_decisions(lesson, boundaries, arcs, relations) == theirs).float()
        everything.append(same)
        trees.append(same[len(example.places) :])
    return float(torch.cat(everything).mean()), float(torch.cat(trees).mean())
