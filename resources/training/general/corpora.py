"""Documents with their units, trees and layout, from GUM, GCDT and SciDTB."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from discourse import corpora as abstracts

OPENS_PARAGRAPH = re.compile(r"\|(?:para|heading|caption|item)\b")
BESIDE_CHINESE = re.compile(r"(?<![A-Za-z]) | (?![A-Za-z])")
CLITIC = re.compile(r" (?=n['’]t\b)|(?<=\bgon) (?=na\b)|(?<=\bwan) (?=na\b)|(?<=\bcan) (?=not\b)")


@dataclass(frozen=True)
class Document:
    """Units count from 1; head 0 is the root, and -1 is none. `corpus` names the outputs that learn from it."""

    corpus: str
    units: list[str]
    heads: list[int]
    relations: list[str]
    #: Whether each unit opens a paragraph. Empty where the corpus does not say.
    paragraphs: list[bool] = field(default_factory=list)
    #: The syntactic function of each space-parted token. Empty where the corpus does not say.
    functions: list[str] = field(default_factory=list)


def read_rsd(path: Path, corpus: str, syntax: Path | None = None) -> Document:
    rows = [row.split("\t") for row in path.read_text(encoding="utf-8").split("\n") if row.strip()]
    units = [row[1].strip() for row in rows]
    functions = _functions(syntax) if syntax else []
    sentences = [re.search(r"\bsid=(\d+)|$", row[5])[0] for row in rows]  # type: ignore[index]
    opens = [
        bool(OPENS_PARAGRAPH.search(row[5])) and (at == 0 or sentences[at] != sentences[at - 1])
        for at, row in enumerate(rows)
    ]
    return Document(
        corpus,
        units,
        [int(row[6]) for row in rows],
        [row[7] for row in rows],
        opens if any(opens) else [],
        functions if len(functions) == len(" ".join(units).split()) else [],
    )


def _functions(conllu: Path) -> list[str]:
    """Each word's dependency relation, and the side on which its head lies."""
    rows = [row.split("\t") for row in conllu.read_text(encoding="utf-8").split("\n")]
    return [f"{row[7]} {int(row[6]) > int(row[0])}" for row in rows if row[0].isdigit()]


def gum(corpora: Path, split: str, genres: tuple[str, ...] = ("",)) -> list[Document]:
    folder = corpora / "gum"
    splits = dict(line.split("\t") for line in (folder / "splits.tsv").read_text().splitlines())
    return [
        read_rsd(path, "gum", folder / "dep" / f"{path.stem}.conllu")
        for path in sorted((folder / "rst" / "dependencies").glob("*.rsd"))
        if splits.get(path.stem) == split and path.stem.removeprefix("GUM_").startswith(genres)
    ]


def gcdt(corpora: Path, split: str) -> list[Document]:
    return [read_rsd(path, "gcdt") for path in sorted((corpora / "gcdt" / "data" / "rsd" / split).glob("*.rsd"))]


def scidtb(corpora: Path, split: str) -> list[list[Document]]:
    """Each abstract once, with all its annotations."""
    return [
        [Document("scidtb", each.units, each.heads, each.relations) for each in annotations]
        for annotations in abstracts.scidtb(corpora, split)
    ]


def as_written(document: Document) -> Document:
    """The document as people write, with no space before “n't” or between Chinese words."""
    if document.corpus == "gcdt":
        units = [BESIDE_CHINESE.sub("", unit) for unit in document.units]
        return Document(document.corpus, units, document.heads, document.relations)
    text = "\n".join(document.units)
    joined = {len(text[: match.start()].split()) for match in CLITIC.finditer(text)}
    functions = [function for at, function in enumerate(document.functions) if at not in joined]
    units = CLITIC.sub("", text).split("\n")
    return Document(document.corpus, units, document.heads, document.relations, document.paragraphs, functions)
