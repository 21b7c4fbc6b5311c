/** Nested pieces, before they are a clause tree. */
import { type Coordination, isCoordination, type Relation, type Subordination } from '../relations.ts';
import type { Piece } from './pieces.ts';

export type Node = ({ readonly clause: Piece } | { readonly coordination: Coordination; readonly members: Node[] }) & {
  readonly subordinates: { readonly relation: Subordination; readonly node: Node }[];
};

/** Some clauses, nested, and how they join those before them. */
export interface Group {
  readonly node: Node;
  readonly relation?: Relation;
  /** The place of the entry after them. */
  readonly next: number;
}

export function coordinated(coordination: Coordination, members: Node[]): Node {
  return members.length === 1 ? members[0] : { coordination, members, subordinates: [] };
}

export function subordinated(matrix: Node, relation: Relation, node: Node): Node {
  return { ...matrix, subordinates: [...matrix.subordinates, { relation: relation as Subordination, node }] };
}

/** Parts a row before each element that `begins` a part. */
export function parts<T>(row: readonly T[], begins: (element: T, at: number) => boolean): T[][] {
  const found: T[][] = [];
  row.forEach((element, at) => (at === 0 || begins(element, at) ? found.push([element]) : found.at(-1)!.push(element)));
  return found;
}

/** Joins groups by their relations, the loosest first. The first group's is not used. */
export function joined(groups: readonly Group[]): Node {
  if (groups.length === 1) return groups[0].node;
  const contrasted = parts(groups, ({ relation }) => relation === 'But');
  if (contrasted.length > 1) return coordinated('But', contrasted.map(joined));
  const [matrix, ...trailing] = parts(groups, ({ relation }) => !!relation && !isCoordination(relation));
  if (trailing.length > 0)
    return trailing.reduce((node, part) => subordinated(node, part[0].relation!, joined(part)), joined(matrix));
  const alternatives = parts(groups, ({ relation }) => relation === 'Or');
  if (alternatives.length > 1) return coordinated('Or', alternatives.map(joined));
  return coordinated(
    'And',
    groups.map(({ node }) => node),
  );
}
