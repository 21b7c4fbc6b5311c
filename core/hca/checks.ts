import { limits } from '../limits.ts';
import { overlap } from '../text/span.ts';
import { faultOfName } from './relations.ts';
import {
  type ClauseTree,
  clauseOfTokens,
  clausesOf,
  isClause,
  type Link,
  membersOf,
  nameOf,
  pathToRoot,
  rootsOf,
} from './tree.ts';

/** Why some node's links do not lead to a root in at most `deepest` steps, if they do not. */
export function faultOfLinks(
  { nodes }: Pick<ClauseTree, 'nodes'>,
  deepest: number = limits.nesting,
): string | undefined {
  for (const node of nodes) {
    let depth = 0;
    for (let link = node.link; link; link = nodes[link.parent].link) {
      if (!nodes[link.parent]) return `there is no node ${link.parent} to attach to`;
      if (++depth > nodes.length) return 'the attachments form a cycle';
      if (depth > deepest) return `the tree is more than ${deepest} levels deep`;
    }
  }
  return undefined;
}

/** Why the data is no clause tree over `tokenCount` tokens, if it is not. Nothing else may assume less. */
export function faultOf({ nodes, markers }: ClauseTree, tokenCount: number): string | undefined {
  const clauses = nodes.filter(isClause);
  if (clauses.length > limits.clauses) return `there are more than ${limits.clauses} clauses`;
  if (clauses.some((clause) => clause.ranges.length === 0)) return 'a clause has no tokens';
  let next = 0;
  for (const [start, end] of clauses.flatMap((clause) => clause.ranges).sort((a, b) => a[0] - b[0])) {
    if (start >= end) return 'a clause has an empty range';
    if (start < next) return `token ${start + 1} is in two clauses`;
    if (start > next) break;
    next = end;
  }
  if (next < tokenCount) return `token ${next + 1} is in no clause`;
  if (next > tokenCount || clauses.some(({ ranges }) => ranges.some(([, end]) => end > tokenCount))) {
    return 'a clause reaches past the last token';
  }
  const astray = faultOfLinks({ nodes });
  if (astray) return astray;
  const filled = new Set<number>();
  for (const node of nodes) {
    const names = [node.link?.label, isClause(node) ? undefined : node.label];
    const misnamed = names.map((name) => name && faultOfName(name)).find(Boolean);
    if (misnamed) return misnamed;
    if (node.link?.relation !== 'member') continue;
    if (node.link.label) return 'a member has a label, which belongs on its coordination';
    if (isClause(nodes[node.link.parent])) return 'a clause has members, which only a coordination can have';
    filled.add(node.link.parent);
  }
  if (filled.size < nodes.length - clauses.length) return 'a coordination has no members';
  const ranges = markers.map((marker) => marker.range).sort((a, b) => a[0] - b[0]);
  if (ranges.some(([start, end]) => start >= end || end > tokenCount)) return 'a marker lies outside the sentence';
  if (ranges.some((range, at) => at > 0 && overlap(ranges[at - 1], range))) return 'two markers overlap';
  return undefined;
}

export interface Problem {
  readonly kind: 'unattached' | 'unfinished-label' | 'one-member' | 'non-projective' | 'split-marker';
  readonly node: number;
  readonly message: string;
}

/** What a project has decided about its clause trees. */
export interface Conventions {
  /** Whether an Adverbial of no kind is a finished label. */
  readonly bareAdverbial?: boolean;
}

export function isUnfinished(link: Link | undefined, { bareAdverbial }: Conventions = {}): boolean {
  return link?.relation === 'Adverbial' && !link.label && !bareAdverbial;
}

/** What is unfinished or suspect in a tree. Such a tree is still held, shown and saved. */
export function problemsOf(tree: ClauseTree, conventions?: Conventions): Problem[] {
  const problems: Problem[] = [];
  const note = (kind: Problem['kind'], node: number, what: string): number =>
    problems.push({ kind, node, message: `${nameOf(tree, node)} ${what}` });

  for (const root of rootsOf(tree).slice(1)) note('unattached', root, 'is not attached');
  const under = tree.nodes.map((): number[] => []);
  for (const clause of clausesOf(tree).keys()) for (const node of pathToRoot(tree, clause)) under[node].push(clause);
  tree.nodes.forEach((node, at) => {
    if (isUnfinished(node.link, conventions)) note('unfinished-label', at, 'needs a kind of adverbial');
    if (!isClause(node) && membersOf(tree, at).length < 2) note('one-member', at, 'has only one member');
    const clauses = under[at];
    if (node.link && clauses.at(-1)! - clauses[0] >= clauses.length) {
      note('non-projective', at, 'has an attachment that crosses another clause');
    }
  });
  const owner = clauseOfTokens(tree);
  for (const { range, role } of tree.markers) {
    if (owner[range[0]] !== owner[range[1] - 1]) {
      note('split-marker', owner[range[0]], `ends inside a${role === 'antecedent' ? 'n' : ''} ${role}`);
    }
  }
  return problems;
}

/** Every clause is attached and every label is final. */
export function isComplete(tree: ClauseTree): boolean {
  const roots = tree.nodes.filter((node) => !node.link);
  return roots.length === 1 && !tree.nodes.some(({ link }) => isUnfinished(link));
}
