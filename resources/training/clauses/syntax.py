"""The side task: UD tags, heads and labels. It stands in for the paper's parser features and is not exported."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

from shared.pieces import padded

IGNORED = -100
MOST_LABELS = 96


@dataclass(frozen=True)
class Syntax:
    tags: list[int]
    heads: list[int]
    """The root is its own head."""
    labels: list[int]
    unsettled: set[int]
    """The edges of adnominal and adverbial clauses. Rules split only the finite ones, annotators some others too."""


class SyntaxReader:
    """Numbers tags and labels as it meets them."""

    def __init__(self) -> None:
        self.tags: dict[str, int] = {}
        self.labels: dict[str, int] = {}

    def read(self, conllu: str, word_count: int) -> Syntax | None:
        rows = [row for row in (line.split("\t") for line in conllu.splitlines()) if row[0].isdigit()]
        if len(rows) != word_count or not all(row[6].isdigit() for row in rows):
            return None
        heads = [int(row[6]) - 1 if row[6] != "0" else at for at, row in enumerate(rows)]
        return Syntax(
            [_number(self.tags, row[3] if row[4] == "_" else row[4]) for row in rows],
            heads,
            [_number(self.labels, row[7]) for row in rows],
            {edge for at, row in enumerate(rows) if row[7] in ("acl", "advcl") for edge in _edges(heads, rows, at)},
        )


def _edges(heads: list[int], rows: list[list[str]], top: int) -> list[int]:
    """The first word of a subtree and the first after it, punctuation aside."""
    under = {top}
    while below := {at for at, head in enumerate(heads) if head in under} - under:
        under |= below
    words = [at for at, row in enumerate(rows) if row[3] != "PUNCT"]
    inside = [at for at in words if at in under] or [top]
    return [inside[0], *[at for at in words if at > inside[-1]][:1]]


def _number(known: dict[str, int], name: str) -> int:
    return min(known.setdefault(name, len(known)), MOST_LABELS - 1)


class SyntaxHeads(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.tag = nn.Linear(width, MOST_LABELS)
        self.label = nn.Linear(width, MOST_LABELS)
        self.dependent = nn.Linear(width, 128)
        self.head = nn.Linear(width, 128)
        self.distance = nn.Embedding(33, 1)
        nn.init.zeros_(self.distance.weight)

    def forward(self, states: Tensor, parses: Sequence[Syntax]) -> Tensor:
        """The summed loss over the words of states [B, W, width]."""
        tags = padded([parse.tags for parse in parses], IGNORED)
        states = states[:, : tags.shape[1]]
        places = torch.arange(tags.shape[1])
        arcs = self.dependent(states) @ self.head(states).transpose(1, 2) / 128**0.5
        arcs = arcs + 5 * self.distance((places[None] - places[:, None]).clamp(-16, 16) + 16)[..., 0]
        arcs = arcs.masked_fill(tags[:, None] == IGNORED, -1e4)
        return (
            0.5 * summed_loss(self.tag(states), tags)
            + summed_loss(self.label(states), padded([parse.labels for parse in parses], IGNORED))
            + summed_loss(arcs, padded([parse.heads for parse in parses], IGNORED))
        )


def summed_loss(scores: Tensor, answers: Tensor) -> Tensor:
    return functional.cross_entropy(scores.flatten(0, -2), answers.flatten(), ignore_index=IGNORED, reduction="sum")
