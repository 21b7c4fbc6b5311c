"""Training in three stages: syntax, then silver trees, then gold ones."""

import math
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from torch import Tensor

from shared.fit import batches_of

from .corpus import MOST_PIECES, Sentence
from .decisions import SYNTAX_WEIGHT, clause_loss, syntax_loss
from .network import Network

Batch = list[Sentence]


class Stage(NamedTuple):
    batches: list[Batch]
    loss_of: Callable[[Batch], Tensor]
    encoder_rate: float
    head_rate: float


@dataclass(frozen=True)
class Data:
    silver: list[Sentence]
    gold: list[Sentence]
    held_out: list[Sentence]
    written: list[Sentence]


def divide(silver: Sequence[Sentence], gold: Sequence[Sentence], written: Sequence[Sentence], share: float) -> Data:
    """Holds out a share of the gold, and every copy of it. The paper's files mix in parser output, which is silver."""
    true_gold = [sentence for sentence in gold if sentence.tree and not sentence.parsed]
    held_out = [sentence for sentence in true_gold if sentence.lot < share]
    barred = {sentence.fingerprint for sentence in held_out}

    def usable(sentences: Sequence[Sentence]) -> list[Sentence]:
        return [s for s in sentences if s.words and len(s.pieces.ids) <= MOST_PIECES and s.fingerprint not in barred]

    automatic = usable([*silver, *(s for s in gold if s.parsed)])
    for sentence in automatic:
        if sentence.tree and sentence.syntax:
            sentence.tree.leave_open(sentence.syntax.unsettled)
        if sentence.tree and sentence.parsed:
            sentence.tree.distrust_parser()
    trained = usable(true_gold)
    for sentence in trained:
        # A fifth of the paper's complex sentences have no marker at all, whatever connectives they hold.
        if sentence.tree and sentence.complex and not any(sentence.tree.markers):
            sentence.tree.leave_unmarked()
    return Data(automatic, trained, held_out, usable(written))


def _batches(sentences: Sequence[Sentence], pieces: int) -> list[Batch]:
    return batches_of(sentences, lambda sentence: len(sentence.pieces.ids), pieces)


def _mostly_complex(sentences: Sequence[Sentence], simple_share: float) -> list[Sentence]:
    return [s for s in sentences if s.complex or (s.tree and random.random() < simple_share)]


def _passes(epochs: float, epoch: Callable[[], list[Batch]]) -> list[Batch]:
    batches = [batch for _ in range(math.ceil(epochs)) for batch in epoch()]
    return batches[: round(len(batches) * epochs / math.ceil(epochs))]


def syntax_stage(network: Network, data: Data, epochs: float) -> Stage:
    parsed = [s for s in data.silver if s.syntax and len(s.pieces.ids) <= 128]

    def epoch() -> list[Batch]:
        return _batches([s for s in parsed if len(s.words) >= 6 or random.random() < 0.3], 640)

    return Stage(_passes(epochs, epoch), lambda batch: syntax_loss(network, batch) / 500, 4e-4, 2e-3)


def silver_stage(network: Network, data: Data, epochs: float) -> Stage:
    """Ends on the trees of the paper's parser, which are nearer to gold than those of the rules."""
    batches = _passes(epochs, lambda: _batches([*_mostly_complex(data.silver, 0.25), *data.written], 448))
    closing = [s for s in data.silver if s.parsed or (s.complex and random.random() < 0.15)]
    batches += _passes(min(epochs, 1), lambda: _batches([*closing, *data.written], 448))
    return Stage(batches, lambda batch: clause_loss(network, batch) / 60, 2e-4, 1.5e-3)


def gold_stage(network: Network, data: Data, epochs: float) -> Stage:
    """Each epoch replays written and silver trees and some parses, which keeps rare relations and syntax in mind."""
    network.encoder.freeze(len(network.encoder.layers) // 4, dropout=0.1)
    silver = [sentence for sentence in data.silver if sentence.complex and sentence.parsed]
    parses = [replace(sentence, tree=None) for sentence in data.silver if sentence.syntax]

    def some(sentences: list[Sentence], share_of_gold: float) -> list[Sentence]:
        return random.sample(sentences, min(len(sentences), round(share_of_gold * len(data.gold))))

    def epoch() -> list[Batch]:
        trees = [*_mostly_complex(data.gold, 0.5), *some(silver, 1 / 8), *some(data.written, 1)]
        batches = _batches(trees, 320) + _batches(some(parses, 1), 320)
        return random.sample(batches, len(batches))

    def loss_of(batch: Batch) -> Tensor:
        return (clause_loss(network, batch) if batch[0].tree else SYNTAX_WEIGHT * syntax_loss(network, batch)) / 40

    return Stage(_passes(epochs, epoch), loss_of, 1e-4, 5e-4)


STAGES: dict[str, Callable[[Network, Data, float], Stage]] = {
    "syntax": syntax_stage,
    "silver": silver_stage,
    "gold": gold_stage,
}
