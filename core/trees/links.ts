/** Clause trees and discourse trees alike as lists of labelled links, which is what a search looks through. */
import { cueOf } from '../discourse/markers.ts';
import { dependentsOf, type DiscourseTree, rootLabel } from '../discourse/tree.ts';
import { connectiveAt } from '../hca/connectives.ts';
import { ownLabelsIn } from '../hca/own-labels.ts';
import { builtInOf, isCoordination, labelName, type Relation } from '../hca/relations.ts';
import { type Clause, type ClauseTree, clausesUnder, headClause, labelOf, membersOf, pathToRoot } from '../hca/tree.ts';
import { type Item, wordsOf } from '../text/item.ts';
import { covers, type Span } from '../text/span.ts';

export interface LabelledLink {
  /** The lower node of a clause tree, or the dependent unit's number. */
  readonly node: number;
  readonly relation: string;
  /** In lower case; empty if there is none. */
  readonly marker: string;
  /** The relation of the node above, which is ROOT at the top. */
  readonly parent: string;
  /** The relations of the links that hang from the node. */
  readonly children: readonly string[];
  /** The built-in relation behind each own clause label in the tree, if it has any. */
  readonly refined?: ReadonlyMap<string, Relation>;
  /** 1 for a link from the root. */
  readonly depth: number;
  /** The characters of the lower and the upper clause or unit, from their first to their last. */
  readonly dependent: Span;
  readonly head: Span;
}

/** Whether links of two trees join clauses or units that begin at the same places. */
export function sameEnds(a: LabelledLink, b: LabelledLink): boolean {
  return a.dependent[0] === b.dependent[0] && a.head[0] === b.head[0];
}

/** A coordination's label is on each member after the first. */
export function clauseLinks(item: Item, tree: ClauseTree): LabelledLink[] {
  const linked = [...tree.nodes.keys()].filter((node) => {
    const { link } = tree.nodes[node];
    return link && (link.relation !== 'member' || membersOf(tree, link.parent)[0] !== node);
  });
  if (linked.length === 0) return [];
  const words = wordsOf(item);
  const rangesOf = (clause: number): readonly Span[] => (tree.nodes[clause] as Clause).ranges;
  const extent = (node: number): Span => {
    const ranges = rangesOf(headClause(tree, node));
    return [item.tokens[ranges[0][0]][0], item.tokens[ranges.at(-1)![1] - 1][1]];
  };
  const markerOf = (node: number, relation: string): string => {
    const own = rangesOf(headClause(tree, node));
    const coordinate = isCoordination(relation);
    // In “but if it rains, we stay”, the member's coordinator stands in its subordinate.
    const ranges = coordinate ? [...rangesOf(clausesUnder(tree, node)[0]), ...own] : own;
    if (tree.markers.length === 0) {
      const found = connectiveAt(words, ranges[0][0], ranges[0][1]);
      return found && isCoordination(found.relation) === coordinate ? found.text : '';
    }
    const role = coordinate ? 'coordinator' : 'subordinator';
    const marker = tree.markers.find((other) => other.role === role && covers(ranges, other.range[0]));
    return marker ? words.slice(marker.range[0], marker.range[1]).join(' ').toLowerCase() : '';
  };
  const ownLabels = ownLabelsIn(tree).map(({ name, refines }) => [name, refines] as const);
  const refined = ownLabels.length > 0 && { refined: new Map(ownLabels) };
  return linked.map((node) => {
    const { parent } = tree.nodes[node].link!;
    const label = labelOf(tree, node)!;
    const below = linked.filter((other) => tree.nodes[other].link!.parent === node);
    return {
      node,
      relation: labelName(label),
      marker: markerOf(node, builtInOf(label)),
      parent: tree.nodes[parent].link ? labelName(labelOf(tree, parent)!) : rootLabel,
      children: below.map((other) => labelName(labelOf(tree, other)!)),
      ...refined,
      depth: pathToRoot(tree, node).length - 1,
      dependent: extent(node),
      head: extent(parent),
    };
  });
}

/** The marker of a node's link, or else the connective that its words begin with. */
export function clauseMarker(item: Item, tree: ClauseTree, node: number): string {
  const [start, end] = (tree.nodes[headClause(tree, node)] as Clause).ranges[0];
  const marked = clauseLinks(item, tree).find((link) => link.node === node)?.marker;
  return marked || (connectiveAt(wordsOf(item), start, end)?.text ?? '');
}

/** The connective that was annotated, or else the one that the unit's words show. */
export function unitMarker(text: string, { connective, span }: DiscourseTree['units'][number]): string {
  return (connective ?? cueOf(text.slice(span[0], span[1])).connective ?? '').toLowerCase();
}

export function discourseLinks({ text }: Item, { units }: DiscourseTree): LabelledLink[] {
  const dependents = dependentsOf(units);
  const reached = new Map<number, number>(units.flatMap(({ head }, at) => (head ? [] : [[at + 1, 0]])));
  for (const [unit, depth] of reached) for (const dependent of dependents[unit]) reached.set(dependent, depth + 1);
  return units.flatMap((unit, at) => {
    if (!unit.head) return [];
    const head = units[unit.head - 1];
    return {
      node: at + 1,
      relation: unit.relation,
      marker: unitMarker(text, unit),
      parent: head.relation,
      children: dependents[at + 1].map((dependent) => units[dependent - 1].relation),
      // A unit on a cycle has no depth.
      depth: reached.get(at + 1) ?? 0,
      dependent: unit.span,
      head: head.span,
    };
  });
}

/** At most about `room` characters of a span, on one line. */
export function excerptOf(text: string, [start, end]: Span, room = 90): string {
  const cut = text.slice(start, Math.min(end, start + room)).replace(/[\ud800-\udbff]$/, '');
  return cut.replace(/\s+/g, ' ').trim() + (end > start + room ? '…' : '');
}

/** A span with some of the text around it, and its place in that. Without a span, the beginning of the text. */
export function quoted(text: string, span: Span | undefined): { text: string; span?: Span } {
  const [start, end] = span ?? [0, 0];
  const whole = (at: number): number => (/[\udc00-\udfff]/.test(text.charAt(at)) ? at - 1 : at);
  const from = start < 90 ? 0 : whole(start - 70);
  const to = whole(Math.min(text.length, Math.max(from + 260, Math.min(end + 40, start + 300))));
  const lead = from > 0 ? '…' : '';
  const place = (at: number): number => Math.min(at, to) - from + lead.length;
  return {
    text: lead + text.slice(from, to) + (to < text.length ? '…' : ''),
    span: span && [place(start), place(end)],
  };
}
