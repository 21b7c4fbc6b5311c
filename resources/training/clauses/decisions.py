"""Scores every decision that the trees of a batch call for, given the right decisions before it."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import torch
from torch import Tensor

from shared.pieces import encoder_inputs, padded

from .corpus import Sentence
from .network import LETTERS, Network, Scores, letters_of, running_edges
from .syntax import IGNORED, Parse, summed_loss
from .trees import ADVERBIALS, ANY_ADVERBIAL, Query, Split

WEIGHTS = {"boundary": 3.0, "marker": 2.0, "join": 2.0}
SYNTAX_WEIGHT = 0.5
HIDDEN_SHARE = 0.08
FIRST_RARE_PIECE = 2500
"""A vocabulary lists its marks and its commonest words first."""


class Decisions(NamedTuple):
    kind: str
    scores: Tensor
    answers: Tensor


def inputs_of(batch: Sequence[Sentence]) -> tuple[Tensor, Tensor, Tensor, Tensor]:
    ids, mask, starts = encoder_inputs([sentence.pieces for sentence in batch])
    letters = padded([[code for word in sentence.words for code in letters_of(word)] for sentence in batch])
    return ids, mask, starts, letters.reshape(len(batch), -1, 2 * LETTERS)


def decisions_of(
    batch: Sequence[Sentence], tagged: Sequence[Tensor], score_spans: Callable[[Tensor, Tensor], Scores]
) -> Iterator[Decisions]:
    boundary, marker, edges = tagged[:3]
    trees = [sentence.tree for sentence in batch if sentence.tree]
    yield Decisions("boundary", boundary, padded([tree.boundaries for tree in trees], IGNORED))
    yield Decisions("marker", marker, padded([tree.markers for tree in trees], IGNORED))

    queries: list[list[list[int]]] = []

    def ask(row: int, asked: Sequence[Query]) -> list[int]:
        offset = row * edges.shape[1]
        queries.extend([[word + offset if word >= 0 else -1 for word in span] for span in query] for query in asked)
        return list(range(len(queries) - len(asked), len(queries)))

    # A row lists the queries to choose from. -1 stands for a score of nought, and -2 for padding.
    choices: dict[str, list[tuple[list[int], int]]] = {"join": [], "split": [], "reduce": []}
    labels: dict[str, list[tuple[int, Split]]] = {"split": [], "reduce": []}
    for row, (sentence, tree) in enumerate(zip(batch, trees, strict=True)):
        for choice in () if sentence.parsed else tree.joins():
            choices["join"].append(([*ask(row, choice.queries), -1], choice.answer))
        for choice, split in tree.top_down():
            asked = ask(row, choice.queries)
            labels["split"].append((asked[choice.answer], split))
            if len(asked) > 1:
                choices["split"].append((asked, choice.answer))
        for step in tree.bottom_up():
            [query] = ask(row, [step.query])
            if step.split:
                labels["reduce"].append((query, step.split))
            if step.query[2][0] >= 0:
                choices["reduce"].append(([-1, query], int(step.split is not None)))
    if not queries:
        return
    scores = score_spans(running_edges(edges), torch.tensor(queries))._asdict()
    for kind, rows in choices.items():
        if rows:
            column = torch.cat([scores[kind][:, 0], torch.tensor([-1e4, 0.0])])
            yield Decisions(kind, column[padded([row for row, _ in rows], -2)], torch.tensor([at for _, at in rows]))
    for parser, labelled in labels.items():
        for label in ("nuclearity", "relation") if labelled else ():
            answers = torch.tensor([getattr(split, label) for _, split in labelled])
            rows_of_label = scores[f"{parser}_{label}"][[query for query, _ in labelled]]
            bare = answers == ANY_ADVERBIAL
            yield Decisions(label, rows_of_label, answers.masked_fill(bare, IGNORED))
            if bare.any():
                kinds = rows_of_label[bare].tensor_split([-len(ADVERBIALS)], dim=1)
                pooled = torch.stack([kind.logsumexp(1) for kind in kinds], 1)
                yield Decisions("adverbial", pooled, torch.ones(len(pooled), dtype=torch.long))


def _read(network: Network, batch: Sequence[Sentence]) -> tuple[Tensor, Parse]:
    """Hides a few words' pieces, so that the network learns to manage with words that it has not met."""
    ids, mask, starts, letters = inputs_of(batch)
    hidden = (torch.rand(ids.shape) < HIDDEN_SHARE) & (ids >= FIRST_RARE_PIECE)
    return network.read(ids.masked_fill(hidden, network.unknown), mask, starts, letters)


def _parse_loss(network: Network, batch: Sequence[Sentence], parse: Parse) -> Tensor:
    parsed = [(row, sentence.syntax) for row, sentence in enumerate(batch) if sentence.syntax]
    if not parsed:
        return torch.zeros(())
    return network.syntax.loss(parse, [row for row, _ in parsed], [syntax for _, syntax in parsed])


def syntax_loss(network: Network, batch: Sequence[Sentence]) -> Tensor:
    return _parse_loss(network, batch, _read(network, batch)[1])


def clause_loss(network: Network, batch: Sequence[Sentence]) -> Tensor:
    states, parse = _read(network, batch)
    loss = SYNTAX_WEIGHT * _parse_loss(network, batch, parse)
    for kind, scores, answers in decisions_of(batch, network.tagger(states, parse), network.spans):
        loss = loss + WEIGHTS.get(kind, 1.0) * summed_loss(scores, answers)
    return loss
