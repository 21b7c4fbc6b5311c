/** Where the trees of the two procedures part, in words for the annotator. */
import { boundariesOf, type ClauseTree, clausesOf, headClause, isClause } from '../tree.ts';

export interface Difference {
  /** Where it lies: the token after a boundary, or the first of a clause or a marker. */
  readonly token: number;
  /** What each tree has there. */
  readonly readings: readonly [string, string];
}

/** How each clause is attached, by its first token. A coordination's own link goes with its first member. */
function attachmentsOf(tree: ClauseTree, words: readonly string[]): Map<number, string> {
  const starts = clausesOf(tree).map(({ ranges }) => ranges[0][0]);
  const describe = (node: number): string => {
    const { link } = tree.nodes[node];
    if (!link) return 'main clause';
    const [parent, head] = [tree.nodes[link.parent], headClause(tree, link.parent)];
    const opening = `“${words.slice(starts[head], starts[head] + 2).join(' ')}…”`;
    if (isClause(parent)) return `${link.relation} of ${opening}`;
    if (link.relation !== 'member') return `${link.relation} of ${parent.coordination} ${opening}`;
    return head === headClause(tree, node) ? describe(link.parent) : `${parent.coordination} with ${opening}`;
  };
  return new Map(starts.map((start, clause) => [start, describe(clause)]));
}

/** In text order, at most one for a token: a boundary, or else an attachment, or else a marker. */
export function differencesOf(words: readonly string[], trees: readonly [ClauseTree, ClauseTree]): Difference[] {
  const found = new Map<number, readonly [string, string]>();
  const compare = (readingsOf: (tree: ClauseTree) => Map<number, string>, absent: string): void => {
    const [first, second] = trees.map(readingsOf);
    for (const token of [...first.keys(), ...second.keys()]) {
      const readings = [first.get(token) ?? absent, second.get(token) ?? absent] as const;
      if (readings[0] !== readings[1] && !found.has(token)) found.set(token, readings);
    }
  };
  compare((tree) => new Map(boundariesOf(tree).map((token) => [token, 'boundary'])), 'no boundary');
  compare((tree) => attachmentsOf(tree, words), 'continues a clause');
  const marker = ({ range, role }: ClauseTree['markers'][number]): [number, string] => [
    range[0],
    `${role} “${words.slice(...range).join(' ')}”`,
  ];
  compare(({ markers }) => new Map(markers.map(marker)), 'no marker');
  return [...found].map(([token, readings]) => ({ token, readings })).sort((a, b) => a.token - b.token);
}
