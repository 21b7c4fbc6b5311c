/**
 * The `dfs_clauses` field: a tree as a depth-first list of tags and clause numbers.
 *
 *     <Snt> <BUT> <OP> 1 <CND> 0 </CND> </OP> <OP> 2 </OP> </BUT> </Snt>
 *
 * A subordinate follows its matrix inside its label. A label beside the `<OP>`s, or right after the
 * closing tag, hangs from the whole coordination. `<MulSnt>` holds `<Snt>`s as `<BUT>` holds `<OP>`s.
 */
import { type Coordination, isCoordination, type Relation, type Subordination } from '../../hca/relations.ts';
import {
  type ClauseTree,
  isClause,
  type Link,
  membersOf,
  rootsOf,
  subordinatesOf,
  type TreeNode,
} from '../../hca/tree.ts';
import { limits } from '../../limits.ts';
import type { Span } from '../../text/span.ts';
import { BadInput } from '../format.ts';

const tags: Readonly<Record<Relation, string>> = {
  And: 'AND',
  Or: 'OR',
  But: 'BUT',
  MulSnt: 'MulSnt',
  Subjective: 'SUB',
  Objective: 'OBJ',
  Predicative: 'PRD',
  Appositive: 'APP',
  Relative: 'REL',
  Time: 'TME',
  Place: 'PLA',
  Condition: 'CND',
  Concession: 'CSN',
  Reason: 'REA',
  Result: 'RES',
  Purpose: 'PUR',
  Manner: 'MAN',
  Comparison: 'CMP',
  Adverbial: 'ADV',
};
const relationByTag = new Map(
  Object.entries(tags).map(([relation, tag]) => [`<${tag.toUpperCase()}>`, relation as Relation]),
);

/** The nodes that the list describes, given each clause number's tokens. Clauses that it leaves out stay unattached. */
export function readDfs(list: readonly string[], clauses: ReadonlyMap<string, Span[]>): TreeNode[] {
  const words = list.map((word) => word.trim().toUpperCase());
  const nodes: TreeNode[] = [...clauses.values()].map((ranges) => ({ ranges }));
  const unused = new Map([...clauses.keys()].map((name, at) => [name.toUpperCase(), at]));
  let at = 0;
  const fail = (wanted: string): never => {
    throw new BadInput(
      `dfs_clauses has ${at < list.length ? `${list[at]} at place ${at + 1}` : 'ended'} where ${wanted} should be`,
    );
  };
  const link = (node: number, to: Link): TreeNode => (nodes[node] = { ...nodes[node], link: to });

  /** The node between the tag at hand and its closing tag. */
  function enclosed(depth: number): number {
    const closing = words[at++].replace('<', '</');
    const node = subtree(depth + 1);
    if (words[at] !== closing) fail(closing);
    at++;
    return node;
  }

  function subordinates(parent: number, depth: number): void {
    for (let relation; (relation = relationByTag.get(words[at])) && !isCoordination(relation);) {
      link(enclosed(depth), { parent, relation });
    }
  }

  function coordination(relation: Coordination, depth: number): number {
    const closing = words[at++].replace('<', '</');
    const parent = nodes.push({ coordination: relation }) - 1;
    subordinates(parent, depth);
    do {
      if (words[at] !== '<OP>' && words[at] !== '<SNT>') fail(`a member of ${tags[relation]}, or ${closing},`);
      link(enclosed(depth), { parent, relation: 'member' });
      subordinates(parent, depth);
    } while (words[at] !== closing);
    at++;
    return parent;
  }

  function subtree(depth: number): number {
    if (depth > limits.nesting) throw new BadInput(`dfs_clauses is more than ${limits.nesting} levels deep`);
    const relation = relationByTag.get(words[at]);
    let node: number;
    if (words[at] === '<SNT>') node = enclosed(depth);
    else if (relation && isCoordination(relation)) node = coordination(relation, depth);
    else {
      node = unused.get(words[at]) ?? fail('a clause of clause_index, not used before,');
      unused.delete(words[at++]);
    }
    subordinates(node, depth);
    return node;
  }

  while (at < words.length) subtree(0);
  return nodes;
}

/** A partial tree is written as one `<Snt>` for each of its roots. */
export function writeDfs(tree: ClauseTree, nameOf: (clause: number) => string = String): string[] {
  const wrap = (tag: string, inner: string[]): string[] => [`<${tag}>`, ...inner, `</${tag}>`];
  const subtree = (at: number): string[] => {
    const node = tree.nodes[at];
    const below = subordinatesOf(tree, at).flatMap((child) =>
      wrap(tags[tree.nodes[child].link!.relation as Subordination], subtree(child)),
    );
    if (isClause(node)) return [nameOf(at), ...below];
    const member = node.coordination === 'MulSnt' ? 'Snt' : 'OP';
    const members = membersOf(tree, at).flatMap((child) => wrap(member, subtree(child)));
    return wrap(tags[node.coordination], [...members, ...below]);
  };
  return rootsOf(tree).flatMap((root) => {
    const list = subtree(root);
    return list[0] === '<MulSnt>' ? list : wrap('Snt', list);
  });
}
