"""One encoder with a boundary score for each segmenter, and a parsing head for each relation set."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from shared.encoder import Encoder as PretrainedEncoder

SEGMENTERS = ["cdtb", "scidtb", "scicdtb"]
LAYERS, FROZEN = 11, 5
WIDTH = 384
HIDDEN = 160
NOTHING_BLOCKED = torch.tensor(0.0)
DISTANCES = [1, 2, 3, 4, 6, 9]


class Encoder(nn.Module):
    """Some rows of a pretrained encoder's vocabulary, and its first layers.

    The output of the frozen layers never changes, so training computes it once. There is no dropout inside the
    layers, since it is slow on a CPU.
    """

    def __init__(self, name: str, rows: list[int]) -> None:
        super().__init__()
        self.source = PretrainedEncoder(name, LAYERS, FROZEN)
        self.source.pieces = nn.Embedding.from_pretrained(self.source.pieces.weight[rows])
        self.boundary = nn.Sequential(nn.Linear(2 * WIDTH, 128), nn.GELU(), nn.Linear(128, len(SEGMENTERS)))

    def lower(self, ids: Tensor) -> Tensor:
        states: Tensor = self.source.norm(self.source.pieces(ids) + self.source.positions[: ids.shape[1]])
        for layer in list(self.source.layers)[:FROZEN]:
            states = layer(states, NOTHING_BLOCKED)
        return states

    def upper(self, states: Tensor, blocked: Tensor) -> tuple[Tensor, Tensor]:
        """`blocked` is added to the attention scores."""
        for layer in list(self.source.layers)[FROZEN:]:
            states = layer(states, blocked)
        before = torch.cat([states[:, :1], states[:, :-1]], 1)
        return states, self.boundary(torch.cat([before, states], 2))

    def forward(self, ids: Tensor) -> tuple[Tensor, Tensor]:
        """ids: [1, pieces]. Gives states [1, pieces, width], and logits [1, pieces, segmenters] that a unit starts."""
        return self.upper(self.lower(ids), NOTHING_BLOCKED)


class Head(nn.Module):
    """Scores arcs and relations from a BiLSTM over the units."""

    def __init__(self, relations: int) -> None:
        super().__init__()
        self.drop = nn.Dropout(0.25)
        self.unit = nn.Linear(3 * WIDTH, 256)
        self.edges = nn.Embedding(4, 256)
        self.context = nn.LSTM(256, 128, bidirectional=True)
        self.root = nn.Parameter(torch.zeros(1, 512))
        self.as_head = nn.Linear(512, 4 * HIDDEN)
        self.as_dependent = nn.Linear(512, 4 * HIDDEN)
        self.layout = nn.Embedding((2 * len(DISTANCES) + 1) * 4, 2 * HIDDEN)
        self.arc = nn.Linear(HIDDEN, 1)
        self.relation = nn.Linear(HIDDEN, relations)
        for table in (self.edges, self.layout):
            nn.init.normal_(table.weight, std=0.3)

    def forward(self, units: Tensor, edges: Tensor, pairs: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """units: [n, 3 * width]; edges: [n]; pairs: [p, 3] of head, dependent and layout.

        Gives arc scores [p], relation logits [p, relations] and the layer under those, [p, hidden].
        """
        own = functional.gelu(self.unit(self.drop(units))) + self.edges(edges)
        around = self.context(self.drop(own)[:, None])[0][:, 0]
        nodes = self.drop(torch.cat([self.root, torch.cat([own, around], 1)]))
        head, head_factor = self.as_head(nodes)[pairs[:, 0]].chunk(2, 1)
        dependent, dependent_factor = self.as_dependent(nodes)[pairs[:, 1]].chunk(2, 1)
        pair = functional.gelu(head + dependent + head_factor * dependent_factor + self.layout(pairs[:, 2]))
        for_arc, for_relation = pair.chunk(2, 1)
        return self.arc(for_arc)[:, 0], self.relation(for_relation), for_relation


def layout_of(head: int, dependent: int, sentences: list[int]) -> int:
    """Direction and distance in units, by distance in sentences. core/parse/discourse/encoder.ts does the same."""
    if head == 0:
        return min(sentences[dependent - 1], 3)
    distance = sum(abs(head - dependent) >= step for step in DISTANCES) + len(DISTANCES) * (head > dependent)
    return 4 * distance + min(abs(sentences[head - 1] - sentences[dependent - 1]), 3)
