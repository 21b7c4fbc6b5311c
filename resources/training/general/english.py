"""`discourse-english`: a MiniLM, fine-tuned on GUM and SciDTB."""

import random
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from shared.export import to_onnx, write_tokenizer
from shared.pieces import Vocabulary, padded
from shared.quantise import write_quantised

from .corpora import Document, as_written, gum, scidtb
from .examples import Example, example_of
from .export import export
from .fit import WINDOW, Batch, Reader, batches_of, fit, report, windows_of
from .network import EnglishEncoder

ENCODER = "cross-encoder/ms-marco-MiniLM-L12-v2"
HIDDEN_PIECES = 0.04


def case_of(word: str) -> int:
    """As in electron/inference/discourse/network.ts."""
    return 0 if not word[:1].isupper() else 2 if word[1:2].isupper() else 1


def with_repeats(batches: list[Batch], chance: random.Random) -> list[Batch]:
    """Each batch, then two recent ones again. The head needs more steps than the encoder, and they cost far less."""
    return [
        each
        for at, batch in enumerate(batches)
        for each in (batch, *chance.choices(batches[max(0, at - 90) : at + 1], k=2))
    ]


def train(corpora: Path, out: Path, epochs: int, checkpoint: Path) -> None:
    vocabulary = Vocabulary(ENCODER)
    encoder = EnglishEncoder(ENCODER)
    texts = [*([each, as_written(each)] for each in gum(corpora, "train")), *scidtb(corpora, "train")]
    documents = [each for versions in texts for each in versions]
    relations = {
        corpus: sorted({name for each in documents if each.corpus == corpus for name in each.relations} - {"null"})
        for corpus in ("gum", "scidtb")
    }
    functions = sorted({name for each in documents for name in each.functions})

    def pieces_of(chunk: str) -> list[int]:
        word = chunk.removeprefix("▁")
        return [piece + encoder.size * case_of(word) for piece in vocabulary.word(word)]

    def example(document: Document) -> Example:
        return example_of(document, pieces_of, relations[document.corpus], functions if document.functions else [])

    def framed(window: Tensor) -> list[int]:
        return [vocabulary.opening, *window.tolist(), vocabulary.closing]

    def encode(batch: Batch) -> list[list[Tensor]]:
        most = random.randint(96, WINDOW) if encoder.training and len(batch) == 1 else WINDOW
        windows = [[framed(window) for window in windows_of(each, most)] for each in batch]
        ids = padded([window for own in windows for window in own])
        # A kernel is compiled for each new shape.
        ids = functional.pad(ids, (0, -ids.shape[1] % 8))
        blocked = -1e4 * (ids == 0)[:, None, None]
        if encoder.training:
            ids = ids.masked_fill(torch.rand(ids.shape) < HIDDEN_PIECES, vocabulary.unknown)
        rows = iter(encoder(ids, blocked).unbind())
        return [[next(rows)[: len(window)] for window in own] for own in windows]

    examples = [[example(each) for each in versions] for versions in texts]
    unseen = [*gum(corpora, "dev")[::2], *(each for [each] in scidtb(corpora, "dev/gold")[::2])]
    checks = [example(Document(each.corpus, each.units, each.heads, each.relations)) for each in unseen]
    reader = Reader(relations, len(functions))
    layers = list(encoder.source.layers)
    groups: list[tuple[list[Tensor], float]] = [
        ([*reader.parameters(), *encoder.cases.parameters()], 1.5e-3),
        *(
            (list(layer.parameters()), 2.8e-4 * 0.9**below)
            for below, layer in enumerate(reversed(layers))
            if layer.mix.weight.requires_grad
        ),
    ]
    latest: dict[int, list[list[Tensor]]] = {}

    def loss_of(batch: Batch) -> Tensor:
        """A batch that comes again teaches only the layers above the encoder, from the states that it had."""
        if id(batch) in latest:
            return reader.loss(batch, [[window.float() for window in own] for own in latest[id(batch)]])
        encoded = encode(batch)
        latest[id(batch)] = [[window.detach().half() for window in own] for own in encoded]
        return reader.loss(batch, encoded)

    def after_epoch() -> None:
        latest.clear()
        report(reader, encode, checks)

    chance = random.Random(1)
    first, *later = [batches_of(examples, chance) for _ in range(epochs)]
    fit(
        nn.ModuleList([encoder, reader]),
        groups,
        [first, *(with_repeats(batches, chance) for batches in later)],
        loss_of,
        after_epoch,
        checkpoint,
    )

    out.mkdir(parents=True, exist_ok=True)
    sample = [torch.tensor([framed(windows_of(versions[0], WINDOW)[0])]) for versions in examples[::24]]
    graph = to_onnx(encoder, {"ids": sample[0]}, ["states"])
    write_quantised(graph, [{"ids": ids.numpy()} for ids in sample], out, "encoder")
    pieces = write_tokenizer(vocabulary, out)
    export(reader, relations, {"gum": "gum", "scidtb": "scidtb"}, pieces_of, out, pieces=pieces, cases=encoder.size)
