import type { Hit } from '../../core/api/team.ts';
import { editing } from '../annotate/editing.svelte.ts';
import { session } from '../annotate/session.svelte.ts';

/** Lists some items in the editor, and opens a hit among them on its layer's tree, with its clause or unit selected. */
export async function visit(title: string, ids: readonly string[], hit?: Hit): Promise<void> {
  await session.openItems(title, ids);
  if (!hit) return;
  await session.open({ id: hit.item });
  session.show(hit.layers.at(0)?.name);
  if (hit.start !== undefined) editing.editor?.selectOffset(hit.start);
}
