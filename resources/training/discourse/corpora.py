"""The training documents. What the manual scores on is never read here."""

import json
import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

CDTB_HELD_OUT = 300


@dataclass(frozen=True)
class Annotation:
    """Units count from 1; head 0 is the root, and -1 is none."""

    units: list[str]
    heads: list[int]
    relations: list[str]


@dataclass(frozen=True)
class Document:
    """`segmenter` and `head` name the outputs that learn from it."""

    annotations: list[Annotation]
    segmenter: str | None
    head: str | None


def read_dep(path: Path) -> Annotation:
    units = json.loads(path.read_text(encoding="utf-8-sig"), strict=False)["root"][1:]
    return Annotation(
        [re.sub(r"<S>|\ufeff", "", unit["text"]).strip() for unit in units],
        [unit["parent"] for unit in units],
        [unit["relation"] for unit in units],
    )


def cdtb(corpora: Path, split: str) -> list[Annotation]:
    paths = sorted((corpora / "cdtb" / split).glob("*.dep"), key=lambda path: int(re.sub(r"\D", "", path.name)))
    return [read_dep(path) for path in paths]


def scidtb(corpora: Path, split: str) -> list[list[Annotation]]:
    """Each abstract once, with all its annotations."""
    abstracts = defaultdict(list)
    for path in sorted((corpora / "scidtb" / split).glob("*.dep")):
        abstracts[re.sub(r"(_anno\d)?\..*", "", path.name)].append(read_dep(path))
    return list(abstracts.values())


def gum_passages(corpora: Path, each: int) -> list[Annotation]:
    """Some passages of about 130 words from each training document, as units without a tree."""
    splits = dict(line.split("\t") for line in (corpora / "gum" / "splits.tsv").read_text().splitlines())
    chosen = []
    for path in sorted((corpora / "gum" / "rst" / "dependencies").glob("*.rsd")):
        if splits.get(path.stem) != "train":
            continue
        passages: list[list[str]] = [[]]
        for row in filter(None, path.read_text(encoding="utf-8").split("\n")):
            passages[-1].append(row.split("\t")[1])
            words = sum(len(unit.split()) for unit in passages[-1])
            if words > 200 or (words > 110 and passages[-1][-1][-1] in ".?!"):
                passages.append([])
        chosen += [Annotation(units, [], []) for units in passages[:: max(1, len(passages) // each)][:each] if units]
    return chosen


def training_documents(corpora: Path) -> list[Document]:
    """SciCDTB teaches its segmenter only, so that its trees stay unseen for cross-validation."""
    return [
        *(Document([each], "cdtb", "cdtb") for each in cdtb(corpora, "train")[:-CDTB_HELD_OUT]),
        *(Document(each, "scidtb", "scidtb") for each in scidtb(corpora, "train")),
        *(Document([read_dep(path)], "scicdtb", None) for path in sorted((corpora / "scicdtb").glob("*.dep"))),
        *(Document([each], "scidtb", None) for each in gum_passages(corpora, each=2)),
    ]
