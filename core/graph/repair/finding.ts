/** What the checks of AMR and of semantic dependencies share. */
import { isCoordination, type Relation } from '../../hca/relations.ts';
import { clausesUnder, type ClauseTree, isClause, membersOf, nameOf } from '../../hca/tree.ts';
import type { Graph } from '../graph.ts';
import type { Clauses, Placement } from '../placement.ts';
import { noEdge, type Ruled, ruledOn, type Ruling } from './agreement.ts';
import { type Rule, rulesFor } from './rules.ts';

export interface Proposal {
  readonly graph: Graph;
  /** Such as “replace :time with :condition”. */
  readonly change: string;
  readonly action: 'replace' | 'swap' | 'move' | 'add';
  /** The edge or connective by which the repaired graph joins the clauses. */
  readonly writes: string;
  /** Whether it may be applied with nobody looking. */
  readonly safe: boolean;
}

/** The nodes and edges at which a graph joins two clauses and, if it does so unlike the tree, a repair. */
export interface Verdict {
  readonly nodes: readonly number[];
  readonly edges: readonly number[];
  /** Such as `:condition`, `contrast-01` or `none`. A role reads from the matrix, or from the earlier member. */
  readonly edge: string;
  readonly agrees: boolean;
  readonly proposal?: Proposal;
}

/** A relation of the tree: a coordination, or a subordinate's link to its matrix. */
export interface Tie {
  /** The coordination or the subordinate. */
  readonly node: number;
  readonly relation: Exclude<Relation, 'Adverbial'>;
  readonly rule: Rule;
  readonly ruled: Ruled;
  readonly coordinates: boolean;
  /** The members, or the matrix and then the subordinate. */
  readonly parts: readonly number[];
}

export interface Finding extends Verdict, Pick<Tie, 'node' | 'relation' | 'coordinates'> {
  /** Names the relation in a graph's list of declined repairs. */
  readonly key: string;
  /** Such as “C1 is the Condition of C2”. */
  readonly claim: string;
  readonly framework: string;
}

export interface Setting extends Clauses {
  readonly graph: Graph;
  readonly placement: Placement;
}

export const modifiesNoun = (relation?: Relation): boolean => relation === 'Relative' || relation === 'Appositive';

export const unlinked: Verdict = { nodes: [], edges: [], edge: noEdge, agrees: false };

/** A bare Adverbial says too little to be checked. */
export function tiesOf(tree: ClauseTree, framework = 'amr', rulings: readonly Ruling[] = []): Tie[] {
  const tie = (node: number, relation: Tie['relation'], parts: number[]): Tie => ({
    node,
    relation,
    parts,
    rule: rulesFor(framework)[relation],
    ruled: ruledOn(rulings, framework, relation),
    coordinates: isCoordination(relation),
  });
  return tree.nodes.flatMap((found, node) => {
    const { relation, parent = -1 } = found.link ?? {};
    return [
      ...(isClause(found) ? [] : [tie(node, found.coordination, membersOf(tree, node))]),
      ...(!relation || relation === 'member' || relation === 'Adverbial' ? [] : [tie(node, relation, [parent, node])]),
    ].filter(({ parts }) => parts.length > 1);
  });
}

export function claimOf(tree: ClauseTree, { relation, coordinates, parts }: Tie): string {
  const names = parts.map((part) => nameOf(tree, part));
  return coordinates ? `${relation} joins ${names.join(', ')}` : `${names[1]} is the ${relation} clause of ${names[0]}`;
}

/** The clauses of a node without their subordinates: itself, or a coordination's members. */
export function ownClauses(tree: ClauseTree, node: number): number[] {
  return isClause(tree.nodes[node]) ? [node] : membersOf(tree, node).flatMap((member) => ownClauses(tree, member));
}

function firstToken(tree: ClauseTree, clauses: readonly number[]): number {
  const first = tree.nodes[Math.min(...clauses)];
  return isClause(first) ? first.ranges[0][0] : 0;
}

/** The first words of a part of a tie, in lower case. A subordinate may open with an “and” that is not its own. */
function openingOf({ item, tree }: Clauses, { relation, coordinates }: Tie, part: number): string {
  const start = firstToken(tree, coordinates ? clausesUnder(tree, part) : ownClauses(tree, part));
  const words = item.tokens.slice(start, start + 8).map((span) => item.text.slice(...span).toLowerCase());
  const opening = `${words.filter((word) => /\p{L}/u.test(word)).join(' ')} `;
  const before = item.text.slice(0, item.tokens[start][0]).slice(-8);
  if (relation === 'MulSnt' && /[^.\s]\s*[.!?。！？]["”\s]*$/.test(before)) return `¶ ${opening}`;
  return coordinates ? opening : opening.replace(/^(?:and|but) /, '');
}

/** Whether the later part opens in a way that can only mean the relation. */
export function isMarked(clauses: Clauses, tie: Tie): boolean {
  const later = tie.parts.slice(tie.relation === 'MulSnt' ? 1 : -1);
  return later.every((part) => tie.rule.sure?.words.test(openingOf(clauses, tie, part)));
}

/** The node, other than a constant, that some token of the item is aligned to. */
function nodeAt({ graph, placement }: Setting, token: number): number | undefined {
  const node = placement.tokens.findIndex((own, at) => {
    const span = placement.spans[own];
    return span && span[0] <= token && token < span[1] && !graph.nodes[at].constant;
  });
  return node < 0 ? undefined : node;
}

/**
 * The node of the matrix that a subordinate modifies, where the words tell: the antecedent of a relative
 * or appositive clause, and for a result the word after “so” or “too”, as in “so much that”.
 */
export function modifiedNode(setting: Setting, { relation, parts: [matrix, subordinate] }: Tie): number | undefined {
  const { item, tree, placement } = setting;
  const start = firstToken(tree, ownClauses(tree, subordinate));
  const before = Array.from({ length: Math.min(start, 6) }, (_, back) => start - 1 - back);
  const word = (token: number): string => (token < 0 ? '' : item.text.slice(...item.tokens[token]));
  let tokens: number[] = [];
  if (relation === 'Result') tokens = before.filter((token) => /^(?:so|too)$/i.test(word(token - 1)));
  if (modifiesNoun(relation)) {
    const marker = tree.markers.findLast(({ role, range }) => role === 'antecedent' && range[1] <= start);
    tokens = [...(marker ? [marker.range[1] - 1] : []), ...before.slice(0, 3)];
  }
  const own = ownClauses(tree, matrix);
  return tokens
    .map((token) => nodeAt(setting, token))
    .find((node) => node !== undefined && own.includes(placement.clauses[node]));
}

/** Of some nodes, the one from which most nodes of its own clause can be reached; among equals, the first. */
export function widestOf(
  { graph, placement }: Setting,
  leaving: readonly number[][],
  nodes: readonly number[],
): number | undefined {
  let [best, most] = [undefined as number | undefined, 0];
  const covered = new Set<number>();
  for (const start of nodes) {
    if (covered.has(start)) continue;
    const reached = new Set([start]);
    for (const node of reached) {
      covered.add(node);
      for (const at of leaving[node]) {
        const { target } = graph.edges[at];
        if (placement.clauses[target] === placement.clauses[start] && !placement.joins[target]) reached.add(target);
      }
    }
    if (reached.size > most) [best, most] = [start, reached.size];
  }
  return best;
}
