"""UD tags, lemmas, heads and labels: what is learnt from a parse, and the part of the network that gives them."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from os.path import commonprefix
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from shared.pieces import padded

IGNORED = -100
REACH = 64
"""The exported graph scores the heads up to this many words away."""
ARC_WIDTH = 192
ROLE_WIDTH = 256


@dataclass(frozen=True)
class Syntax:
    tags: list[str]
    """UPOS, XPOS and FEATS, between tabs."""
    lemmas: list[str]
    heads: list[int]
    """The root is its own head."""
    labels: list[str]
    unsettled: set[int]
    """The edges of adnominal and adverbial clauses. Rules split only the finite ones, annotators some others too."""


def lemma_rule(form: str, lemma: str) -> str:
    """Whether the case is kept, the ending to cut and the one to add, between tabs. core/parse/syntax applies it."""
    stem = len(commonprefix([form.lower(), lemma.lower()]))  # noqa: RUF071 (these are words, not paths)
    return "\t".join(["lower" if lemma == lemma.lower() else "keep", form.lower()[stem:], lemma[stem:]])


def read_syntax(conllu: str, word_count: int) -> Syntax | None:
    rows = [row for row in (line.split("\t") for line in conllu.splitlines()) if row[0].isdigit()]
    if len(rows) != word_count or not all(row[6].isdigit() for row in rows):
        return None
    heads = [int(row[6]) - 1 if row[6] != "0" else at for at, row in enumerate(rows)]
    return Syntax(
        ["\t".join(row[3:6]) for row in rows],
        [lemma_rule(row[1], row[2]) for row in rows],
        heads,
        [row[7] for row in rows],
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


@dataclass(frozen=True)
class Inventory:
    """The classes of each output, in order. It is the model's syntax.json."""

    tags: list[str]
    lemmas: list[str]
    labels: list[str]

    @staticmethod
    def of(parses: Sequence[Syntax]) -> "Inventory":
        def common(names: Iterable[str], least: int) -> list[str]:
            return sorted(name for name, count in Counter(names).items() if count >= least)

        return Inventory(
            common((tag for parse in parses for tag in parse.tags), 6),
            common((rule for parse in parses for rule in parse.lemmas), 4),
            common((label for parse in parses for label in parse.labels), 4),
        )

    @staticmethod
    def load(folder: Path) -> "Inventory":
        return Inventory(**json.loads((folder / "syntax.json").read_text(encoding="utf-8")))

    def save(self, folder: Path) -> None:
        (folder / "syntax.json").write_text(json.dumps(asdict(self), ensure_ascii=False) + "\n", encoding="utf-8")

    @cached_property
    def numbers(self) -> dict[str, dict[str, int]]:
        return {kind: {name: at for at, name in enumerate(names)} for kind, names in asdict(self).items()}

    def answers(self, kind: str, parses: Sequence[Syntax]) -> Tensor:
        numbers = self.numbers[kind]
        return padded([[numbers.get(name, IGNORED) for name in getattr(parse, kind)] for parse in parses], IGNORED)


class Parse(NamedTuple):
    """Logits, but for `roles`: what each word is to its likely head, which the clause decisions read."""

    tags: Tensor
    lemmas: Tensor
    labels: Tensor
    heads: Tensor
    roles: Tensor


class SyntaxHeads(nn.Module):
    """Biaffine arcs (Dozat and Manning 2017). A label is read from a word and its heads' mean, by their chances."""

    def __init__(self, width: int, inventory: Inventory) -> None:
        super().__init__()
        self.inventory = inventory
        self.tag = nn.Linear(width, max(1, len(inventory.tags)))
        self.lemma = nn.Linear(width, max(1, len(inventory.lemmas)))
        self.dependent = nn.Sequential(nn.Linear(width, ARC_WIDTH), nn.GELU(), nn.Linear(ARC_WIDTH, ARC_WIDTH))
        self.head = nn.Sequential(nn.Linear(width, ARC_WIDTH), nn.GELU())
        self.root = nn.Linear(width, 1)
        self.distance = nn.Embedding(33, 1)
        nn.init.zeros_(self.distance.weight)
        self.own = nn.Linear(width, ROLE_WIDTH)
        self.governing = nn.Linear(width, ROLE_WIDTH, bias=False)
        self.label = nn.Linear(ROLE_WIDTH, max(1, len(inventory.labels)))

    def forward(self, states: Tensor, starts: Tensor) -> Parse:
        """states [B, W, width]; `heads` is [B, dependent, head]."""
        places = torch.arange(states.shape[1])
        offsets = places[None] - places[:, None]
        heads = self.dependent(states) @ self.head(states).transpose(1, 2) / ARC_WIDTH**0.5
        heads = heads + 5 * self.distance(offsets.clamp(-16, 16) + 16)[..., 0]
        heads = heads + self.root(states) * (offsets == 0).float() - 1e4 * (starts[:, None] == 0).float()
        roles = functional.gelu(self.own(states) + heads.detach().softmax(2) @ self.governing(states))
        return Parse(self.tag(states), self.lemma(states), self.label(roles), heads, roles)

    def loss(self, parse: Parse, rows: list[int], right: Sequence[Syntax]) -> Tensor:
        """Summed over the words of these rows."""
        heads = padded([own.heads for own in right], IGNORED)
        loss = summed_loss(parse.heads[rows, : heads.shape[1]], heads)
        for kind, weight in (("tags", 0.5), ("lemmas", 0.3), ("labels", 1.0)):
            scores = getattr(parse, kind)[rows, : heads.shape[1]]
            loss = loss + weight * summed_loss(scores, self.inventory.answers(kind, right))
        return loss


def banded(heads: Tensor) -> Tensor:
    """[B, W, W] logits to log chances by the head's offset, [B, W, 2 * REACH + 1], the same in any window."""
    places = torch.arange(heads.shape[1])
    wanted = places[:, None] + torch.arange(2 * REACH + 1)[None]
    wide = functional.pad(heads.log_softmax(2), (REACH, REACH), value=-1e4)
    return wide.gather(2, wanted[None].expand(heads.shape[0], -1, -1))


def summed_loss(scores: Tensor, answers: Tensor) -> Tensor:
    return functional.cross_entropy(scores.flatten(0, -2), answers.flatten(), ignore_index=IGNORED, reduction="sum")
