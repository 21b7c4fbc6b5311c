/** The model-labelled Chinese sentences, as a user would give them: unspaced, and cut by the product's own segmenter. */
import { readFileSync } from 'node:fs';
import { readBrackets } from '../../core/hca/brackets.ts';
import { attach } from '../../core/hca/link-edits.ts';
import { type ClauseTree, clausesOf } from '../../core/hca/tree.ts';
import { resourcePath } from '../../electron/files/resources.ts';
import { type Item, joinWords, textOf } from '../../core/text/item.ts';
import { tokenise } from '../../core/text/tokenise.ts';
import { structureOf } from './notation.ts';

/** Equal for two trees with the same clauses, to the character, and the same structure and labels. */
export function spelt(item: Pick<Item, 'text' | 'tokens'>, tree: ClauseTree): string {
  const clauses = clausesOf(tree).map(({ ranges }) => textOf(item, ranges));
  return `${clauses.join(' | ')}  ${structureOf(tree)}`;
}

export function markersSpelt(item: Pick<Item, 'text' | 'tokens'>, { markers }: ClauseTree): string {
  return markers.map(({ range, role }) => `${textOf(item, [range])}/${role}`).join(' ');
}

/** The tree as a team would draw it for whom 所以 and its like coordinate. */
export function resultsCoordinated(tree: ClauseTree): ClauseTree {
  const node = tree.nodes.findIndex(({ link }) => link?.relation === 'Result');
  const edit = node < 0 ? undefined : attach(tree, node, tree.nodes[node].link!.parent, 'And');
  return edit?.ok ? resultsCoordinated(edit.tree) : tree;
}

export function chineseSentences(name: string) {
  const lines = readFileSync(resourcePath('training', 'sentences', 'zh', `${name}.txt`), 'utf8').split(/\r?\n/);
  return lines.flatMap((line, at) => {
    if (line === '' || line.startsWith('# ')) return [];
    const read = readBrackets(line);
    if (!read.ok) throw new Error(`${name}:${at + 1}: ${read.reason}`);
    const own = joinWords(read.words, () => false);
    const item: Item = { id: `${name}-${at + 1}`, kind: 'sentence', text: own.text, tokens: tokenise(own.text) };
    const clauses = clausesOf(read.tree).length;
    const gold = { item: { ...item, tokens: own.tokens }, tree: read.tree };
    return { item, gold, expected: spelt(own, read.tree), markers: markersSpelt(own, read.tree), clauses };
  });
}
