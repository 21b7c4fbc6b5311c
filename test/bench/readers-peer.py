"""Reads what Clauseworks wrote with the field's own readers, and prints what they found as JSON: KIND PATH."""

import csv
import importlib
import importlib.util
import json
import sys
from pathlib import Path


def rs3(folder: Path) -> list[str]:
    """Each unit's head and label, as rst2dep has them."""
    # The package loads Stanza for another of its modules, so the converter is imported by itself.
    package = importlib.util.find_spec("rst2dep")
    assert package and package.origin
    sys.path.insert(0, str(Path(package.origin).parent))
    convert = importlib.import_module("rst2dep").make_rsd
    tables = [convert(path.read_text("utf8"), as_text=True) for path in sorted(folder.iterdir())]
    return [" ".join(row.split("\t")[6:8]) for table in tables for row in table.strip().split("\n")]


def rels(path: Path) -> list[int]:
    """How many rows point at their own words in both the .conllu and the .tok, and how many there are."""
    import conllu
    import pandas

    def words_in(suffix: str) -> dict[str, list[str]]:
        documents: dict[str, list[str]] = {}
        words: list[str] = []
        for sentence in conllu.parse(path.with_suffix(suffix).read_text("utf8")):
            if "newdoc id" in sentence.metadata:
                words = documents[sentence.metadata["newdoc id"]] = []
            words.extend(token["form"] for token in sentence if isinstance(token["id"], int))
        return documents

    def spelled(words: list[str], tokens: str) -> str:
        ranges = [piece.split("-") for piece in tokens.split(",")]
        return " <*> ".join(" ".join(words[int(ends[0]) - 1 : int(ends[-1])]) for ends in ranges)

    files = [words_in(".conllu"), words_in(".tok")]
    rows = pandas.read_csv(path, sep="\t", quoting=csv.QUOTE_NONE, dtype=str, keep_default_na=False).to_dict("records")
    fits = [
        all(spelled(own[row["doc"]], row[f"unit{n}_toks"]) == row[f"unit{n}_txt"] for own in files for n in (1, 2))
        for row in rows
    ]
    return [sum(fits), len(rows)]


def table(path: Path) -> list[int]:
    """How many rows find their head's row, and how many have a head."""
    import pandas

    rows = pandas.read_csv(path, keep_default_na=False, na_values=[""], low_memory=False)
    dependents = rows[rows["head"] > 0]
    joined = dependents.merge(rows, left_on=["id", "task", "head"], right_on=["id", "task", "unit"])
    return [len(joined), len(dependents)]


def dataset(folder: Path) -> list[int]:
    """How many records are loaded as they were written, and how many were."""
    import datasets

    loaded = datasets.load_dataset(str(folder), cache_dir=f"{folder}-cache")
    pairs = [
        (json.loads(line), record)
        for name, split in loaded.items()
        for line, record in zip((folder / "dataset" / f"{name}.jsonl").read_bytes().splitlines(), split, strict=True)
    ]
    return [sum(written == record for written, record in pairs), len(pairs)]


if __name__ == "__main__":
    readers = {"rs3": rs3, "rels": rels, "csv": table, "dataset": dataset}
    print(json.dumps(readers[sys.argv[1]](Path(sys.argv[2]))))
