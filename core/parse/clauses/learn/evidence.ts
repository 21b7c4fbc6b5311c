/**
 * What a correction may depend on. The base model's own tree comes first: a convention such as "relative clauses are
 * not split off" is one feature of it ("a Relative opens here"), and so is learnt from a handful of trees. Words and
 * the encoder's vectors are believed less readily.
 */
import { type BinaryNode, binarise } from '../../../hca/binary.ts';
import { type ClauseTree, clauseOfTokens, clausesOf, relationOf, pathToRoot } from '../../../hca/tree.ts';
import { pause } from '../../../hca/word-classes.ts';
import type { Span } from '../../../text/span.ts';
import { both, Features, hash } from '../../discourse/linear.ts';
import type { Query } from '../queries.ts';
import type { Reading } from '../reader.ts';
import { type Evidence, lengthOf } from './residual.ts';

/** Raised whenever a change here would make stored weights mean something else. */
export const evidenceVersion = 1;

/** The prior's standard deviation, in logits, for each sort of evidence. */
export const belief = { draft: 1.5, word: 0.25, wordAlone: 0.6, vector: 1, clip: 6 };

const none = hash('');

/** What a tree says at each token. */
class Outline {
  /** The relation of the token's clause. */
  readonly within: number[];
  /** The role of its marker. */
  readonly role: number[];
  /** Where the clause changes: the relations of the outermost subtrees that open and that have just closed. */
  readonly opens: number[] = [];
  readonly closes: number[] = [];
  /** The relation of the next subtree to open. */
  readonly next: number[] = [];
  /** By the first token of its right half, each branch of the binary tree. */
  readonly branches = new Map<number, { readonly label: number; readonly depth: number }>();

  constructor(tree: ClauseTree) {
    const clauses = clausesOf(tree);
    const owners = clauseOfTokens(tree);
    const relations = tree.nodes.map((_, node) => hash(relationOf(tree, node) ?? 'root'));
    this.within = owners.map((clause) => relations[clause]);
    this.role = owners.map(() => none);
    for (const { range, role } of tree.markers) this.role.fill(hash(role), ...range);
    for (const [start] of clauses.flatMap(({ ranges }) => ranges).filter(([first]) => first > 0)) {
      const [before, after] = [start - 1, start].map((token) => pathToRoot(tree, owners[token]));
      const outermost = (path: number[], other: number[]): number => {
        const node = path.findLast((step) => !other.includes(step));
        return node === undefined ? none : relations[node];
      };
      this.opens[start] = outermost(after, before);
      this.closes[start] = outermost(before, after);
    }
    for (let at = owners.length - 1; at >= 0; at--) this.next[at] = this.opens[at + 1] ?? this.next[at + 1] ?? none;
    const visit = (node: BinaryNode, depth: number): number => {
      if ('clause' in node) return clauses[node.clause].ranges[0][0];
      this.branches.set(visit(node.right, depth + 1), { label: hash(node.relation + node.nuclearity), depth });
      return visit(node.left, depth + 1);
    };
    for (const root of binarise(tree)) visit(root, 0);
  }

  /** Whether no branch between `from` and `to` is above the one at `cut`; 2 if there is none there. */
  isTopmost(from: number, cut: number, to: number): number {
    const own = this.branches.get(cut);
    if (!own) return 2;
    for (const [at, { depth }] of this.branches) if (at > from && at < to && depth < own.depth) return 0;
    return 1;
  }
}

const bucket = (count: number): number => Math.floor(Math.log2(Math.max(0, count) + 1));

/** Each key under a slot of its own, counted from `first`. */
function addEach(features: Features, first: number, keys: readonly number[], value: number): Features {
  keys.forEach((key, at) => features.add(first + at, [key], value));
  return features;
}

export class SentenceEvidence {
  readonly #words: readonly number[];
  readonly #endings: readonly number[];
  /** For each token, where its run of words between pauses begins, and where that ends. */
  readonly #runs: Span[] = [];
  readonly #draft: Outline;
  readonly #verdict: Outline | undefined;
  readonly #vectors: Float32Array | undefined;
  readonly #width: number;
  readonly #wordBelief: number;

  /** `draft` is the tree that the base model gives. */
  constructor(words: readonly string[], { vectors, verdict }: Reading, draft: ClauseTree) {
    this.#words = words.map((word) => hash(word.toLowerCase()));
    this.#endings = words.map((word) => hash(word.slice(/^\p{sc=Han}/u.test(word) ? -1 : -2)));
    words.forEach((word, at) => {
      if (!pause.test(word) && at < words.length - 1) return;
      const run: Span = [this.#runs.length, at + 1];
      while (this.#runs.length <= at) this.#runs.push(run);
    });
    this.#draft = new Outline(draft);
    // A model with no vectors is its rules, so their verdict is the draft.
    this.#verdict = vectors && verdict && new Outline(verdict);
    this.#vectors = vectors;
    this.#width = (vectors?.length ?? 0) / words.length / 3;
    this.#wordBelief = vectors ? belief.word : belief.wordAlone;
  }

  #word(at: number): number {
    return this.#words[at] ?? none;
  }

  #with(features: Features, vector: Float32Array | undefined): Evidence {
    return vector ? { features, vector, scale: belief.vector / (lengthOf(vector) || 1) } : { features };
  }

