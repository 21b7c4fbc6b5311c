/**
 * The binary form of a clause tree, over which RST-Parseval is measured.
 *
 *     If it rains , | we stay | because it is cold          2[Condition 1, Reason 3]
 *
 *     (satellite-nucleus:Condition 1 (nucleus-satellite:Reason 2 3))
 *
 * A coordination branches right. A node takes its following subordinates, nearest first, and then its
 * preceding ones, nearest first. Subtrees are ordered by their first token.
 */
import { builtInOf, type Label, ownNameOf, type Relation } from './relations.ts';
import { type ClauseTree, coordinationLabel, isClause, labelOf } from './tree.ts';

export type Nuclearity = 'nucleus-satellite' | 'satellite-nucleus' | 'nucleus-nucleus';

export interface BinaryLeaf {
  readonly clause: number;
}

export interface BinaryBranch {
  readonly left: BinaryNode;
  readonly right: BinaryNode;
  readonly nuclearity: Nuclearity;
  readonly relation: Relation;
  /** A project's own label, which refines the relation. */
  readonly label?: string;
}

export type BinaryNode = BinaryLeaf | BinaryBranch;

/** A subtree with its first clause. Clauses are numbered by their first token. */
interface Placed {
  readonly node: BinaryNode;
  readonly first: number;
}

function join(a: Placed, b: Placed, label: Label, coordinate: boolean): Placed {
  const [left, right] = a.first < b.first ? [a, b] : [b, a];
  const nuclearity = coordinate ? 'nucleus-nucleus' : left === a ? 'nucleus-satellite' : 'satellite-nucleus';
  const node = {
    left: left.node,
    right: right.node,
    nuclearity,
    relation: builtInOf(label),
    label: ownNameOf(label),
  } as const;
  return { node, first: left.first };
}

/** One binary tree for each root, in text order: a finished tree gives one. */
export function binarise({ nodes }: Pick<ClauseTree, 'nodes'>): BinaryNode[] {
  const children = nodes.map((): number[] => []);
  const roots: number[] = [];
  nodes.forEach(({ link }, at) => (link ? children[link.parent] : roots).push(at));

  const build = (at: number): Placed => {
    const node = nodes[at];
    const below = children[at]
      .map((child) => ({ child, placed: build(child), relation: nodes[child].link!.relation }))
      .sort((a, b) => a.placed.first - b.placed.first);
    let built: Placed = isClause(node)
      ? { node: { clause: at }, first: at }
      : below
          .filter(({ relation }) => relation === 'member')
          .map(({ placed }) => placed)
          .reduceRight((rest, member) => join(member, rest, coordinationLabel(node)!, true));
    const following = below.filter(({ placed }) => placed.first > built.first);
    const preceding = below.filter(({ placed }) => placed.first < built.first).reverse();
    for (const { child, placed, relation } of [...following, ...preceding]) {
      if (relation !== 'member') built = join(built, placed, labelOf({ nodes }, child)!, false);
    }
    return built;
  };
  return roots
    .map(build)
    .sort((a, b) => a.first - b.first)
    .map(({ node }) => node);
}
