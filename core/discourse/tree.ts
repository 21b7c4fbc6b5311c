/**
 * A discourse dependency tree is a list of units in text order, each pointing at its head.
 *
 *     1  We built a kiln     head 0  ROOT
 *     2  to fire tiles .     head 1  enablement
 *     3  It cracked .        head null
 *
 * Units count from 1, as in every published format, so unit `n` is `units[n - 1]`. A tree may be
 * partial or ill-formed, even cyclic: see checks.ts. Nothing here loops on a cycle.
 */
import type { Span } from '../text/span.ts';

/** Who made an arc. One that a `rule` added awaits a person's review. */
export const origins = ['source', 'rule', 'model', 'person'] as const;
export type Origin = (typeof origins)[number];

/** The relation of the arc from head 0, in every relation set. */
export const rootLabel = 'ROOT';

export interface Arc {
  /** 0 is the root, and null is no head yet. */
  readonly head: number | null;
  /** Empty until one is chosen. */
  readonly relation: string;
  readonly origin: Origin;
  readonly connective?: string;
  /** The label in the source's own scheme, once `relation` has been mapped. */
  readonly original?: string;
}

/** An elementary discourse unit, with the arc from its head. */
export interface Unit extends Arc {
  /** Characters of the item's text. */
  readonly span: Span;
  /** SciDTB's `<S>` mark. Most corpora have none. */
  readonly endsSentence?: true;
}

export interface DiscourseTree {
  /** Empty until one is chosen. */
  readonly relationSet: string;
  readonly units: readonly Unit[];
}

export const noArc: Arc = { head: null, relation: '', origin: 'source' };

/** The unit's text under another arc, with keys in canonical order and none that is empty. */
export function withArc(unit: Pick<Unit, 'span' | 'endsSentence'>, arc: Arc): Unit {
  const { head, relation, origin, connective, original } = arc;
  const result: { -readonly [Key in keyof Unit]: Unit[Key] } = { span: unit.span, head, relation, origin };
  if (connective) result.connective = connective;
  if (original) result.original = original;
  if (unit.endsSentence) result.endsSentence = true;
  return result;
}

/** Units with no arcs yet. */
export function unattachedTree(spans: readonly Span[], relationSet = ''): DiscourseTree {
  return { relationSet, units: spans.map((span) => ({ span, ...noArc })) };
}

/** False for a bare segmentation. */
export function hasArcs(tree: DiscourseTree): boolean {
  return tree.units.some((unit) => unit.head !== null);
}

export function awaitsReview(arc: Arc): boolean {
  return arc.origin === 'rule' && arc.head !== null;
}

/** An arc that a person made or confirmed, or that came with the source. Parsing the rest again leaves it alone. */
export function isSettled({ head, origin }: Arc): boolean {
  return head !== null && (origin === 'person' || origin === 'source');
}

/** The dependents of each unit in text order; those of the root are at 0. */
export function dependentsOf(arcs: readonly Pick<Arc, 'head'>[]): number[][] {
  const dependents = Array.from({ length: arcs.length + 1 }, (): number[] => []);
  arcs.forEach(({ head }, at) => head !== null && dependents[head].push(at + 1));
  return dependents;
}

/** The unit, its head, and so on, until the root, a missing head or a repeat. */
export function headsAbove(arcs: readonly Pick<Arc, 'head'>[], unit: number): Set<number> {
  const path = new Set<number>();
  for (let at: number | null = unit; at && !path.has(at); at = arcs[at - 1].head) path.add(at);
  return path;
}

/** The unit and all that depend on it, however indirectly. */
export function subtreeOf(arcs: readonly Pick<Arc, 'head'>[], unit: number): Set<number> {
  const dependents = dependentsOf(arcs);
  const found = new Set([unit]);
  for (const at of found) for (const dependent of dependents[at]) found.add(dependent);
  return found;
}
