/**
 * A .rels has no `same-unit`: the pieces of an interrupted unit are one argument. Nor has it a root.
 *
 *     1  The maps      head 0  ROOT               dependent   head
 *     2  we drew       head 1  elab-addition      2           1,3
 *     3  are lost      head 1  same-unit
 *     4  for good      head 3  result             4           3       (what hangs from a later piece names that alone)
 */
import { type Arc, dependentsOf, rootLabel } from '../../../discourse/tree.ts';
import { isSameUnit } from './labels.ts';

/** Each argument is its units in text order, from 1. */
export interface Link {
  readonly dependent: readonly number[];
  readonly head: readonly number[];
  readonly relation: string;
  readonly original?: string;
}

const joinsPieces = ({ relation, original }: Arc): boolean => isSameUnit(original ?? relation);

/** In the order of the dependents. A further root that has a relation hangs from the first, as in DISRPT's SciDTB. */
export function linksOf(arcs: readonly Arc[]): Link[] {
  const pieces = dependentsOf(arcs.map((arc) => ({ head: joinsPieces(arc) ? arc.head : null })));
  const argumentOf = (unit: number): number[] => {
    const found = new Set([unit]);
    for (const at of found) for (const piece of pieces[at]) found.add(piece);
    return [...found].sort((a, b) => a - b);
  };
  const root = arcs.findIndex(({ head, relation }) => head === 0 && relation === rootLabel) + 1;
  return arcs.flatMap((arc, at) => {
    const { relation, original } = arc;
    const head = arc.head === 0 && relation !== rootLabel && relation !== '' ? root : arc.head;
    return head && !joinsPieces(arc)
      ? { dependent: argumentOf(at + 1), head: argumentOf(head), relation, original }
      : [];
  });
}

/** Of the units that no link gives a head, the one with the most below it. */
function rootAmong(arcs: readonly Arc[]): number | undefined {
  const dependents = dependentsOf(arcs);
  const tops = arcs.flatMap(({ head }, at) => {
    if (head !== null) return [];
    const below = [at + 1];
    for (const unit of below) for (const dependent of dependents[unit]) below.push(dependent);
    return { unit: at + 1, size: below.length };
  });
  const largest = tops.sort((a, b) => b.size - a.size).at(0);
  return largest && (largest.size > 1 || arcs.length === 1) ? largest.unit : undefined;
}

/** The reverse of `linksOf`. A unit keeps its first head; the links that would give it another are `spare`. */
export function arcsOf<T extends Link>(links: readonly T[], unitCount: number): { arcs: Arc[]; spare: T[] } {
  const arcs = Array.from({ length: unitCount }, (): Arc => ({ head: null, relation: '', origin: 'source' }));
  const attach = (unit: number, arc: Omit<Arc, 'origin'>): void => void (arcs[unit - 1] = { ...arc, origin: 'source' });
  const isFree = (unit: number): boolean => arcs[unit - 1].head === null;
  const relation = links.some((link) => /_[rm]$/.test(link.relation)) ? 'same-unit_m' : 'same-unit';
  // The smallest go first, since a piece belongs to the nearest argument that has it.
  for (const [first, ...later] of links
    .flatMap((link) => [link.dependent, link.head])
    .sort((a, b) => a.length - b.length))
    for (const piece of later.filter(isFree)) attach(piece, { head: first, relation });
  const spare: T[] = [];
  for (const link of links) {
    if (isFree(link.dependent[0]))
      attach(link.dependent[0], { head: link.head[0], relation: link.relation, original: link.original });
    else spare.push(link);
  }
  const root = rootAmong(arcs);
  if (root) attach(root, { head: 0, relation: rootLabel });
  return { arcs, spare };
}
