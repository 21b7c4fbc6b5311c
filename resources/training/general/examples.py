"""A document as tensors, and its loss."""

import itertools
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn import functional

from discourse.examples import ENDS_SENTENCE, IGNORED
from discourse.pieces import chunks

from .corpora import Document
from .network import CorpusHead

NEAR = 8
HAN = re.compile(r"[\u3400-\u9fff]")


@dataclass(frozen=True)
class Example:
    corpus: str
    ids: Tensor
    #: For each piece: 1 if a unit starts there, 0 if one could, and else IGNORED; and its word's function.
    starts: Tensor
    functions: Tensor
    #: The first piece of each unit, and then the number of pieces.
    bounds: Tensor
    closes: list[bool]
    paragraphs: list[bool]
    heads: Tensor
    relations: Tensor


def example_of(
    document: Document, pieces_of: Callable[[str], list[int]], relations: Sequence[str], functions: Sequence[str]
) -> Example:
    ids: list[int] = []
    starts: list[int] = []
    own_functions: list[int] = []
    bounds: list[int] = []
    text = " ".join(document.units)
    offsets = list(itertools.accumulate((len(unit) + 1 for unit in document.units), initial=0))
    words = {word.start(): name for word, name in zip(re.finditer(r"\S+", text), document.functions, strict=False)}
    for offset, chunk in chunks(text):
        known = len(bounds)
        while offsets[len(bounds)] <= offset:
            bounds.append(len(ids))
        pieces = pieces_of(chunk)
        ids += pieces
        starts += [int(len(bounds) > known)] + [0 if HAN.match(chunk) else IGNORED] * (len(pieces) - 1)
        own_functions += [functions.index(words[offset]) if offset in words else IGNORED]
        own_functions += [IGNORED] * (len(pieces) - 1)
    count = len(document.units)
    heads = [head if 0 <= head <= count and head != unit else IGNORED for unit, head in enumerate(document.heads, 1)]
    return Example(
        document.corpus,
        torch.tensor(ids),
        torch.tensor([IGNORED, *starts[1:]]),
        torch.tensor(own_functions),
        torch.tensor(bounds + [len(ids)] * (count + 1 - len(bounds))),
        [bool(ENDS_SENTENCE.search(unit)) for unit in document.units],
        document.paragraphs,
        torch.tensor(heads),
        torch.tensor([relations.index(name) if name in relations else IGNORED for name in document.relations]),
    )


def units_of(example: Example, states: Tensor) -> Tensor:
    """[n, 3 * width]: the first piece, the last piece and the mean of each unit."""
    first, end = example.bounds[:-1], example.bounds[1:]
    owners = torch.repeat_interleave(end - first)
    means = torch.zeros(len(first), states.shape[1]).index_add(0, owners, states) / (end - first).clamp(min=1)[:, None]
    return torch.cat(
        [states.index_select(0, first.clamp(max=len(states) - 1)), states.index_select(0, end - 1), means], 1
    )


def layout_of(example: Example, with_paragraphs: bool) -> tuple[Tensor, Tensor]:
    """Each unit's sentence and paragraph, from 0."""
    opens = torch.tensor(
        example.paragraphs if with_paragraphs and example.paragraphs else [False] * len(example.closes)
    )
    opens[0] = False
    return (opens | torch.tensor([False, *example.closes[:-1]])).cumsum(0), opens.cumsum(0)


def _candidates(example: Example, sentences: Tensor) -> Tensor:
    """[n, n + 1]: the gold head, near units, the other roots of sentences for such a root, and some at random."""
    count = len(sentences)
    heads = example.heads.clamp(min=0)
    places = torch.cat([torch.tensor([-1]), sentences])
    roots = places[heads] != sentences
    distances = (torch.arange(count + 1) - torch.arange(1, count + 1)[:, None]).abs()
    chosen = (distances <= NEAR) | (places == sentences[:, None]) | (torch.rand(count, count + 1) < 0.08)
    chosen[:, 1:] |= roots & roots[:, None]
    chosen[:, 0] = True
    chosen[torch.arange(count), heads] = True
    return chosen & (distances > 0)


def tree_scores(head: CorpusHead, example: Example, states: Tensor, with_paragraphs: bool) -> tuple[Tensor, Tensor]:
    """Arc scores [n, n + 1], and the relation logits of the gold arcs."""
    sentences, paragraphs = layout_of(example, with_paragraphs)
    dependents, heads = _candidates(example, sentences).nonzero().T
    count = len(sentences)
    gold = torch.stack([example.heads.clamp(min=0), torch.arange(1, count + 1)], 1)
    pairs = torch.stack([heads, dependents + 1], 1)
    arcs, relations, _ = head(units_of(example, states), sentences, paragraphs, pairs, gold)
    return torch.full((count, count + 1), -1e4).index_put((dependents, heads), arcs), relations


def tree_loss(example: Example, arcs: Tensor, relations: Tensor) -> Tensor:
    return functional.cross_entropy(arcs, example.heads, reduction="sum") + functional.cross_entropy(
        relations, example.relations, reduction="sum", label_smoothing=0.05
    )


def boundary_loss(example: Example, logits: Tensor) -> Tensor:
    places = example.starts != IGNORED
    return functional.binary_cross_entropy_with_logits(logits[places], example.starts[places].float(), reduction="sum")
