/**
 * What has become of the lines of a file in a later version of it. Ids count for little, since they are often line numbers.
 *
 *     before                 after
 *     We lft.                We left.          edited
 *     It rained. So what.    It rained.        split
 *                            So what.
 *     Gone.                                    deleted
 *     The end.               The end.          same
 *                            Postscript.       inserted
 *
 * Equal lines are paired as in Heckel (1978): the unique ones, then their equal neighbours. That takes linear time.
 */
import { skeleton, wording } from './skeleton.ts';

export interface Line {
  readonly id: string;
  readonly text: string;
  /** Equal for lines that have not changed, in their text or in anything else that they hold. */
  readonly print: string;
}

/** `before` and `after` are indexes. */
export type LineChange =
  | { readonly kind: 'same' | 'edited'; readonly before: readonly [number]; readonly after: readonly [number] }
  | { readonly kind: 'split'; readonly before: readonly [number]; readonly after: readonly [number, number] }
  | { readonly kind: 'joined'; readonly before: readonly [number, number]; readonly after: readonly [number] }
  | { readonly kind: 'inserted'; readonly before: readonly []; readonly after: readonly [number] }
  | { readonly kind: 'deleted'; readonly before: readonly [number]; readonly after: readonly [] };

/** How far ahead an edited line is looked for, and how alike it must be. */
const reach = 20;
const leastLikeness = 0.6;

/** Of the lines that have no partner yet. */
function indexesBy(
  lines: readonly Line[],
  keyOf: (line: Line) => string,
  paired: readonly unknown[],
): Map<string, number[]> {
  const found = new Map<string, number[]>();
  for (const [at, line] of lines.entries()) {
    if (!paired[at] && !found.get(keyOf(line))?.push(at)) found.set(keyOf(line), [at]);
  }
  return found;
}

/** The Dice coefficient of the pairs of letters, which serves Chinese and a short line's one typo alike. */
function likeness(a: string, b: string): number {
  const [first, second] = [a, b].map((text) => ` ${wording(text)} `);
  const pairs = new Map<string, number>();
  for (let at = 1; at < first.length; at++) {
    const pair = first.slice(at - 1, at + 1);
    pairs.set(pair, (pairs.get(pair) ?? 0) + 1);
  }
  let shared = 0;
  for (let at = 1; at < second.length; at++) {
    const pair = second.slice(at - 1, at + 1);
    if (!pairs.get(pair)) continue;
    pairs.set(pair, pairs.get(pair)! - 1);
    shared++;
  }
  return (2 * shared) / (first.length + second.length - 2);
}

class Pairing {
  /** By the index of each line's first successor, and of each line's first predecessor. */
  readonly ofAfter: (LineChange | undefined)[];
  readonly ofBefore: (LineChange | undefined)[];
  readonly #before: readonly Line[];
  readonly #after: readonly Line[];

  constructor(before: readonly Line[], after: readonly Line[]) {
    this.#before = before;
    this.#after = after;
    this.ofAfter = after.map(() => undefined);
    this.ofBefore = before.map(() => undefined);
  }

  #add(change: LineChange): void {
    for (const at of change.before) this.ofBefore[at] = change;
    for (const at of change.after) this.ofAfter[at] = change;
  }

  #areFree(before: readonly number[], after: readonly number[]): boolean {
    return (
      before.every((at) => this.#before[at] && !this.ofBefore[at]) &&
      after.every((at) => this.#after[at] && !this.ofAfter[at])
    );
  }

  pairEqual(kind: 'same' | 'edited', keyOf: (line: Line) => string): void {
    const pair = (old: number, now: number): void => {
      if (this.#areFree([old], [now]) && keyOf(this.#before[old]) === keyOf(this.#after[now]))
        this.#add({ kind, before: [old], after: [now] });
    };
    const olds = indexesBy(this.#before, keyOf, this.ofBefore);
    const nows = indexesBy(this.#after, keyOf, this.ofAfter);
    for (const [key, [now, again]] of nows)
      if (again === undefined && olds.get(key)?.length === 1) pair(olds.get(key)![0], now);
    const { length } = this.#after;
    for (let now = 0; now < length; now++) pair(now === 0 ? 0 : (this.ofAfter[now - 1]?.before[0] ?? -2) + 1, now);
    for (let now = length - 1; now >= 0; now--)
      pair((now === length - 1 ? this.#before.length : (this.ofAfter[now + 1]?.before[0] ?? -1)) - 1, now);
    for (const [key, repeats] of nows) {
      const free = olds.get(key)?.filter((old) => !this.ofBefore[old]) ?? [];
      repeats.filter((now) => !this.ofAfter[now]).forEach((now, at) => pair(free[at] ?? -1, now));
    }
  }

  #recut(old: number, now: number): LineChange | undefined {
    const letters = (lines: readonly Line[], indexes: readonly number[]): string =>
      indexes.map((at) => skeleton(lines[at].text)).join('');
    const cuts: LineChange[] = [
      { kind: 'split', before: [old], after: [now, now + 1] },
      { kind: 'joined', before: [old, old + 1], after: [now] },
    ];
    return cuts.find(
      ({ before, after }) =>
        this.#areFree(before, after) && letters(this.#before, before) === letters(this.#after, after),
    );
  }

  /** A changed line is looked for where its neighbours were, and then under its id. */
  pairAlike(): void {
    const namesakes = indexesBy(this.#before, ({ id }) => id, this.ofBefore);
    let next = 0;
    this.#after.forEach(({ id, text }, now) => {
      const near: number[] = [];
      for (let old = next; !this.ofAfter[now] && near.length < reach && this.#areFree([old], []); old++) near.push(old);
      const named = this.ofAfter[now]
        ? []
        : (namesakes.get(id) ?? []).slice(0, reach).filter((old) => !this.ofBefore[old]);
      let best: { change: LineChange; score: number } | undefined;
      for (const old of new Set([...near, ...named])) {
        const change = this.#recut(old, now);
        const score = change ? 1 : likeness(this.#before[old].text, text);
        // A line that is more like the next one is left for that.
        const rival =
          !change && this.#areFree([], [now + 1]) ? likeness(this.#before[old].text, this.#after[now + 1].text) : 0;
        if (score >= Math.max(leastLikeness, rival) && score > (best?.score ?? 0))
          best = { change: change ?? { kind: 'edited', before: [old], after: [now] }, score };
        if (score > 0.9) break;
      }
      if (best) this.#add(best.change);
      const last = this.ofAfter[now]?.before.at(-1);
      if (last !== undefined) next = last + 1;
    });
  }
}

/** In the order of `after`, with each deleted line after the one that came before it. */
export function lineChanges(before: readonly Line[], after: readonly Line[]): LineChange[] {
  const pairing = new Pairing(before, after);
  pairing.pairEqual('same', ({ print }) => print);
  pairing.pairEqual('edited', ({ text }) => text);
  pairing.pairAlike();
  const changes: LineChange[] = [];
  const addDeleted = (from: number): void => {
    for (let old = from; old < before.length && !pairing.ofBefore[old]; old++)
      changes.push({ kind: 'deleted', before: [old], after: [] });
  };
  addDeleted(0);
  pairing.ofAfter.forEach((change, now) => {
    if (!change) changes.push({ kind: 'inserted', before: [], after: [now] });
    else if (change.after[0] === now) {
      changes.push(change);
      addDeleted(change.before.at(-1)! + 1);
    }
  });
  return changes;
}
