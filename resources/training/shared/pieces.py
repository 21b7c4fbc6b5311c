"""Words to word pieces, one word at a time. electron/inference/pieces.ts must give the same ids."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor
from transformers import AutoTokenizer

MOST_PIECES = 8
"""A longer word (an address, a formula) keeps its first pieces only."""


@dataclass(frozen=True)
class Pieces:
    ids: list[int]
    """With the opening and the closing piece."""
    starts: list[int]
    """Where in `ids` each word begins."""


class Vocabulary:
    def __init__(self, encoder_name: str) -> None:
        loaded = AutoTokenizer.from_pretrained(encoder_name)
        # Offline and without the vocabulary's file, transformers makes a tokenizer that knows no word.
        if len(loaded) <= len(loaded.all_special_ids):
            raise SystemExit(f"the vocabulary of {encoder_name} is missing, and could not be downloaded")
        self.tokenizer = loaded.backend_tokenizer
        self.tokenizer.no_padding()
        self.tokenizer.no_truncation()
        self.opening: int = loaded.cls_token_id
        self.closing: int = loaded.sep_token_id
        self.unknown: int = loaded.unk_token_id
        self._known: dict[str, list[int]] = {}

    def word(self, word: str) -> list[int]:
        """At least one piece. The space marks a word's start for byte-pair vocabularies."""
        if word not in self._known:
            ids = self.tokenizer.encode(" " + word, add_special_tokens=False).ids
            self._known[word] = ids[:MOST_PIECES] or [self.unknown]
        return self._known[word]

    def pieces(self, words: Sequence[str]) -> Pieces:
        ids, starts = [self.opening], []
        for word in words:
            starts.append(len(ids))
            ids += self.word(word)
        return Pieces([*ids, self.closing], starts)


def padded(rows: Sequence[Sequence[int]], filler: int = 0) -> Tensor:
    width = max(map(len, rows))
    return torch.tensor([[*row, *[filler] * (width - len(row))] for row in rows])


def encoder_inputs(batch: Sequence[Pieces]) -> tuple[Tensor, Tensor, Tensor]:
    """ids [B, P], mask [B, P] and starts [B, W]."""
    ids = padded([pieces.ids for pieces in batch])
    mask = padded([[1] * len(pieces.ids) for pieces in batch])
    return ids, mask, padded([pieces.starts for pieces in batch])
