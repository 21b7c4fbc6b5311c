"""Fine-tunes the encoder's upper layers together with every output."""

import functools
import random
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from shared.encoder import HALF_PRECISION
from shared.fit import Descent, log, packed, save_whole

from .examples import Example, boundary_loss, tree_loss, units_of
from .network import SEGMENTERS, Encoder, Head

BATCH_PIECES = 640
#: The share of the documents without a tree that an epoch sees.
UNITS_ONLY_SHARE = 0.25


@dataclass(frozen=True)
class Lesson:
    """One document: an example for each annotation, and the outputs that learn from it."""

    examples: list[Example]
    segmenter: str | None
    head: str | None


Batch = list[tuple[Lesson, Example]]


def batches_of(lessons: list[Lesson], chance: random.Random) -> list[Batch]:
    """An epoch, in batches of like length."""
    drawn = [
        (each, chance.choice(each.examples)) for each in lessons if each.head or chance.random() < UNITS_ONLY_SHARE
    ]
    drawn.sort(key=lambda pair: len(pair[1].ids) * chance.uniform(0.96, 1.04))
    batches = packed(drawn, lambda pair: len(pair[1].ids), BATCH_PIECES)
    chance.shuffle(batches)
    return batches


def fast_products() -> torch.autocast:
    return torch.autocast("cpu", torch.bfloat16, enabled=HALF_PRECISION)


def _loss(encoder: Encoder, heads: dict[str, Head], batch: Batch, lower: list[Tensor]) -> Tensor:
    below = pad_sequence(lower, batch_first=True)
    # A kernel is compiled for each new shape.
    below = functional.pad(below, (0, 0, 0, -below.shape[1] % 8))
    padding = torch.arange(below.shape[1]) >= torch.tensor([len(each) for each in lower])[:, None]
    with fast_products():
        states, boundaries = encoder.upper(functional.dropout(below, 0.1), -1e4 * padding[:, None, None].bfloat16())
    loss = torch.zeros(())
    for (lesson, example), own, logits in zip(batch, states.float(), boundaries.float(), strict=True):
        if lesson.segmenter:
            loss = loss + boundary_loss(example, logits[:, SEGMENTERS.index(lesson.segmenter)])
        if lesson.head:
            loss = loss + tree_loss(heads[lesson.head], example, units_of(example, own))
    return loss


def fit_together(
    encoder: Encoder, heads: dict[str, Head], lessons: list[Lesson], epochs: int, seed: int, checkpoint: Path
) -> None:
    """Saves `checkpoint` after each epoch, and goes on from it if it is there."""
    chance = random.Random(seed)
    plan = [batches_of(lessons, chance) for _ in range(epochs)]
    outputs = [*encoder.boundary.parameters(), *nn.ModuleList(heads.values()).parameters()]
    upper = [weights for weights in encoder.source.parameters() if weights.requires_grad]
    steps = sum(map(len, plan))
    descent = Descent(
        [(upper, 1.6e-4), (outputs, 1.2e-3)],
        weight_decay=0.02,
        share=lambda step: min((step + 1) / (0.06 * steps), 1 - step / steps),
    )
    parts: dict[str, Any] = {"encoder": encoder, **heads, "optimiser": descent.optimiser, "schedule": descent.schedule}
    saved = torch.load(checkpoint) if checkpoint.exists() else {"epoch": 0}
    for name in parts.keys() & saved.keys():
        parts[name].load_state_dict(saved[name])

    @functools.cache
    def lower(ids: tuple[int, ...]) -> Tensor:
        with fast_products():
            return encoder.lower(torch.tensor([ids]))[0].half()

    def loss_of(batch: Batch) -> Tensor:
        return _loss(encoder, heads, batch, [lower(example.ids).float() for _, example in batch]) / 40

    for epoch, batches in enumerate(plan[saved["epoch"] :], saved["epoch"] + 1):
        log.info("epoch %d of %d", epoch, epochs)
        torch.manual_seed(1000 * seed + epoch)
        descent.run(batches, loss_of)
        save_whole({"epoch": epoch} | {name: part.state_dict() for name, part in parts.items()}, checkpoint)
