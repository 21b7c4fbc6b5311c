"""The training loop: batches of like length, AdamW, a learning rate that rises and falls."""

import logging
import random
import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, TypeVar

import torch
from torch import Tensor, nn

T = TypeVar("T")
log = logging.getLogger("training")


def seed_everything(seed: int) -> None:
    random.seed(seed)
    torch.manual_seed(seed)


def packed(ordered: Iterable[T], length: Callable[[T], int], pieces: int) -> list[list[T]]:
    """Examples that come in about the order of their length, cut into batches of `pieces`, padding included."""
    batches: list[list[T]] = []
    for example in ordered:
        if not batches or (len(batches[-1]) + 1) * length(example) > pieces:
            batches.append([])
        batches[-1].append(example)
    return batches


def batches_of(examples: Sequence[T], length: Callable[[T], int], pieces: int) -> list[list[T]]:
    """Shuffled batches of about `pieces` word pieces."""
    batches = packed(sorted(examples, key=lambda example: length(example) + 2 * random.random()), length, pieces)
    random.shuffle(batches)
    return batches


def save_whole(state: dict[str, Any], checkpoint: Path) -> None:
    partial = checkpoint.with_suffix(".partial")
    torch.save(state, partial)
    partial.replace(checkpoint)


class Descent:
    """AdamW over groups of weights, each with its learning rate. `share` gives the share of that rate at a step."""

    def __init__(
        self, groups: Sequence[tuple[list[Tensor], float]], weight_decay: float, share: Callable[[int], float]
    ) -> None:
        self.weights = [weights for group, _ in groups for weights in group]
        rated = [{"params": group, "lr": rate} for group, rate in groups]
        self.optimiser = torch.optim.AdamW(rated, betas=(0.9, 0.98), weight_decay=weight_decay, fused=True)
        self.schedule = torch.optim.lr_scheduler.LambdaLR(self.optimiser, share)

    def run(
        self, batches: Sequence[T], loss_of: Callable[[T], Tensor], after_report: Callable[[], None] = lambda: None
    ) -> None:
        """One step a batch, with a report after every hundred and after the last."""
        began = time.process_time()
        losses = []
        for step, batch in enumerate(batches, 1):
            loss = loss_of(batch)
            torch.autograd.backward(loss)
            nn.utils.clip_grad_norm_(self.weights, 2.0)
            self.optimiser.step()
            self.optimiser.zero_grad()
            self.schedule.step()
            losses.append(loss.item())
            if step % 100 == 0 or step == len(batches):
                mean = sum(losses) / len(losses)
                spent = time.process_time() - began
                log.info("step %d of %d: loss %.3f, %.0f s of CPU", step, len(batches), mean, spent)
                losses.clear()
                after_report()


def fit(
    network: nn.Module,
    batches: Sequence[T],
    loss_of: Callable[[T], Tensor],
    encoder_rate: float,
    head_rate: float,
    checkpoint: Path,
) -> None:
    """Parameters under `network.encoder` learn at `encoder_rate`. Weights are saved as it goes."""
    steps = len(batches)
    if steps == 0:
        return
    trained = [(name, weights) for name, weights in network.named_parameters() if weights.requires_grad]
    encoder = [weights for name, weights in trained if name.startswith("encoder.")]
    heads = [weights for name, weights in trained if not name.startswith("encoder.")]
    descent = Descent(
        [(encoder, encoder_rate), (heads, head_rate)],
        weight_decay=0.01,
        share=lambda step: min((step + 1) / (0.05 * steps + 1), 1.0, (steps - step) / (0.7 * steps)),
    )
    network.train()
    descent.run(batches, loss_of, lambda: save_whole(network.state_dict(), checkpoint))
    network.eval()