  #atToken(at: number, drafted: readonly number[], more: readonly number[]): Evidence {
    const [before, own, after] = [this.#word(at - 1), this.#word(at), this.#word(at + 1)];
    const words = [own, before, after, both(before, own), both(own, after), both(drafted[0], own), this.#endings[at]];
    const features = addEach(new Features(), 0, drafted, belief.draft);
    addEach(features, 10, [...words, ...more], this.#wordBelief);
    return this.#with(features, this.#vectors?.subarray(3 * at * this.#width, (3 * at + 2) * this.#width));
  }

  /** That the token is in another clause than the one before. */
  boundary(at: number): Evidence {
    const { opens, closes } = this.#draft;
    const cut = opens[at] === undefined ? 0 : both(opens[at], closes[at]);
    // A subtree that opens or closes is named alone; where nothing does, only the pair is.
    const sides = cut ? [opens[at], closes[at]].map((side) => (side === none ? cut : side)) : [];
    const [run, last] = [this.#runs[at], this.#runs[at - 1]];
    const more = [this.#word(at - 2), both(cut, this.#word(at - 1)), this.#verdict?.opens[at] ?? none];
    if (run !== last) {
      const ends = [last[0], last[1] - 2, run[1] - 2].map((place) => this.#word(place));
      more.push(...ends, both(+!cut, bucket(last[1] - last[0])), both(+!cut, bucket(run[1] - run[0])), +!last[0]);
    }
    return this.#atToken(at, [cut, ...sides], more);
  }

  marker(at: number): Evidence {
    const { role, within, next, opens } = this.#draft;
    const drafted = role[at] === none ? [none] : [both(role[at], within[at]), both(role[at], next[at])];
    const more = [both(this.#word(at), +(at === 0 || opens[at] !== undefined)), this.#verdict?.role[at] ?? none];
    return this.#atToken(at, drafted, more);
  }

  /** The two spans as the base's scorer sees them: the mean of the two ends, plus the mean of the words after the first. */
  #spanVector({ left, right }: Query): Float32Array | undefined {
    const [vectors, width] = [this.#vectors, this.#width];
    if (!vectors) return undefined;
    const joined = new Float32Array(2 * width);
    [left, right].forEach(([start, end], side) => {
      const [first, last] = [3 * width * start, 3 * width * (end - 1)];
      for (let at = 0; at < width; at++) {
        const mean = (vectors[last + 2 * width + at] - vectors[first + 2 * width + at]) / Math.max(1, end - 1 - start);
        joined[side * width + at] = (vectors[first + at] + vectors[last + width + at]) / 2 + mean;
      }
    });
    return joined;
  }

  /** The words that the draft marks in a span, before any other clause opens. */
  #connectives([start, end]: Span): number[] {
    const { role, opens } = this.#draft;
    const found: number[] = [];
    for (let at = start; at < end && (at === start || opens[at] === undefined); at++) {
      if (role[at] !== none && role[at] !== hash('antecedent')) found.push(this.#words[at]);
    }
    return found;
  }

  #ofPair(query: Query, drafted: readonly number[], value: number): Evidence {
    const { left, right } = query;
    const [opening, next] = [this.#word(left[0]), this.#word(right[0])];
    const words = [
      ...[opening, next].flatMap((word) => [word, both(drafted[0], word)]),
      both(next, this.#word(right[0] + 1)),
      ...[1, 2].map((back) => this.#word(right[0] - back)),
      this.#word(right[1] - 2),
      this.#endings[right[0]],
      +(left[1] > right[0]),
      this.#verdict?.branches.get(right[0])?.label ?? none,
    ];
    const features = addEach(addEach(new Features(), 0, drafted, value), 10, words, this.#wordBelief);
    features.add(30, this.#connectives(left), this.#wordBelief).add(31, this.#connectives(right), this.#wordBelief);
    return this.#with(features, this.#spanVector(query));
  }

  /** That the right piece resumes the left one's clause. */
  join(query: Query): Evidence {
    const { opens, closes } = this.#draft;
    const sides = both(opens[query.left[1]] ?? 0, closes[query.right[0]] ?? 0);
    return this.#ofPair(query, [both(sides, opens[query.right[0]] ?? 0)], belief.draft / 2);
  }

  /** That the two spans are the halves of a branch. */
  attachment(query: Query): Evidence {
    const { left, right, other } = query;
    const label = this.#draft.branches.get(right[0])?.label ?? none;
    const topmost = this.#draft.isTopmost(left[0], right[0], Math.max(left[1], (other ?? right)[1]));
    return this.#ofPair(query, [both(label, topmost), both(label, this.#draft.within[left[0]])], belief.draft / 2);
  }

  /** `proposed` is the label that the base gives these spans. */
  label(query: Query, proposed: string): Evidence {
    return this.#ofPair(query, [hash(proposed)], 1.5 * belief.draft);
  }
}
