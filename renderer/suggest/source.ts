import type { ItemView } from '../../core/api/items.ts';
import { detailOf } from '../../core/parse/suggestion.ts';
import type { Revision } from '../../core/project/revision.ts';
import { revisionsOf, type Version } from '../annotate/versions.ts';

/** The suggestion that a tree is or was edited from: the last re-parse, or else what it was started from. */
export function suggestionBehind(view: ItemView, { layer, revision: head }: Version): Revision | undefined {
  const unvisited = new Map(revisionsOf(view, layer, head.task).map((revision) => [revision.id, revision]));
  let at: Revision | undefined = head;
  for (; at && at.base?.revision === head.base?.revision; at = unvisited.get(at.parents[0])) {
    if (detailOf(at)) return at;
    unvisited.delete(at.id);
    // What lies before an undo has been taken back.
    if (at.step) break;
  }
  const base = head.base && revisionsOf(view, head.base.layer, head.task).find(({ id }) => id === head.base?.revision);
  return detailOf(base) && base;
}
