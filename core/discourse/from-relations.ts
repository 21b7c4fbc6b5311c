/**
 * PDTB-style relations to dependencies, after Cheng, Li and Li (2021), section 2.1.
 *
 *     [1 It rained , | 2 when we left]Arg1  so  [3 we got wet]Arg2      Cause.Result
 *
 * Each argument becomes the units that it covers: {1, 2} and {3}. Marker rules complete each to a
 * subtree (2 → 1), and the relation becomes an arc between their roots (3 → 1). Small relations go
 * first, so that they shape the arguments of large ones. Rules then join what is left.
 */
import { type Span, trimSpan } from '../text/span.ts';
import { GrowingTree } from './completion.ts';
import { heaviest, Overlaps } from './overlap.ts';
import { relationIn, type RelationSet } from './relations/relation-set.ts';
import { segmentUnits } from './segment.ts';
import type { SourceRelation } from './source-analysis.ts';
import { type DiscourseTree, withArc } from './tree.ts';

export const lossReasons = {
  noRelation: 'the source marks no relation (NoRel)',
  noArgument: 'an argument is missing or covers no text',
  oneUnit: 'both arguments lie in one unit',
  linked: 'another relation already links the same two units',
  hasHead: 'the dependent already has a head',
  cycle: 'its arc would close a cycle',
} as const;

/** Where two relations compete for one arc, the better attested one wins. */
const typeOrder = ['explicit', 'altlex', 'altlexc', 'hypophora', 'implicit', 'entrel'];

/** The units of each argument: those it mostly covers, or else the one it touches most. They share none. */
function argumentUnits(relation: SourceRelation, overlaps: Overlaps, spans: readonly Span[]): number[][] | string {
  const shares = [relation.arg1, relation.arg2].map((stretches) => overlaps.of(stretches));
  if (shares.some((share) => share.size === 0)) return lossReasons.noArgument;
  const [first, second] = shares;
  for (const [unit, weight] of first) {
    const other = second.get(unit);
    if (other === undefined) continue;
    // An argument that has nothing else keeps a contested unit.
    const keeps = first.size === 1 || (second.size > 1 && weight >= other);
    (keeps ? second : first).delete(unit);
  }
  if (shares.some((share) => share.size === 0)) return lossReasons.oneUnit;
  return shares.map((share) => {
    const covered = [...share].filter(([unit, weight]) => 2 * weight >= overlaps.weigh(spans[unit - 1]));
    return covered.length > 0 ? covered.map(([unit]) => unit) : [heaviest(share)!];
  });
}

/** The built-in units, cut again wherever one holds both arguments of a relation. */
export function unitsForRelations(text: string, relations: readonly SourceRelation[]): Span[] {
  const spans = segmentUnits(text);
  const overlaps = new Overlaps(text, spans);
  const cuts = spans.map((span) => new Set(span));
  for (const relation of relations) {
    const { arg1, arg2, anchor } = relation;
    if (argumentUnits(relation, overlaps, spans) !== lossReasons.oneUnit) continue;
    const at = heaviest(overlaps.of(arg1))! - 1;
    const later = Math.max(arg1[0][0], arg2[0][0]);
    // A connective goes with the argument that it introduces.
    const cut = anchor.find(([start, end]) => start < later && text.slice(end, later).trim() === '')?.[0] ?? later;
    if (cut > spans[at][0] && cut < spans[at][1]) cuts[at].add(cut);
  }
  return cuts.flatMap((own) => {
    const edges = [...own].sort((a, b) => a - b);
    const pieces = edges.slice(1).map((end, at) => trimSpan(text, [edges[at], end]));
    return pieces.filter(([start, end]) => start < end);
  });
}

/** Always one well-formed tree. Gives the relations back, each with the reason if it became no arc. */
export function treeFromRelations(
  text: string,
  spans: readonly Span[],
  relations: readonly SourceRelation[],
  set: RelationSet,
): { tree: DiscourseTree; relations: SourceRelation[] } {
  const overlaps = new Overlaps(text, spans);
  const lost = new Map<SourceRelation, string>();
  const placed = relations.flatMap((relation) => {
    const units = /^norel$/i.test(relation.sense) ? lossReasons.noRelation : argumentUnits(relation, overlaps, spans);
    if (typeof units === 'string') return (lost.set(relation, units), []);
    const [first, second] = units;
    const extent = Math.max(first.at(-1)!, second.at(-1)!) - Math.min(first[0], second[0]);
    return [{ relation, units, extent, rank: typeOrder.indexOf(relation.type.toLowerCase()) }];
  });
  const growing = new GrowingTree(text, spans, set);
  for (const { relation, units } of placed.sort((a, b) => a.extent - b.extent || a.rank - b.rank)) {
    const [heads, dependents] = relationIn(set, relation.sense)?.head === 'arg2' ? units.toReversed() : units;
    const [head, dependent] = [growing.complete(heads), growing.complete(dependents)];
    if (
      growing.attach(dependent, { head, relation: relation.sense, connective: relation.connective, origin: 'source' })
    ) {
      continue;
    }
    const linked = growing.headOf(dependent) === head || growing.headOf(head) === dependent;
    lost.set(relation, lossReasons[linked ? 'linked' : growing.headOf(dependent) === null ? 'cycle' : 'hasHead']);
  }
  return {
    tree: { relationSet: set.name, units: growing.finish().map((arc, at) => withArc({ span: spans[at] }, arc)) },
    relations: relations.map((relation) => ({ ...relation, lost: lost.get(relation) })),
  };
}
