"""Trains the top layer and the head, on an encoder that learns with them or on its remembered states."""

import random
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from discourse.examples import IGNORED
from shared.fit import Descent, log, packed, save_whole

from .examples import Example, boundary_loss, tree_loss, tree_scores
from .network import WIDTH, CorpusHead, Head, Top

#: The most pieces that the encoder reads at once.
WINDOW = 240
BATCH_PIECES = 800

Batch = list[Example]
#: Gives the states of each window of an example, with those of the opening and the closing piece.
Encode = Callable[[Batch], list[list[Tensor]]]


def windows_of(example: Example, most: int) -> tuple[Tensor, ...]:
    return example.ids.tensor_split(-(-len(example.ids) // most))


class Reader(nn.Module):
    """Everything above the encoder. Telling each word's syntactic function is a side task, and is not shipped."""

    def __init__(self, relations: dict[str, list[str]], functions: int) -> None:
        super().__init__()
        self.top = Top(len(relations))
        self.head = Head({name: len(labels) for name, labels in relations.items()})
        self.function = nn.Linear(WIDTH, max(functions, 1))

    def read(self, encoded: list[list[Tensor]]) -> list[tuple[Tensor, Tensor]]:
        """The states and boundary logits of each example's pieces."""
        windows = [window for own in encoded for window in own]
        states, logits = self.top(pad_sequence(windows, batch_first=True))
        rows = iter(torch.cat([states, logits], 2).unbind())
        joined = [torch.cat([next(rows)[1 : len(window) - 1] for window in own]) for own in encoded]
        return [(each[:, :WIDTH], each[:, WIDTH:]) for each in joined]

    def loss(self, batch: Batch, encoded: list[list[Tensor]]) -> Tensor:
        loss = torch.zeros(())
        for example, (states, logits) in zip(batch, self.read(encoded), strict=True):
            scores = tree_scores(CorpusHead(self.head, example.corpus), example, states, random.random() < 0.5)
            loss = loss + tree_loss(example, *scores)
            loss = loss + boundary_loss(example, logits[:, self.head.corpora.index(example.corpus)])
            loss = loss + 0.1 * functional.cross_entropy(self.function(states), example.functions, reduction="sum")
        return loss / 100


def batches_of(texts: Sequence[Sequence[Example]], chance: random.Random) -> list[Batch]:
    """An epoch: one version of each text. A long document is a batch by itself."""
    drawn = sorted(
        map(chance.choice, texts), key=lambda each: (each.corpus, len(each.ids) * chance.uniform(0.96, 1.04))
    )
    batches = [
        batch
        for corpus in sorted({each.corpus for each in drawn})
        for batch in packed((each for each in drawn if each.corpus == corpus), lambda each: len(each.ids), BATCH_PIECES)
    ]
    chance.shuffle(batches)
    return batches


@torch.no_grad()
def report(reader: Reader, encode: Encode, examples: Sequence[Example]) -> None:
    """Logs rough scores, from each unit's best head among a sample, to show that training is on course."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for example in examples:
        [(states, logits)] = reader.read(encode([example]))
        arcs, relations = tree_scores(CorpusHead(reader.head, example.corpus), example, states, False)
        attached, named = arcs.argmax(1) == example.heads, relations.argmax(1) == example.relations
        found = (logits[:, reader.head.corpora.index(example.corpus)] > 0) & (example.starts != IGNORED)
        gold = example.starts == 1
        own = {"heads": attached, "both": attached & named, "hits": found & gold, "found": found, "gold": gold}
        counts[example.corpus].update({name: int(each.sum()) for name, each in own.items()}, units=len(arcs))
    for corpus, count in counts.items():
        shares = [count["heads"] / count["units"], count["both"] / count["units"]]
        shares.append(2 * count["hits"] / (count["found"] + count["gold"]))
        log.info("%s: heads %.1f, with labels %.1f, boundaries %.1f", corpus, *(100 * share for share in shares))


def fit(
    network: nn.Module,
    groups: Sequence[tuple[list[Tensor], float]],
    plan: Sequence[list[Batch]],
    loss_of: Callable[[Batch], Tensor],
    after_epoch: Callable[[], None],
    checkpoint: Path,
) -> None:
    """Saves `checkpoint` after each epoch of the plan, and goes on from it if it is there."""
    steps = sum(map(len, plan))
    descent = Descent(groups, 0.05, lambda step: min((step + 1) / (0.04 * steps), 1.0, (1 - step / steps) / 0.75))
    parts: dict[str, Any] = {"network": network, "optimiser": descent.optimiser, "schedule": descent.schedule}
    saved = torch.load(checkpoint) if checkpoint.exists() else {"epoch": 0}
    for name in parts.keys() & saved.keys():
        parts[name].load_state_dict(saved[name])
    for epoch, batches in enumerate(plan[saved["epoch"] :], saved["epoch"] + 1):
        log.info("epoch %d of %d", epoch, len(plan))
        network.train()
        descent.run(batches, loss_of)
        save_whole({"epoch": epoch} | {name: part.state_dict() for name, part in parts.items()}, checkpoint)
        network.eval()
        after_epoch()
    network.eval()
