"""The tagger, run once a sentence, and the span scorer, which answers the decoders' queries."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from shared.encoder import Encoder

from .syntax import ROLE_WIDTH, Inventory, Parse, SyntaxHeads, banded
from .trees import NUCLEARITIES, RELATIONS, ROLES

LETTERS = 3
SPAN_WIDTH = 192


@dataclass(frozen=True)
class Design:
    encoder: str = "cross-encoder/ms-marco-MiniLM-L12-v2"
    layers: int = 8
    without: Sequence[str] = ()
    """Any of "characters", "bilstm" and "mean"."""


def letters_of(word: str) -> list[int]:
    """The first and the last three characters: 0 for none, and 127 for any that is not ASCII."""
    codes = [min(ord(character), 127) for character in word]
    return [*codes, *[0] * LETTERS][:LETTERS] + [*[0] * LETTERS, *codes][-LETTERS:]


class Context(nn.Module):
    """Adds spelling and a BiLSTM to the encoder's vectors. Syntax and clauses share it."""

    def __init__(self, width: int, without: Sequence[str]) -> None:
        super().__init__()
        self.without = without
        self.letters = nn.Embedding(128, 16)
        self.spelling = nn.Linear(2 * LETTERS * 16, width)
        nn.init.normal_(self.spelling.weight, std=0.005)
        self.onward = nn.LSTM(width, width // 2, batch_first=True)
        self.backward = nn.LSTM(width, width // 2, batch_first=True)
        self.dropout = nn.Dropout(0.15)

    def forward(self, states: Tensor, starts: Tensor, letters: Tensor) -> Tensor:
        if "characters" not in self.without:
            states = states + self.spelling(self.letters(letters).flatten(2))
        states = self.dropout(states)
        if "bilstm" not in self.without:
            # Each row is turned round within its own length, so that padding never reaches a word.
            places = torch.arange(starts.shape[1])[None]
            turned = ((starts > 0).long().sum(1, keepdim=True) - 1 - places).clamp(min=0)[:, :, None].expand_as(states)
            backward = self.backward(states.gather(1, turned))[0]
            backward = backward.gather(1, turned[:, :, : backward.shape[2]])
            states = states + torch.cat([self.onward(states)[0], backward], 2)
        return states


class Tagger(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.roles = nn.Linear(ROLE_WIDTH, width)
        self.before = nn.Linear(width, 128)
        self.after = nn.Linear(width, 128)
        self.boundary = nn.Linear(128, 2)
        self.marker = nn.Linear(width, 1 + 2 * len(ROLES))
        self.edges = nn.Linear(width, 3 * SPAN_WIDTH)

    def forward(self, states: Tensor, parse: Parse) -> tuple[Tensor, Tensor, Tensor]:
        """Gives boundary scores [B, W, 2], marker scores [B, W, 7] and span parts [B, W, 3 * SPAN_WIDTH]."""
        states = states + self.roles(parse.roles)
        before = self.before(states)
        gaps = functional.gelu(torch.cat([before[:, :1], before[:, :-1]], 1) + self.after(states))
        return self.boundary(gaps), self.marker(states), self.edges(states)


def running_edges(edges: Tensor) -> Tensor:
    """[B, W, 3 * SPAN_WIDTH] to a row a word, whose last third is summed from the sentence's start."""
    sums = edges[..., 2 * SPAN_WIDTH :].cumsum(1)
    return torch.cat([edges[..., : 2 * SPAN_WIDTH], sums], 2).flatten(0, 1)


class Biaffine(nn.Module):
    """Equations 4 to 6 and 8 of the paper."""

    def __init__(self, outputs: int, width: int = 64) -> None:
        super().__init__()
        self.outputs, self.width = outputs, width
        self.left = nn.Sequential(nn.Linear(SPAN_WIDTH, width), nn.GELU())
        self.right = nn.Sequential(nn.Linear(SPAN_WIDTH, width), nn.GELU())
        self.bilinear = nn.Linear(width, outputs * width, bias=False)
        nn.init.zeros_(self.bilinear.weight)
        self.linear = nn.Linear(2 * width, outputs)

    def forward(self, spans: Tensor) -> Tensor:
        left, right = self.left(spans[:, 0]), self.right(spans[:, 1])
        product = (self.bilinear(left).reshape(-1, self.outputs, self.width) * right[:, None]).sum(2)
        scores: Tensor = product / self.width**0.5 + self.linear(torch.cat([left, right], 1))
        return scores


def classifier(outputs: int) -> nn.Module:
    """Equation 10."""
    return nn.Sequential(nn.Flatten(), nn.Linear(3 * SPAN_WIDTH, 128), nn.GELU(), nn.Linear(128, outputs))


class Scores(NamedTuple):
    join: Tensor
    split: Tensor
    split_nuclearity: Tensor
    split_relation: Tensor
    reduce: Tensor
    reduce_nuclearity: Tensor
    reduce_relation: Tensor


class SpanScorer(nn.Module):
    def __init__(self, without: Sequence[str]) -> None:
        super().__init__()
        self.without = without
        self.nothing = nn.Parameter(torch.zeros(SPAN_WIDTH))
        self.inside = nn.Parameter(torch.randn(SPAN_WIDTH) * 0.3)
        self.dropout = nn.Dropout(0.15)
        sizes = [1, len(NUCLEARITIES), len(RELATIONS)]
        self.heads = nn.ModuleList([classifier(1), *map(Biaffine, sizes), *map(classifier, sizes)])

    def forward(self, edges: Tensor, queries: Tensor) -> Scores:
        """edges from `running_edges`; queries [Q, 3, 2] hold rows of it, or -1 for no span."""
        first, last = queries[..., 0].clamp(min=0), queries[..., 1].clamp(min=0)
        opening, _, before = edges[first].chunk(3, dim=2)
        _, closing, after = edges[last].chunk(3, dim=2)
        spans = (opening + closing) / 2
        if "mean" not in self.without:
            spans = spans + (after - before) / (last - first).clamp(min=1)[..., None]
        spans = torch.where(queries[..., :1] < 0, self.nothing, spans)
        # The right span interrupts a discontinuous clause of the left one.
        inside = (last[:, 0] > first[:, 1]).float()[:, None, None]
        spans = self.dropout(spans + inside * self.inside)
        return Scores(*(head(spans) for head in self.heads))


class Network(nn.Module):
    OUTPUTS = ("boundary", "marker", "edges", "tags", "lemmas", "labels", "heads")

    def __init__(self, design: Design, inventory: Inventory, unknown: int) -> None:
        super().__init__()
        self.unknown = unknown
        self.encoder = Encoder(design.encoder, design.layers, frozen=design.layers // 4)
        self.context = Context(self.encoder.width, design.without)
        self.syntax = SyntaxHeads(self.encoder.width, inventory)
        self.tagger = Tagger(self.encoder.width)
        self.spans = SpanScorer(design.without)

    def read(self, ids: Tensor, mask: Tensor, starts: Tensor, letters: Tensor) -> tuple[Tensor, Parse]:
        states = self.context(self.encoder(ids, mask, starts), starts, letters)
        return states, self.syntax(states, starts)

    def forward(self, ids: Tensor, mask: Tensor, starts: Tensor, letters: Tensor) -> tuple[Tensor, ...]:
        """Gives the `OUTPUTS`, each with a row a word."""
        states, parse = self.read(ids, mask, starts, letters)
        return *self.tagger(states, parse), parse.tags, parse.lemmas, parse.labels, banded(parse.heads)
