/** Keeping the arcs that a person has settled, whatever a parser made of the rest. */
import { dependentsOf, headsAbove } from '../../discourse/tree.ts';

/** A unit's head, and the chance of each head that the parser weighed. */
export interface Attachment {
  readonly head: number;
  readonly chances: ReadonlyMap<number, number>;
}

/** The head of each settled unit. Units count from 1. */
export type SettledHeads = ReadonlyMap<number, number>;

/**
 * Puts the settled heads in place. Where that makes a cycle or a second root, a unit that is not settled takes its
 * likeliest head among those that reach the root. Faults among the settled arcs themselves stay.
 */
export function withSettled(parsed: readonly Attachment[], settled: SettledHeads): Attachment[] {
  const arcs = parsed.map(({ head, chances }, at) => ({ head: settled.get(at + 1) ?? head, chances }));
  if (arcs.every(({ head }, at) => head === parsed[at].head)) return arcs;
  const dependents = dependentsOf(arcs);
  const rooted = new Set<number>();
  const root = (unit: number): void => {
    const found = new Set([unit]);
    for (const at of found) for (const below of dependents[at]) if (!rooted.has(below)) found.add(below);
    for (const at of found) rooted.add(at);
  };
  const settledRoots = dependents[0].filter((unit) => settled.has(unit));
  for (const unit of settledRoots.length > 0 ? settledRoots : dependents[0].slice(0, 1)) root(unit);

  for (let unit = 1; unit <= arcs.length; unit++) {
    if (rooted.has(unit)) continue;
    const path = [...headsAbove(arcs, unit)];
    const top = arcs[path.at(-1)! - 1].head;
    const loose = path.slice(top === 0 ? -1 : path.indexOf(top)).find((each) => !settled.has(each));
    if (loose !== undefined) {
      const heads = [...arcs[loose - 1].chances].filter(([head]) => rooted.has(head)).sort((a, b) => b[1] - a[1]);
      arcs[loose - 1].head = heads[0]?.[0] ?? rooted.values().next().value ?? 0;
    }
    root(loose ?? top);
  }
  return arcs;
}
