"""`discourse-chinese`: layers for GCDT on `discourse-encoder`, which stays as it is.

That encoder reads English too, and GUM has GCDT's relations, so some of GUM is learnt beside it.
"""

import functools
import random
from dataclasses import replace
from pathlib import Path

import torch
from tokenizers import Tokenizer
from torch import Tensor

from discourse.pieces import END, START
from shared.runtime import open_session

from .corpora import Document, as_written, gcdt, gum
from .examples import Example, example_of
from .export import export
from .fit import WINDOW, Batch, Reader, batches_of, fit, report, windows_of

ENCODER = Path(__file__).parents[2] / "models" / "discourse-encoder"
#: The genres that both corpora have, and how many of those documents of GUM an epoch sees.
GENRES = ("academic", "bio", "interview", "news", "whow")
ENGLISH_DOCUMENTS = 20


def train(corpora: Path, out: Path, epochs: int, checkpoint: Path) -> None:
    tokeniser = Tokenizer.from_file(str(ENCODER / "tokenizer.json"))
    encoder = open_session(ENCODER / "encoder.cpu.onnx")
    chinese, english = gcdt(corpora, "train"), gum(corpora, "train", GENRES)
    labels = sorted({name for each in [*chinese, *english] for name in each.relations})

    def pieces_of(chunk: str) -> list[int]:
        return [token.id for token in tokeniser.model.tokenize(chunk)]

    def example(document: Document) -> Example:
        return example_of(replace(document, functions=[]), pieces_of, labels, [])

    @functools.cache
    def states_of(ids: tuple[int, ...]) -> Tensor:
        [states] = encoder.run(["states"], {"ids": torch.tensor([[START, *ids, END]]).numpy()})
        return torch.from_numpy(states[0]).half()

    def encode(batch: Batch) -> list[list[Tensor]]:
        return [[states_of(tuple(ids.tolist())).float() for ids in windows_of(each, WINDOW)] for each in batch]

    # GCDT does not mark its paragraphs, so the head learns what they mean from GUM.
    own = [[example(each), example(as_written(each))] for each in chinese]
    borrowed = [[example(each)] for each in english]
    checks = [example(as_written(each)) for each in gcdt(corpora, "dev")]
    relations = {"gcdt": labels, "gum": labels}
    reader = Reader(relations, 0)
    # One last layer for both, so that rare relations are learnt from either.
    reader.head.arc["gum"] = reader.head.arc["gcdt"]
    reader.head.relation["gum"] = reader.head.relation["gcdt"]
    chance = random.Random(1)
    fit(
        reader,
        [(list(reader.parameters()), 2e-3)],
        [batches_of([*own, *chance.sample(borrowed, ENGLISH_DOCUMENTS)], chance) for _ in range(epochs)],
        lambda batch: reader.loss(batch, encode(batch)),
        lambda: report(reader, encode, checks),
        checkpoint,
    )
    export(reader, relations, {"gum": "gcdt"}, pieces_of, out, encoder=f"../{ENCODER.name}", cutsRuns=True)
