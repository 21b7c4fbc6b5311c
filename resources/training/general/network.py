"""What stands on an encoder: a layer that finds units, and a head that reads units, then sentences."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from shared.encoder import HALF_PRECISION
from shared.encoder import Encoder as PretrainedEncoder

WIDTH = 384
NODE = 256
HIDDEN = 128
LAYERS, FROZEN = 10, 4
#: Lower case, a capital first, and all capitals.
CASES = 3
STEPS = torch.tensor([1, 2, 3, 4, 6, 9, 14, 24])
KINDS = 5


class EnglishEncoder(nn.Module):
    """An uncased encoder that is told the case: an id is a piece plus its case times the size of the vocabulary."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.source = PretrainedEncoder(name, LAYERS, FROZEN)
        self.size: int = self.source.pieces.num_embeddings
        self.cases = nn.Embedding(CASES, WIDTH)
        nn.init.zeros_(self.cases.weight)

    def forward(self, ids: Tensor, blocked: Tensor | None = None) -> Tensor:
        """ids: [windows, pieces]. `blocked` is added to the attention scores."""
        blocked = torch.tensor(0.0) if blocked is None else blocked.bfloat16()
        cases = torch.div(ids, self.size, rounding_mode="trunc")
        pieces = self.source.pieces(ids - cases * self.size)
        states: Tensor = self.source.norm(pieces + self.source.positions[: ids.shape[1]])
        with torch.autocast("cpu", torch.bfloat16, enabled=HALF_PRECISION and not torch.onnx.is_in_onnx_export()):
            for depth, layer in enumerate(self.source.layers):
                if depth == FROZEN:
                    states = functional.dropout(states, 0.1, self.training) + self.cases(cases)
                states = layer(states, blocked)
        return states.float()


class Top(nn.Module):
    """A BiLSTM over the encoder's states, which revises them and scores boundaries."""

    def __init__(self, segmenters: int) -> None:
        super().__init__()
        self.drop = nn.Dropout(0.15)
        self.context = nn.LSTM(WIDTH, 96, bidirectional=True, batch_first=True)
        self.revise = nn.Linear(192, WIDTH)
        self.boundary = nn.Sequential(nn.Linear(2 * WIDTH, 128), nn.GELU(), nn.Linear(128, segmenters))

    def forward(self, encoded: Tensor) -> tuple[Tensor, Tensor]:
        """Gives states [windows, pieces, width], and logits [windows, pieces, segmenters] that a unit starts."""
        encoded = self.drop(functional.layer_norm(encoded, (WIDTH,)))
        states = encoded + self.revise(self.context(encoded)[0])
        before = torch.cat([states[:, :1], states[:, :-1]], 1)
        return states, self.boundary(torch.cat([before, states], 2))


def _bucket(distances: Tensor) -> Tensor:
    return (distances.abs()[:, None] >= STEPS).sum(1)


def _edges(groups: Tensor) -> Tensor:
    """From each unit's group: 2 if it opens the group, plus 1 if it closes it."""
    changes = (groups[1:] != groups[:-1]).long()
    one = torch.ones(1, dtype=torch.long)
    return 2 * torch.cat([one, changes]) + torch.cat([changes, one])


class PairLayer(nn.Module):
    """A vector for each pair of nodes. Each kind of pair weighs the two nodes in its own way."""

    def __init__(self) -> None:
        super().__init__()
        self.as_head = nn.Linear(3 * NODE, 2 * HIDDEN)
        self.as_dependent = nn.Linear(3 * NODE, 2 * HIDDEN)
        self.gates = nn.Embedding(KINDS, 3 * HIDDEN)
        self.layout = nn.Embedding(3 * KINDS * (len(STEPS) + 2), HIDDEN)
        nn.init.normal_(self.gates.weight, 1, 0.3)
        nn.init.normal_(self.layout.weight, 0, 0.2)

    def forward(self, nodes: Tensor, pairs: Tensor, kinds: Tensor, layouts: list[Tensor]) -> Tensor:
        head, head_factor = self.as_head(nodes).index_select(0, pairs[:, 0]).chunk(2, 1)
        dependent, dependent_factor = self.as_dependent(nodes).index_select(0, pairs[:, 1]).chunk(2, 1)
        gates = self.gates(kinds).chunk(3, 1)
        pair = gates[0] * head + gates[1] * dependent + gates[2] * head_factor * dependent_factor
        for layout in layouts:
            pair = pair + self.layout(layout)
        return functional.gelu(pair)


