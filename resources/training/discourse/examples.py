"""A document as tensors, and its loss."""

import re
from dataclasses import dataclass

import torch
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn import functional

from .corpora import Annotation
from .network import Head, layout_of
from .pieces import encode

ENDS_SENTENCE = re.compile(r"[.!?。！？][\s\"'”’」』）)\]]*$")
IGNORED = -100


@dataclass(frozen=True)
class Example:
    ids: tuple[int, ...]
    #: The pieces where a unit could start, and whether one does.
    places: Tensor
    starts: Tensor
    #: [3n, pieces]: picks the first piece, the last piece and the mean of each unit.
    pooling: Tensor
    edges: Tensor
    #: Every head of every dependent, by dependent.
    pairs: Tensor
    heads: Tensor
    relations: Tensor


def example_of(annotation: Annotation, tokeniser: Tokenizer, relations: list[str]) -> Example:
    ids, firsts, opens = encode(tokeniser, annotation.units)
    count = len(firsts)
    places = [at for at in range(2, len(ids)) if opens[at]]
    pooling = torch.zeros(count, 3, len(ids))
    for unit, (first, following) in enumerate(zip(firsts, [*firsts[1:], len(ids) - 1], strict=True)):
        end = max(following, first + 1)
        pooling[unit, 0, first] = pooling[unit, 1, end - 1] = 1
        pooling[unit, 2, first:end] = 1 / (end - first)
    closes = [bool(ENDS_SENTENCE.search(unit)) for unit in annotation.units]
    sentences = [sum(closes[:unit]) for unit in range(count)]
    pairs = [(h, d, layout_of(h, d, sentences)) for d in range(1, count + 1) for h in range(count + 1)]
    heads = [head if 0 <= head <= count and head != unit else IGNORED for unit, head in enumerate(annotation.heads, 1)]
    return Example(
        tuple(ids),
        torch.tensor(places, dtype=torch.long),
        torch.tensor([float(at in firsts) for at in places]),
        pooling.flatten(0, 1),
        torch.tensor([2 * (unit == 0 or closes[unit - 1]) + closes[unit] for unit in range(count)]),
        torch.tensor(pairs),
        torch.tensor(heads),
        torch.tensor([relations.index(name) if name in relations else IGNORED for name in annotation.relations]),
    )


def units_of(example: Example, states: Tensor) -> Tensor:
    return (example.pooling @ states[: len(example.ids)]).view(len(example.edges), -1)


def tree_scores(head: Head, example: Example, units: Tensor) -> tuple[Tensor, Tensor]:
    """Arc scores [n, n + 1] and relation logits [n, n + 1, relations], by dependent and head."""
    count = len(example.edges)
    arcs, relations, _ = head(units, example.edges, example.pairs)
    arcs = arcs.masked_fill(example.pairs[:, 0] == example.pairs[:, 1], -1e4)
    return arcs.view(count, count + 1), relations.view(count, count + 1, -1)


def tree_loss(head: Head, example: Example, units: Tensor) -> Tensor:
    arcs, relations = tree_scores(head, example, units)
    on_gold_arcs = relations[torch.arange(len(arcs)), example.heads.clamp(min=0)]
    return functional.cross_entropy(arcs, example.heads, reduction="sum") + functional.cross_entropy(
        on_gold_arcs, example.relations, reduction="sum", label_smoothing=0.05
    )


def boundary_loss(example: Example, logits: Tensor) -> Tensor:
    return functional.binary_cross_entropy_with_logits(logits[example.places], example.starts, reduction="sum")
