"""Text to the encoder's pieces. core/parse/discourse/pieces.ts does the same."""

import json
import unicodedata
from collections.abc import Iterable
from pathlib import Path

import regex
from tokenizers import Tokenizer
from tokenizers.models import Unigram
from tokenizers.normalizers import Strip

CHUNK = regex.compile(r"\p{Han}+|[[\p{L}\p{N}\p{M}]--\p{Han}]+|[^\s\p{Cf}]", regex.V1)
OPENS_WORD = regex.compile(r"[[\p{L}\p{N}(\[]--\p{Han}]", regex.V1)
JOINS_NEXT = regex.compile(r"[\-'’/(\[\p{Han}]")
START, PADDING, END, UNKNOWN = range(4)


def chunks(text: str) -> list[tuple[int, str]]:
    """Offsets and spellings of runs of Han, runs of other letters, and single marks.

    Spaces are put back by rule, so text gives the same pieces whether or not it was tokenised.
    """
    found, before = [], " "
    for match in CHUNK.finditer(text):
        chunk = unicodedata.normalize("NFKC", match[0]).replace("’", "'")
        spaced = OPENS_WORD.match(chunk) and not JOINS_NEXT.match(before[-1])
        found.append((match.start(), "▁" + chunk if spaced else chunk))
        before = chunk
    return found


def cut_vocabulary(full: Path, english: Iterable[str], common: int) -> tuple[list[int], Tokenizer]:
    """The rows to keep and their tokeniser: all Han pieces, those that `english` uses, the commonest Latin ones."""
    vocabulary = [(piece, score) for piece, score in json.loads(full.read_text(encoding="utf-8"))["model"]["vocab"]]
    whole = Unigram(vocabulary, UNKNOWN)
    words = {chunk for text in english for _, chunk in chunks(text)}
    kept = {START, PADDING, END, UNKNOWN} | {token.id for word in words for token in whole.tokenize(word)}
    latin = [row for row, (piece, _) in enumerate(vocabulary) if regex.fullmatch(r"▁?[A-Za-z0-9]+", piece)]
    kept |= set(latin[:common])
    basic = regex.compile(r"\p{Han}+|▁?[\p{Latin}\p{Greek}\p{P}\p{N}\p{Sm}\p{Sc}!-~]|▁")
    rows = sorted(kept | {row for row, (piece, _) in enumerate(vocabulary) if basic.fullmatch(piece)})
    tokeniser = Tokenizer(Unigram([vocabulary[row] for row in rows], UNKNOWN))
    tokeniser.normalizer = Strip()
    return rows, tokeniser


def encode(tokeniser: Tokenizer, units: list[str]) -> tuple[list[int], list[int], list[bool]]:
    """Piece ids, the first piece of each unit, and whether each piece opens a chunk."""
    ids, firsts, opens = [START], [], [False]
    pending, at = [], 0
    for unit in units:
        pending.append(at)
        at += len(unit) + 1
    for offset, chunk in chunks(" ".join(units)):
        while pending and pending[0] <= offset:
            pending.pop(0)
            firsts.append(len(ids))
        pieces = [token.id for token in tokeniser.model.tokenize(chunk)]
        ids += pieces
        opens += [True] + [False] * (len(pieces) - 1)
    return [*ids, END], firsts + [len(ids)] * len(pending), [*opens, False]
