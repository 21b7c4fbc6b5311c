/** A tree that rules gave, as scores for the decoders: by itself, or added to a network's. */
import { binarise, type BinaryBranch, type BinaryNode } from '../../hca/binary.ts';
import { isAdverbial, markerRoles } from '../../hca/relations.ts';
import { boundariesOf, type ClauseTree, clauseOfTokens, clausesOf } from '../../hca/tree.ts';
import type { Span } from '../../text/span.ts';
import { parsedRelations } from './labels.ts';
import type { LabelScores, Query, SpanScores } from './queries.ts';
import { markerTags, type TokenScores } from './segment.ts';

/** What is added to the logit of each kind of decision that agrees with the tree. */
export interface Trust {
  readonly boundary: number;
  /** For the absence of a boundary. */
  readonly noBoundary: number;
  readonly marker: number;
  readonly join: number;
  readonly attachment: number;
  readonly label: number;
}

const nuclearities = ['nucleus-satellite', 'satellite-nucleus', 'nucleus-nucleus'];
const noLabel: LabelScores = { nuclearity: [0, 0, 0], relation: parsedRelations.map(() => 0) };
const noScores: SpanScores = { join: 0, split: 0, reduce: 0, topDown: noLabel, bottomUp: noLabel };

interface Placed {
  readonly branch: BinaryBranch;
  readonly left: Span;
  readonly right: Span;
  readonly depth: number;
  /** Where its last clause begins. */
  readonly last: number;
}

export class Verdict {
  readonly #tree: ClauseTree;
  readonly #trust: Trust;
  readonly #owners: readonly number[];
  /** By the first token of its right side. */
  readonly #branches = new Map<number, Placed>();

  constructor(tree: ClauseTree, trust: Trust) {
    this.#tree = tree;
    this.#trust = trust;
    this.#owners = clauseOfTokens(tree);
    const clauses = clausesOf(tree);
    let last = 0;
    const place = (node: BinaryNode, depth: number): Span => {
      if ('clause' in node) {
        const { ranges } = clauses[node.clause];
        last = ranges[0][0];
        return [last, ranges.at(-1)![1]];
      }
      const [left, right] = [place(node.left, depth + 1), place(node.right, depth + 1)];
      this.#branches.set(right[0], { branch: node, left, right, depth, last });
      return [left[0], Math.max(left[1], right[1])];
    };
    for (const root of binarise(tree)) place(root, 0);
  }

  tokenScores(base?: TokenScores): TokenScores {
    const count = this.#owners.length;
    const boundary = base?.boundary.slice() ?? new Float32Array(2 * count);
    const marker = base?.marker.slice() ?? new Float32Array(markerTags * count);
    const starts = new Set(boundariesOf(this.#tree));
    const tags = new Uint8Array(count);
    for (const { range, role } of this.#tree.markers) {
      const first = 1 + 2 * markerRoles.indexOf(role);
      tags.fill(first + 1, ...range)[range[0]] = first;
    }
    for (let at = 0; at < count; at++) {
      if (starts.has(at)) boundary[2 * at + 1] += this.#trust.boundary;
      else boundary[2 * at] += this.#trust.noBoundary;
      marker[markerTags * at + tags[at]] += this.#trust.marker;
    }
    return { boundary, marker };
  }

  /** The spans need not be made of the tree's own clauses: a branch that meets them at one end counts for half. */
  spanScores({ left, right, other }: Query, base: SpanScores = noScores): SpanScores {
    const { join, attachment, label } = this.#trust;
    const joined = base.join + (this.#owners[left[0]] === this.#owners[right[0]] ? join : -join);
    const found = this.#branches.get(right[0]);
    if (!found) return { ...base, join: joined };
    const ends = Number(found.left[0] === left[0]) + Number(found.right[1] === right[1]);
    const { relation, nuclearity } = found.branch;
    const agrees = (name: string): boolean => name === relation || (relation === 'Adverbial' && isAdverbial(name));
    const leaning = (scores: LabelScores): LabelScores => ({
      ...scores,
      nuclearity: nuclearities.map((name, at) => scores.nuclearity[at] + (name === nuclearity ? label : 0)),
      relation: parsedRelations.map((name, at) => scores.relation[at] + (agrees(name) ? label : 0)),
    });
    return {
      join: joined,
      // Around a discontinuous clause two branches can have the same ends; the upper one comes first.
      split: base.split + attachment * (ends / 2 - found.depth / 1000),
      reduce: base.reduce + (ends === 2 && (!other || other[0] > found.last) ? attachment : -attachment),
      topDown: leaning(base.topDown),
      bottomUp: leaning(base.bottomUp),
    };
  }
}
