/**
 * Clause trees in a line: the text with `|` between clauses, and the structure over clause numbers.
 *
 *     sentence('If/S it rains | we stay | but/C they go', 'But(2[Condition 1], 3)')
 *
 * `1: a | 2: b | 1: c` numbers the pieces of a discontinuous clause; `/C`, `/S` and `/A` tag markers;
 * `;` parts the roots of a partial tree. `Time:Duration` is an own label that refines Time.
 */
import { childrenOf, clauseOfTokens, isClause, makeTree, membersOf, rootsOf } from '../../core/hca/tree.ts';
import type { ClauseTree, Marker, TreeNode } from '../../core/hca/tree.ts';
import { type Item, joinWords, wordsOf } from '../../core/text/item.ts';
import { spansByValue } from '../../core/text/span.ts';

const roles = { C: 'coordinator', S: 'subordinator', A: 'antecedent' };

export function sentence(text: string, structure = '', id = 's1'): { item: Item; tree: ClauseTree } {
  const [words, owners, markers] = [[] as string[], [] as number[], [] as Marker[]];
  text.split(' | ').forEach((piece, at) => {
    const [, number, rest] = /^(?:(\d+): )?(.*)$/.exec(piece)!;
    for (const written of rest.split(' ')) {
      const [, word, code] = /^(.*?)(?:\/([CSA]))?$/.exec(written)!;
      const last = markers.at(-1);
      const continues = code && last?.role === roles[code] && last.range[1] === words.length;
      if (code)
        markers.push({
          range: [continues ? markers.pop()!.range[0] : words.length, words.length + 1],
          role: roles[code],
        });
      words.push(word);
      owners.push(number ? +number - 1 : at);
    }
  });
  const nodes: TreeNode[] = [];
  for (const [clause, ranges] of spansByValue(owners)) nodes[clause] = { ranges };
  const symbols = structure.match(/[\w:]+|[^\s,;]/g) ?? [];
  const link = (child, parent, written) => {
    const [relation, label] = written.split(':');
    nodes[child] = { ...nodes[child], link: { parent, relation, label } };
  };
  const parse = (): number => {
    const symbol = symbols.shift()!;
    const [coordination, label] = symbol.split(':');
    const node = /\d/.test(symbol) ? +symbol - 1 : nodes.push({ coordination, label } as TreeNode) - 1;
    for (const [open, close] of ['()', '[]']) {
      if (symbols[0] !== open) continue;
      for (symbols.shift(); symbols[0] !== close;) {
        const relation = open === '(' ? 'member' : symbols.shift();
        link(parse(), node, relation);
      }
      symbols.shift();
    }
    return node;
  };
  while (symbols.length > 0) parse();
  return { item: { id, kind: 'sentence', ...joinWords(words) }, tree: makeTree(nodes, markers) };
}

export function structureOf(tree: ClauseTree): string {
  const spelt = (relation, label) => (label ? `${relation}:${label}` : relation);
  const linkOf = (at) => spelt(tree.nodes[at].link!.relation, tree.nodes[at].link!.label);
  const write = (at: number): string => {
    const node = tree.nodes[at];
    const members = membersOf(tree, at);
    const below = childrenOf(tree, at).filter((child) => !members.includes(child));
    const own = isClause(node)
      ? `${at + 1}`
      : `${spelt(node.coordination, node.label)}(${members.map(write).join(', ')})`;
    return below.length > 0 ? `${own}[${below.map((child) => `${linkOf(child)} ${write(child)}`).join(', ')}]` : own;
  };
  return rootsOf(tree).map(write).join('; ');
}

export function segmentationOf(item: Item, tree: ClauseTree): string {
  const owners = clauseOfTokens(tree);
  const numbered = tree.nodes.some((node) => isClause(node) && node.ranges.length > 1);
  return wordsOf(item)
    .map((word, at) => {
      const role = tree.markers.find(({ range }) => range[0] <= at && at < range[1])?.role;
      const opening =
        owners[at] === owners[at - 1] ? '' : `${at > 0 ? '| ' : ''}${numbered ? `${owners[at] + 1}: ` : ''}`;
      return opening + word + (role ? `/${role[0].toUpperCase()}` : '');
    })
    .join(' ');
}
