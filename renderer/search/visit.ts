import type { Hit } from '../../core/api/team.ts';
import { session } from '../annotate/session.svelte.ts';
import { clauseEditor } from '../clauses/editor.svelte.ts';
import { discourseEditor } from '../discourse/editor.svelte.ts';

/** Lists some items in the editor, and opens a hit among them on its layer's tree, with its clause or unit selected. */
export async function visit(title: string, ids: readonly string[], hit?: Hit): Promise<void> {
  await session.openItems(title, ids);
  if (!hit) return;
  await session.open({ id: hit.item });
  session.show(hit.layers.at(0)?.name);
  const { start } = hit;
  if (start === undefined) return;
  if (session.task === 'discourse')
    discourseEditor.select(discourseEditor.tree.units.findLastIndex(({ span }) => span[0] <= start) + 1);
  else clauseEditor.moveTo(session.view!.item.tokens.findLastIndex(([from]) => from <= start));
}
