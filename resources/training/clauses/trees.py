"""From a clause tree of an .hca file to the decisions that build it. core/parse/ makes them in the same terms."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from .syntax import IGNORED

COORDINATIONS = ["And", "Or", "But", "MulSnt"]
NOMINALS = ["Subjective", "Objective", "Predicative", "Appositive"]
ADVERBIALS = ["Time", "Place", "Condition", "Concession", "Reason", "Result", "Purpose", "Manner", "Comparison"]
RELATIONS = [*COORDINATIONS, *NOMINALS, "Relative", *ADVERBIALS]
ANY_ADVERBIAL = len(RELATIONS)
"""The number of a bare Adverbial, for which any of the nine is right."""
ADNOMINALS = ["Relative", "Appositive"]
NUCLEARITIES = ["NS", "SN", "NN"]
ROLES = ["coordinator", "subordinator", "antecedent"]

Extent = tuple[int, int]
"""The first and the last word of a span."""
NOTHING: Extent = (-1, -1)
Query = tuple[Extent, Extent, Extent]
"""A left span, a right span and, for the bottom-up parser, the next clause."""


@dataclass(frozen=True)
class Split:
    """Joins the clauses [start, middle) and [middle, end)."""

    start: int
    middle: int
    end: int
    nuclearity: int
    relation: int


@dataclass(frozen=True)
class Choice:
    """Of several queries, the one at `answer` is right."""

    queries: list[Query]
    answer: int


@dataclass(frozen=True)
class Step:
    query: Query
    split: Split | None
    """None to shift."""


def binarise(nodes: list[dict[str, Any]]) -> list[Split] | None:
    """As RST-Parseval does in core/score. None if the tree is partial or has crossing attachments."""
    splits: list[Split] = []
    crossed = False

    def join(left: Extent, right: Extent, nuclearity: str, relation: str) -> Extent:
        nonlocal crossed
        crossed |= left[1] != right[0]
        known = [*RELATIONS, "Adverbial"]
        label = known.index(relation) if relation in known else IGNORED
        splits.append(Split(*left, right[1], NUCLEARITIES.index(nuclearity), label))
        return left[0], right[1]

    def build(at: int) -> Extent:
        links = [(child, node["link"]) for child, node in enumerate(nodes) if "link" in node]
        below = sorted((build(child), link["relation"]) for child, link in links if link["parent"] == at)
        members = [span for span, relation in below if relation == "member"]
        whole = members.pop() if members else (at, at + 1)
        for member in reversed(members):
            whole = join(member, whole, "NN", nodes[at]["coordination"])
        subordinates = [(span, relation) for span, relation in below if relation != "member"]
        for span, relation in subordinates:
            if span > whole:
                whole = join(whole, span, "NS", relation)
        for span, relation in reversed(subordinates):
            if span < whole:
                whole = join(span, whole, "SN", relation)
        return whole

    roots = [at for at, node in enumerate(nodes) if "link" not in node]
    build(roots[0])
    return None if crossed or len(roots) > 1 else splits


class Tree:
    def __init__(self, record: dict[str, Any], word_count: int) -> None:
        self.clauses: list[list[list[int]]] = [node["ranges"] for node in record["nodes"] if "ranges" in node]
        self.pieces = sorted((start, end - 1, at) for at, ranges in enumerate(self.clauses) for start, end in ranges)
        modifiers = [node for node in record["nodes"] if node.get("link", {}).get("relation") in ADNOMINALS]
        self.adnominal: list[list[int]] = [span for node in modifiers for span in node.get("ranges", [])]
        self.splits = binarise(record["nodes"]) or []
        starts = {start for start, _, _ in self.pieces}
        self.boundaries = [IGNORED, *(int(at in starts) for at in range(1, word_count))]
        # 0 is outside a marker; then each role has a tag for a first word and one for a later word.
        self.markers = [0] * word_count
        for marker in record["markers"]:
            start, end = marker["range"]
            for at in range(start, end):
                self.markers[at] = 1 + 2 * ROLES.index(marker["role"]) + (at > start)

    def leave_open(self, words: set[int]) -> None:
        """Learns nothing from the absence of a boundary before these words."""
        self.boundaries = [IGNORED if at in words and not tag else tag for at, tag in enumerate(self.boundaries)]

    def leave_unmarked(self) -> None:
        """Learns nothing from this sentence's markers."""
        self.markers = [IGNORED] * len(self.markers)

    def distrust_parser(self) -> None:
        """
        Unlearns two habits of the paper's parser. It runs a relative clause on into the rest of its matrix, and its
        markers are any connective anywhere, with no antecedents.
        """
        self.leave_open({at for start, end in self.adnominal for at in range(start, end)})
        self.leave_unmarked()

    def extent(self, start: int, end: int) -> Extent:
        if start >= len(self.clauses):
            return NOTHING
        return self.clauses[start][0][0], max(ranges[-1][1] for ranges in self.clauses[start:end]) - 1

    def joins(self) -> Iterator[Choice]:
        """Which earlier piece each piece resumes; an answer past the last query means none."""
        for at, (first, last, clause) in enumerate(self.pieces[2:], 2):
            earlier = self.pieces[: at - 1]
            same = [place for place, piece in enumerate(earlier) if piece[2] == clause]
            between = (self.pieces[at - 1][0], self.pieces[at - 1][1])
            queries = [((piece[0], piece[1]), (first, last), between) for piece in earlier]
            yield Choice(queries, same[-1] if same else len(earlier))

    def top_down(self) -> Iterator[tuple[Choice, Split]]:
        for split in self.splits:
            middles = range(split.start + 1, split.end)
            queries = [(self.extent(split.start, at), self.extent(at, split.end), NOTHING) for at in middles]
            yield Choice(queries, middles.index(split.middle)), split

    def bottom_up(self) -> Iterator[Step]:
        """Every state with two spans on the stack."""
        reductions = {(split.start, split.middle, split.end): split for split in self.splits}
        cuts = [0]
        for end in range(1, len(self.splits) + 2):
            cuts.append(end)
            while len(cuts) > 2:
                start, middle = cuts[-3:-1]
                split = reductions.get((start, middle, end))
                yield Step((self.extent(start, middle), self.extent(middle, end), self.extent(end, end + 1)), split)
                if not split:
                    break
                del cuts[-2]
