"""Training sentences from .hca files, as `clauseworks convert`, `silver` and `export` write them."""

import json
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from shared.pieces import Pieces, Vocabulary

from .syntax import Syntax, read_syntax
from .trees import Tree

MOST_PIECES = 200


@dataclass(frozen=True)
class Sentence:
    line: str
    words: list[str]
    pieces: Pieces
    syntax: Syntax | None
    tree: Tree | None
    parsed: bool
    """The tree is from the paper's parser, which knows no discontinuous clause."""

    @property
    def complex(self) -> bool:
        return self.tree is not None and len(self.tree.clauses) > 1

    @property
    def fingerprint(self) -> str:
        """Equal for two copies of a sentence, whatever their tokens and word order."""
        return "".join(sorted(re.sub(r"\W", "", "".join(self.words).lower())))

    @property
    def lot(self) -> float:
        """A fixed number from 0 to 1, by which sentences are held out."""
        return zlib.crc32(self.fingerprint.encode()) / 2**32


def read_sentences(paths: list[Path], vocabulary: Vocabulary) -> Iterator[Sentence]:
    for path in paths:
        for number, line in enumerate(path.read_text(encoding="utf-8-sig").split("\n"), 1):
            if not line.strip():
                continue
            try:
                yield _sentence(line, vocabulary)
            except (ValueError, KeyError, TypeError) as error:
                advice = "write the file with `clauseworks convert --to hca`"
                raise SystemExit(f"{path}:{number}: not an .hca record ({error}); {advice}") from error


def _sentence(line: str, vocabulary: Vocabulary) -> Sentence:
    record = json.loads(line)
    # Offsets count UTF-16 units.
    text = record["text"].encode("utf-16-le")
    words = [text[2 * start : 2 * end].decode("utf-16-le") for start, end in record["tokens"]]
    parses = [analysis["source"] for analysis in record.get("analyses", []) if analysis["kind"] == "ud"]
    return Sentence(
        line,
        words,
        vocabulary.pieces(words),
        read_syntax(parses[0], len(words)) if parses else None,
        Tree(record["clauses"], len(words)) if "clauses" in record else None,
        bool(record.get("meta", {}).get("features:hca_str", "").strip()),
    )
