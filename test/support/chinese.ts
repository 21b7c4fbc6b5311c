/** The model-labelled Chinese sentences, as a user would give them: unspaced, and cut by the product's own segmenter. */
import { readFileSync } from 'node:fs';
import { readBrackets } from '../../core/hca/brackets.ts';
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

export function chineseSentences(name: string): { item: Item; expected: string; markers: string; clauses: number }[] {
  const lines = readFileSync(resourcePath('training', 'sentences', 'zh', `${name}.txt`), 'utf8').split(/\r?\n/);
  return lines.flatMap((line, at) => {
    if (line === '' || line.startsWith('# ')) return [];
    const read = readBrackets(line);
    if (!read.ok) throw new Error(`${name}:${at + 1}: ${read.reason}`);
    const own = joinWords(read.words, () => false);
    const item: Item = { id: `${name}-${at + 1}`, kind: 'sentence', text: own.text, tokens: tokenise(own.text) };
    const clauses = clausesOf(read.tree).length;
    return { item, expected: spelt(own, read.tree), markers: markersSpelt(own, read.tree), clauses };
  });
}
