/**
 * Carries a tree onto other units of the same text.
 *
 *     from   [A We left because it rained] [B and came back .]         B → A
 *     to     [1 We left] [2 because it rained] [3 and came back .]     3 → 1 kept, 2 → 1 by rule
 *
 * Each new unit belongs to the old unit that it overlaps most. Marker rules join the new units of
 * one old unit, and their root stands for it. A new unit that stands for several old ones takes the
 * arc of the highest, so that no cycle can arise.
 */
import type { Span } from '../text/span.ts';
import { cyclesOf } from './checks.ts';
import { GrowingTree } from './completion.ts';
import { heaviest, Overlaps } from './overlap.ts';
import type { RelationSet } from './relations/relation-set.ts';
import { type Arc, dependentsOf, type DiscourseTree, hasArcs, noArc, unattachedTree, withArc } from './tree.ts';

export interface Resegmented {
  readonly tree: DiscourseTree;
  /** Counts of arcs. One is dropped when its two ends become one unit, or its dependent has a higher arc. */
  readonly kept: number;
  readonly added: number;
  readonly dropped: number;
}

/** Each unit's distance from its root, from 1. A unit with no head, or the first of a cycle, is a lower root. */
function depthsOf(arcs: readonly Arc[]): Map<number, number> {
  const dependents = dependentsOf(arcs);
  const depths = new Map(dependents[0].map((root) => [root, 0]));
  const strays = [...arcs.keys()].filter((at) => arcs[at].head === null).map((at) => at + 1);
  for (const top of [...strays, ...cyclesOf(arcs).map(([first]) => first)]) depths.set(top, arcs.length);
  for (const [unit, depth] of depths) {
    for (const dependent of dependents[unit]) if (!depths.has(dependent)) depths.set(dependent, depth + 1);
  }
  return depths;
}

/** `spans` are the new units, in the same `text` as the tree's. */
export function resegment(tree: DiscourseTree, text: string, spans: readonly Span[], set?: RelationSet): Resegmented {
  if (!hasArcs(tree)) return { tree: unattachedTree(spans, tree.relationSet), kept: 0, added: 0, dropped: 0 };
  const oldSpans = tree.units.map(({ span }) => span);
  const [inOld, inNew] = [new Overlaps(text, oldSpans), new Overlaps(text, spans)];
  const pieces = tree.units.map((): number[] => []);
  let owner = 1;
  const owners = spans.map((span, at) => {
    owner = heaviest(inOld.of([span])) ?? owner;
    pieces[owner - 1].push(at + 1);
    return owner;
  });
  const growing = new GrowingTree(text, spans, set);
  let last = 1;
  const standIns = pieces.map(
    (own, at) => (last = own.length > 0 ? growing.complete(own) : (heaviest(inNew.of([oldSpans[at]])) ?? last)),
  );
  const depths = depthsOf(tree.units);
  // A piece that rules attached ranks just below the old unit that it is part of.
  const ranks = owners.map((old) => depths.get(old)! + 0.5);
  const arcs = [...growing.arcs];
  const keeps = new Set<number>();
  tree.units.forEach((unit, at) => {
    const [standIn, depth] = [standIns[at], depths.get(at + 1)!];
    if (depth >= ranks[standIn - 1]) return;
    ranks[standIn - 1] = depth;
    const head = unit.head && standIns[unit.head - 1];
    arcs[standIn - 1] = head === standIn ? noArc : { ...unit, head };
    keeps.add(standIn);
  });
  const count = (all: readonly Arc[]): number => all.filter(({ head }) => head !== null).length;
  const kept = count(arcs.filter((_, at) => keeps.has(at + 1)));
  const sentenceEnds = new Set(tree.units.flatMap(({ span, endsSentence }) => (endsSentence ? span[1] : [])));
  const units = spans.map((span, at) =>
    withArc({ span, endsSentence: sentenceEnds.has(span[1]) || undefined }, arcs[at]),
  );
  return { tree: { ...tree, units }, kept, added: count(arcs) - kept, dropped: count(tree.units) - kept };
}
