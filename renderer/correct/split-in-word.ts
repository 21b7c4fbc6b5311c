import { splitAndJoin } from '../../core/hca/propose.ts';
import type { ClauseTree } from '../../core/hca/tree.ts';
import { carry } from '../../core/project/carrying.ts';
import { recutWord } from '../../core/text/correct.ts';
import { type Item, wordsOf } from '../../core/text/item.ts';
import type { Span } from '../../core/text/span.ts';
import { advise } from '../app/notices.svelte.ts';
import { correctText } from './changes.ts';

/** Splits a clause inside a word, and recuts the word in the same action. `select` is given the new clause's first token. */
export async function splitInWord(
  item: Item,
  tree: ClauseTree,
  { token, offset, piece }: { token: number; offset: number; piece: Span },
  select: (token: number) => void,
): Promise<void> {
  const { gap, ...text } = recutWord(item, token, offset, piece);
  const recut = { ...item, ...text };
  const carried = carry('clauses', tree, item, recut).tree!;
  // A word that was a marker is one no more.
  const markers = carried.markers.filter(({ range }) => range[1] <= gap || range[0] >= gap);
  const edit = splitAndJoin(wordsOf(recut), { ...carried, markers }, gap);
  if (!edit.ok) return advise(edit.reason);
  const saved = correctText('Split inside a word', recut, { task: 'clauses', tree: edit.tree });
  select(gap);
  if (!(await saved)) select(token);
}
