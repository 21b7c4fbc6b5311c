/**
 * The search behind Smatch (Cai and Knight 2013): a one-to-one mapping of nodes that matches the most
 * triples. It climbs by moves and swaps as the reference does, but keeps a table `support[i, j]` of the
 * triples that node i would match at j given all other nodes, so that judging a step takes four look-ups.
 */
import { seededRandom } from './random.ts';

/** A graph with its labels as numbers. */
export interface Numbered {
  readonly concepts: readonly number[];
  /** For each node, its triples that involve no other node, the concept among them. */
  readonly attributes: readonly (readonly number[])[];
  /** For each node, its relations. A role's number is odd at the target, so each is listed at both ends. */
  readonly relations: readonly (readonly { readonly role: number; readonly other: number }[])[];
}

const restarts = 4;
/** Restarts on a graph larger than this would take many seconds. */
const mostRestarted = 500;
const signatureDepth = 4;

/** For each depth, a hash of each node's surroundings to that depth. */
function signaturesOf({ concepts, attributes, relations }: Numbered): (readonly number[])[] {
  const mix = (a: number, b: number): number => {
    const product = Math.imul(a ^ Math.imul(b + 1, 0x85ebca6b), 0x9e3779b1);
    return product ^ (product >>> 15);
  };
  const levels = [concepts, attributes.map((own) => own.reduce((sum, key) => (sum + mix(key, 0)) | 0, 0))];
  while (levels.length <= signatureDepth) {
    const last = levels.at(-1)!;
    levels.push(
      relations.map((own, at) =>
        own.reduce((sum, { role, other }) => (sum + mix(last[other], role)) | 0, mix(last[at], -2)),
      ),
    );
  }
  return levels;
}

/** No mapping matches more triples than the graphs have labels in common. */
function boundOf(a: Numbered, b: Numbered): number {
  const surplus = new Map<number, number>();
  let shared = 0;
  const tally = (key: number, sign: number): void => {
    const old = surplus.get(key) ?? 0;
    if (old * sign < 0) shared++;
    surplus.set(key, old + sign);
  };
  [a, b].forEach(({ attributes, relations }, side) => {
    for (const own of attributes) for (const key of own) tally(key, side ? -1 : 1);
    for (const own of relations) for (const { role } of own) if (role % 2 === 0) tally(-1 - role, side ? -1 : 1);
  });
  return shared;
}

/** Whether the graphs are equal node by node. So a graph matches itself fully, however symmetric it is. */
function isSame(a: Numbered, b: Numbered): boolean {
  const equal = <T>(own: readonly T[], theirs: readonly T[], same: (x: T, y: T) => boolean): boolean =>
    own.length === theirs.length && own.every((value, at) => same(value, theirs[at]));
  return (
    equal(a.attributes, b.attributes, (own, theirs) => equal(own, theirs, Object.is)) &&
    equal(a.relations, b.relations, (own, theirs) =>
      equal(own, theirs, (x, y) => x.role === y.role && x.other === y.other),
    )
  );
}

class Climber {
  readonly mapping: number[];
  score = 0;
  readonly #holder: number[];
  readonly #support: Int16Array;
  readonly #a: Numbered;
  readonly #b: Numbered;

