"""The training loop: batches of like length, AdamW, a learning rate that rises and falls."""

import logging
import random
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

import torch
from torch import Tensor, nn

T = TypeVar("T")
log = logging.getLogger("training")


def seed_everything(seed: int) -> None:
    random.seed(seed)
    torch.manual_seed(seed)


def batches_of(examples: Sequence[T], length: Callable[[T], int], pieces: int) -> list[list[T]]:
    """Shuffled batches of about `pieces` word pieces, padding included."""
    batches: list[list[T]] = [[]]
    for example in sorted(examples, key=lambda example: length(example) + 2 * random.random()):
        if batches[-1] and (len(batches[-1]) + 1) * length(example) > pieces:
            batches.append([])
        batches[-1].append(example)
    random.shuffle(batches)
    return [batch for batch in batches if batch]


def fit(
    network: nn.Module,
    batches: Sequence[T],
    loss_of: Callable[[T], Tensor],
    encoder_rate: float,
    head_rate: float,
    checkpoint: Path,
) -> None:
    """One step a batch. Parameters under `network.encoder` learn at `encoder_rate`. Weights are saved as it goes."""
    trained = [(name, weights) for name, weights in network.named_parameters() if weights.requires_grad]
    groups = [
        {"params": [weights for name, weights in trained if name.startswith("encoder.")], "lr": encoder_rate},
        {"params": [weights for name, weights in trained if not name.startswith("encoder.")], "lr": head_rate},
    ]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.01, fused=True)
    steps = len(batches)
    if steps == 0:
        return
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / (0.05 * steps + 1), 1.0, (steps - step) / (0.7 * steps))
    )
    network.train()
    began, losses = time.process_time(), []
    for step, batch in enumerate(batches, 1):
        loss = loss_of(batch)
        torch.autograd.backward(loss)
        nn.utils.clip_grad_norm_([weights for _, weights in trained], 2.0)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
        losses.append(loss.item())
        if step % 100 == 0 or step == steps:
            spent = time.process_time() - began
            log.info("step %d of %d: loss %.3f, %.0f s of CPU", step, steps, sum(losses) / len(losses), spent)
            losses.clear()
            torch.save(network.state_dict(), checkpoint.with_suffix(".partial"))
            checkpoint.with_suffix(".partial").replace(checkpoint)
    network.eval()
