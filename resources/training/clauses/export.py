"""The trained network as a model folder, checked against PyTorch."""

import json
import random
import zlib
from collections.abc import Sequence
from pathlib import Path

import onnx
import torch
from torch import Tensor

from shared.export import to_onnx, write_manifest, write_tokenizer
from shared.fit import batches_of
from shared.pieces import Vocabulary
from shared.quantise import write_quantised
from shared.runtime import open_session

from .corpus import Sentence
from .decisions import decisions_of, inputs_of
from .network import SPAN_WIDTH, Network, Scores
from .syntax import IGNORED
from .trees import RELATIONS

INPUTS = ["ids", "mask", "starts", "letters"]
WINDOW = 100
"""Word pieces read at once. Few training sentences are longer, and longer windows are tagged worse."""
TRUST = {"boundary": 1, "noBoundary": 1, "marker": 1, "join": 2, "attachment": 2, "label": 2}
"""What the app adds to the logit of a decision that the silver rules, run on the network's own parse, agree with."""
ODD_WORDS = "Tokenising naïve CAFÉS , don’t n't U.S. 3,500.25 e-mail [SEP] 分句 😀 \u200b İstanbul a/b/c/d/e/f/g"


def _feeds(batch: Sequence[Sentence]) -> dict[str, Tensor]:
    return dict(zip(INPUTS, inputs_of(batch), strict=True))


def _batches(sentences: Sequence[Sentence]) -> list[list[Sentence]]:
    return batches_of(sentences, lambda sentence: len(sentence.pieces.ids), 400)


def export(network: Network, vocabulary: Vocabulary, sample: Sequence[Sentence], folder: Path, title: str) -> None:
    """`sample` sets the ranges of the quantised values."""
    folder.mkdir(parents=True, exist_ok=True)
    batches = _batches(random.sample(sample, min(len(sample), 300)))
    tagger = to_onnx(network, _feeds(max(batches, key=len)), network.OUTPUTS)
    feeds = [{name: value.numpy() for name, value in _feeds(batch).items()} for batch in batches]
    write_quantised(tagger, feeds, folder, "tagger")
    queries = {"edges": torch.zeros(5, 3 * SPAN_WIDTH), "queries": torch.zeros(4, 3, 2, dtype=torch.long)}
    onnx.save(to_onnx(network.spans, queries, Scores._fields), folder / "spans.onnx")
    parses = bool(network.syntax.inventory.labels)
    if parses:
        network.syntax.inventory.save(folder)
    write_manifest(
        folder,
        kind="clause-spans",
        task="clauses",
        language="en",
        title=title,
        pieces=write_tokenizer(vocabulary, folder),
        window=WINDOW,
        relations=RELATIONS,
        strategy="top-down",
        **({"syntax": True, "rules": TRUST} if parses else {}),
        checksum=f"{zlib.crc32((folder / 'tagger.weights').read_bytes()):08x}",
    )
    # The app's tests hold its tokeniser to these ids.
    ids = [[word, vocabulary.word(word)] for word in ODD_WORDS.split(" ")]
    (folder / "pieces.json").write_text(json.dumps(ids) + "\n", encoding="utf-8")


@torch.no_grad()
def agreement(network: Network, sentences: Sequence[Sentence], folder: Path) -> dict[str, tuple[int, int]]:
    """For each kind of decision, how many the exported CPU graph makes as PyTorch does, and how many there are."""
    tagger, spans = open_session(folder / "tagger.cpu.onnx"), open_session(folder / "spans.onnx")

    def score_spans(edges: Tensor, queries: Tensor) -> Scores:
        return Scores(*map(torch.from_numpy, spans.run(None, {"edges": edges.numpy(), "queries": queries.numpy()})))

    counts: dict[str, tuple[int, int]] = {}
    for batch in _batches([sentence for sentence in sentences if len(sentence.pieces.ids) <= WINDOW]):
        feeds = _feeds(batch)
        tagged = [torch.from_numpy(out) for out in tagger.run(None, {k: value.numpy() for k, value in feeds.items()})]
        eager = decisions_of(batch, network(**feeds), network.spans)
        for ours, theirs in zip(decisions_of(batch, tagged, score_spans), eager, strict=True):
            same = (ours.scores.argmax(-1) == theirs.scores.argmax(-1))[ours.answers != IGNORED]
            agreed, total = counts.get(ours.kind, (0, 0))
            counts[ours.kind] = agreed + int(same.sum()), total + len(same)
    return counts
