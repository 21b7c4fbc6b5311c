/**
 * Both kinds of tree as segments that each point at one head, the form in which two trees can be mixed.
 *
 *     But(And(1, 2)[Time 3], 4)       1  root
 *                                     2  head 1, level 1, And
 *                                     3  head 1, level 1, Time
 *                                     4  head 1, level 2, But
 *
 * A level counts the coordinations that the head is the first member of, from the inside: 0 is the
 * clause itself. Any set of such arcs without a cycle is a tree again.
 */
import { type DiscourseTree, headsAbove, type Unit, withArc } from '../discourse/tree.ts';
import { builtInOf, isCoordination, type Label, labelName, type Relation } from '../hca/relations.ts';
import {
  type ClauseTree,
  clausesOf,
  coordinationNode,
  headClause,
  labelOf,
  type Link,
  makeTree,
  type Marker,
  pathToRoot,
  subordinateLink,
  type TreeNode,
} from '../hca/tree.ts';
import { overlap, type Span } from '../text/span.ts';
import { groupBy } from '../group.ts';

export interface SegmentArc {
  /** The head's number, from 1. 0 is the root, and null is no head. */
  readonly head: number | null;
  readonly level: number;
  readonly relation: string;
  /** The built-in relation, if `relation` is a project's own clause label. */
  readonly refines?: Relation;
  /** The discourse unit that the arc comes from, with its connective and origin. */
  readonly source?: Unit;
}

export interface Segment extends SegmentArc {
  /** Tokens of a clause; characters of a unit, up to the next unit. */
  readonly ranges: readonly Span[];
  readonly unit?: Pick<Unit, 'span' | 'endsSentence'>;
}

export interface Segmented {
  /** In text order. */
  readonly segments: readonly Segment[];
  readonly markers: readonly Marker[];
  /** Present for a discourse tree. */
  readonly relationSet?: string;
}

export const startOf = ({ ranges }: Segment): number => ranges[0][0];

export const touches = (a: Segment, b: Segment): boolean =>
  a.ranges.some((own) => b.ranges.some((other) => overlap(own, other)));

export function clauseSegments(tree: ClauseTree): Segment[] {
  const heads = tree.nodes.map((_, node) => headClause(tree, node));
  let rooted = false;
  return clausesOf(tree).map(({ ranges }, clause) => {
    const top = pathToRoot(tree, clause).findLast((node) => heads[node] === clause)!;
    const { link } = tree.nodes[top];
    if (!link) {
      const head = rooted ? null : 0;
      rooted = true;
      return { ranges, head, level: 0, relation: '' };
    }
    const head = heads[link.parent];
    const label = labelOf(tree, top)!;
    return {
      ranges,
      head: head + 1,
      level: pathToRoot(tree, head).indexOf(link.parent),
      relation: labelName(label),
      ...(typeof label !== 'string' && { refines: label.refines }),
    };
  });
}

/** An empty unit has no place of its own, so its dependents go to its head. */
export function unitSegments({ units }: DiscourseTree, length: number): Segment[] {
  const kept = units.filter(({ span }) => span[0] < span[1]);
  const numbers = new Map(kept.map((unit, at) => [unit, at + 1]));
  const numberOf = (head: number | null): number | null => {
    if (!head) return head;
    if (numbers.has(units[head - 1])) return numbers.get(units[head - 1])!;
    return [...headsAbove(units, head)].map((above) => numbers.get(units[above - 1])).find(Boolean) ?? 0;
  };
  return kept.map((unit, at) => ({
    ranges: [[at && unit.span[0], kept[at + 1]?.span[0] ?? length]],
    unit,
    head: numberOf(unit.head),
    level: 0,
    relation: unit.relation,
    source: unit,
  }));
}

export function clauseTreeOf({ segments, markers }: Segmented): ClauseTree {
  const nodes: TreeNode[] = segments.map(({ ranges }) => ({ ranges }));
  const tops = [...segments.keys()];
  const parents = new Map<number, number>();
  const link = (node: number, to: Link): void => {
    nodes[node] = { ...nodes[node], link: to };
  };
  const labels = segments.map(({ relation, refines }): Label =>
    refines ? { name: relation, refines } : (relation as Relation),
  );
  const isMember = (at: number): boolean => isCoordination(builtInOf(labels[at]));
  for (const [head, dependents] of groupBy(segments.keys(), (at) => segments[at].head)) {
    if (!head) continue;
    let open = '';
    for (const at of dependents.sort((a, b) => segments[a].level - segments[b].level || +isMember(b) - +isMember(a))) {
      const { level, relation } = segments[at];
      if (isMember(at) && open !== `${level} ${relation}`) {
        open = `${level} ${relation}`;
        link(tops[head - 1], { parent: nodes.length, relation: 'member' });
        tops[head - 1] = nodes.push(coordinationNode(labels[at])) - 1;
      }
      parents.set(at, tops[head - 1]);
    }
  }
  for (const [at, parent] of parents) {
    link(tops[at], isMember(at) ? { parent, relation: 'member' } : subordinateLink(parent, labels[at]));
  }
  return makeTree(nodes, markers);
}

export function discourseTreeOf({ segments, relationSet = '' }: Segmented): DiscourseTree {
  const units = segments.map(({ unit, source, head, relation }, at) => {
    // Neighbours from different sides may disagree on who has the space between them.
    const span: Span = [unit!.span[0], Math.min(unit!.span[1], segments[at + 1]?.ranges[0][0] ?? Infinity)];
    return withArc({ ...unit, span }, { origin: 'person', ...source, head, relation });
  });
  return { relationSet, units };
}

export const noLabel = '(no label)';

/** The two labels of each link that both trees have: its dependent and its head begin at the same places. The root is no link. */
export function sharedLinkLabels(a: readonly Segment[], b: readonly Segment[]): [string, string][] {
  const [own, other] = [a, b].map((segments) => {
    const start = (at: number): number => segments[at].ranges[0][0];
    return new Map(
      segments.flatMap(({ head, relation }, at) =>
        head ? [[`${start(at)} ${start(head - 1)}`, relation || noLabel]] : [],
      ),
    );
  });
  return [...own].flatMap(([link, label]): [string, string][] => (other.has(link) ? [[label, other.get(link)!]] : []));
}