  constructor(a: Numbered, b: Numbered) {
    this.#a = a;
    this.#b = b;
    const width = b.concepts.length;
    this.mapping = a.concepts.map(() => -1);
    this.#holder = b.concepts.map(() => -1);
    this.#support = new Int16Array(a.concepts.length * width);
    const having = new Map<number, number[]>();
    b.attributes.forEach((own, j) => own.forEach((key) => having.get(key)?.push(j) ?? having.set(key, [j])));
    a.attributes.forEach((own, i) =>
      own.forEach((key) => having.get(key)?.forEach((j) => this.#support[i * width + j]++)),
    );
  }

  #count(i: number, j: number, sign: number): void {
    const support = this.#support;
    const width = this.#holder.length;
    this.score += sign * support[i * width + j];
    for (const own of this.#a.relations[i]) {
      for (const theirs of this.#b.relations[j]) {
        if (own.role === theirs.role) support[own.other * width + theirs.other] += sign;
      }
    }
  }

  /** Maps i to a free j, or to nothing. */
  put(i: number, j: number): void {
    const old = this.mapping[i];
    if (old >= 0) this.#count(i, old, -1);
    if (old >= 0) this.#holder[old] = -1;
    this.mapping[i] = j;
    if (j >= 0) this.#count(i, j, 1);
    if (j >= 0) this.#holder[j] = i;
  }

  putIfFree(i: number, j: number): void {
    if (this.#holder[j] < 0) this.put(i, j);
  }

  /** Maps i to the free node of the same signature with the most support; among equals, the first from `start`. */
  seed(i: number, own: readonly number[], theirs: readonly number[], start = 0): void {
    const width = theirs.length;
    let best = -1;
    for (let step = 0; step < width; step++) {
      const j = (start + step) % width;
      if (theirs[j] !== own[i] || this.#holder[j] >= 0) continue;
      if (best < 0 || this.#support[i * width + j] > this.#support[i * width + best]) best = j;
    }
    this.put(i, best);
  }

  /** What a swap's four look-ups miss: the relations between i and k are counted twice before it and not after. */
  #between(i: number, k: number, old: number, j: number): number {
    let missed = 0;
    for (const own of this.#a.relations[i]) {
      if (own.other !== k) continue;
      for (const { role, other } of this.#b.relations[old]) if (other === j && role >> 1 === own.role >> 1) missed++;
    }
    return missed;
  }

  /** The triples that a node matches where it is. */
  #worth(i: number): number {
    return i < 0 || this.mapping[i] < 0 ? 0 : this.#support[i * this.#holder.length + this.mapping[i]];
  }

  /** Maps i to j and k to l, unmapping what stood there, if that matches more. */
  #tryPair(i: number, j: number, k: number, l: number): boolean {
    const width = this.#holder.length;
    const most = 1 + this.#support[i * width + j] + this.#support[k * width + l];
    const least = Math.max(this.#worth(i), this.#worth(k), this.#worth(this.#holder[j]), this.#worth(this.#holder[l]));
    if (most <= least) return false;
    const moved = [i, k, this.#holder[j], this.#holder[l]].filter((node) => node >= 0);
    const old = moved.map((node) => this.mapping[node]);
    const before = this.score;
    for (const node of moved) this.put(node, -1);
    this.put(i, j);
    this.put(k, l);
    if (this.score > before) return true;
    for (const node of moved) this.put(node, -1);
    moved.forEach((node, at) => this.put(node, old[at]));
    return false;
  }

  /** Matches relations of which neither end is in place, where moving one end alone would gain nothing. */
  moveRelations(): boolean {
    const ends = new Map<number, [j: number, l: number][]>();
    this.#b.relations.forEach((own, j) => {
      for (const { role, other } of own)
        if (role % 2 === 0) (ends.get(role) ?? ends.set(role, []).get(role)!).push([j, other]);
    });
    let improved = false;
    this.#a.relations.forEach((own, i) => {
      for (const { role, other: k } of own) {
        for (const pair of ends.get(role) ?? []) {
          if (this.mapping[i] !== pair[0] && this.mapping[k] !== pair[1] && this.#tryPair(i, pair[0], k, pair[1]))
            improved = true;
        }
      }
    });
    return improved;
  }

  climb(): void {
    const [support, holder, width] = [this.#support, this.#holder, this.#holder.length];
    for (let improved = true; improved;) {
      improved = false;
      for (let i = 0; i < this.mapping.length; i++) {
        const old = this.mapping[i];
        const now = old < 0 ? 0 : support[i * width + old];
        let best = -1;
        let bestGain = 0;
        for (let j = 0; j < width; j++) {
          const k = holder[j];
          if (k === i) continue;
          let gain = support[i * width + j] - now;
          if (k >= 0)
            gain += (old < 0 ? 0 : support[k * width + old] + this.#between(i, k, old, j)) - support[k * width + j];
          if (gain > bestGain) [best, bestGain] = [j, gain];
        }
        if (best < 0) continue;
        const k = holder[best];
        if (k >= 0) this.put(k, -1);
        this.put(i, best);
        if (k >= 0) this.put(k, old);
        improved = true;
      }
    }
  }
}

/** The best mapping found from the nodes of `a` to those of `b` (-1 for none), and how many triples it matches. */
export function searchMapping(a: Numbered, b: Numbered): { mapping: readonly number[]; matched: number } {
  if (isSame(a, b)) {
    const matched = a.concepts.reduce((sum, _, i) => sum + a.attributes[i].length + a.relations[i].length / 2, 0);
    return { mapping: [...a.concepts.keys()], matched };
  }
  const bound = boundOf(a, b);
  const climber = new Climber(a, b);
  const nodes = [...a.concepts.keys()];
  const random = seededRandom(nodes.length);
  let best = { mapping: climber.mapping, matched: -1 };
  const attempt = (start: () => void): void => {
    if (best.matched === bound) return;
    for (const i of nodes) climber.put(i, -1);
    start();
    do climber.climb();
    while (climber.score < bound && climber.moveRelations());
    if (climber.score > best.matched) best = { mapping: climber.mapping.slice(), matched: climber.score };
  };
  if (a.concepts.every((concept, i) => concept === b.concepts[i]))
    attempt(() => nodes.forEach((i) => climber.put(i, i)));
  attempt(() => {
    const [own, theirs] = [signaturesOf(a), signaturesOf(b)];
    for (let depth = signatureDepth; depth >= 0; depth--) {
      for (const i of nodes) if (climber.mapping[i] < 0) climber.seed(i, own[depth], theirs[depth]);
    }
  });
  for (let round = 0; round < restarts && Math.max(nodes.length, b.concepts.length) <= mostRestarted; round++) {
    attempt(() => {
      const shuffled = nodes.map((i) => [random(), i]).sort(([x], [y]) => x - y);
      const anywhere = (): number => Math.floor(random() * b.concepts.length);
      // The best mapping of unlike graphs may pair other concepts, so every other start ignores them.
      for (const [, i] of shuffled) {
        if (round % 2 === 0) climber.seed(i, a.concepts, b.concepts, anywhere());
        else climber.putIfFree(i, anywhere());
      }
    });
  }
  return best;
}