class Head(nn.Module):
    """Scores arcs and relations from one BiLSTM over the units and another over the sentences.

    The corpora share all but the last layers, and it is told which corpus a document is from.
    """

    def __init__(self, relations: dict[str, int]) -> None:
        super().__init__()
        self.corpora = list(relations)
        self.drop = nn.Dropout(0.3)
        self.unit = nn.Linear(3 * WIDTH, NODE)
        self.corpus = nn.Embedding(len(relations), NODE)
        self.edges = nn.Embedding(4 * 5, NODE)
        self.units = nn.LSTM(NODE, NODE // 2, bidirectional=True)
        self.weight = nn.Linear(NODE, 1)
        self.sentences = nn.LSTM(NODE, NODE // 2, bidirectional=True)
        self.root = nn.Parameter(torch.zeros(1, 3 * NODE))
        self.for_arcs = PairLayer()
        self.for_relations = PairLayer()
        self.arc = nn.ModuleDict({name: nn.Linear(HIDDEN, 1) for name in relations})
        self.relation = nn.ModuleDict({name: nn.Linear(HIDDEN, count) for name, count in relations.items()})
        for table in (self.corpus, self.edges):
            nn.init.normal_(table.weight, std=0.3)

    def nodes(self, corpus: str, units: Tensor, sentences: Tensor, paragraphs: Tensor) -> Tensor:
        """The root, then each unit: itself, among the units around it, and its sentence among the others."""
        parted = (paragraphs[-1:] > 0).long()
        edges = self.edges(_edges(sentences) + 4 * parted * (1 + _edges(paragraphs)))
        own = functional.gelu(self.unit(self.drop(units))) + edges + self.corpus.weight[self.corpora.index(corpus)]
        around = self.units(self.drop(own)[:, None])[0][:, 0]
        weights = self.weight(around).sigmoid() + 1e-3
        weighed = torch.cat([weights * (own + around), weights], 1)
        sums = torch.zeros_like(weighed).scatter_add(0, sentences[:, None].expand_as(weighed), weighed)
        sums = sums[: sentences[-1] + 1]
        wider = self.sentences(self.drop(sums[:, :NODE] / sums[:, NODE:])[:, None])[0][:, 0]
        nodes: Tensor = self.drop(torch.cat([self.root, torch.cat([own, around, wider[sentences]], 1)]))
        return nodes

    @staticmethod
    def layouts(sentences: Tensor, paragraphs: Tensor, pairs: Tensor) -> tuple[Tensor, list[Tensor]]:
        """The kind of each pair (root, or by side and by whether it leaves the sentence), and its three distances."""
        head, dependent = (pairs[:, 0] - 1).clamp(min=0), pairs[:, 1] - 1
        apart = sentences[head] - sentences[dependent]
        kinds = (pairs[:, 0] > 0).long() * (1 + (head > dependent).long() + 2 * (apart != 0).long())
        parted = (paragraphs[-1:] > 0).long()
        far = parted * (1 + _bucket(paragraphs[head] - paragraphs[dependent]))
        distances = [_bucket(head - dependent), _bucket(apart), far]
        return kinds, [(at * KINDS + kinds) * (len(STEPS) + 2) + each for at, each in enumerate(distances)]


class CorpusHead(nn.Module):
    """The head as the app runs it, for one corpus."""

    def __init__(self, head: Head, corpus: str) -> None:
        super().__init__()
        self.head = head
        self.corpus = corpus

    def forward(
        self, units: Tensor, sentences: Tensor, paragraphs: Tensor, pairs: Tensor, labelled: Tensor
    ) -> tuple[Tensor, Tensor, Tensor]:
        """units: [n, 3 * width]; sentences and paragraphs: [n], from 0; pairs and labelled: rows of head, dependent.

        Gives a score for each of `pairs`, and for each of `labelled` the relations' logits and the layer under those.
        """
        head = self.head
        nodes = head.nodes(self.corpus, units, sentences, paragraphs)
        arcs = head.arc[self.corpus](head.for_arcs(nodes, pairs, *head.layouts(sentences, paragraphs, pairs)))
        hidden = head.for_relations(nodes, labelled, *head.layouts(sentences, paragraphs, labelled))
        return arcs[:, 0], head.relation[self.corpus](hidden), hidden
