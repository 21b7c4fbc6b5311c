import { type Edit as TreeEdit, refused } from '../edit.ts';
import { limits } from '../limits.ts';
import type { Draft } from './draft.ts';
import { type ClauseTree, pathToRoot } from './tree.ts';

export type Edit = TreeEdit<ClauseTree>;

export function finished(draft: Draft, focus: number): Edit {
  const result = draft.finish(focus);
  const { nodes } = result.tree;
  if (nodes.length > limits.nesting && nodes.some((_, at) => pathToRoot(result.tree, at).length > limits.nesting)) {
    return refused(`A tree may be at most ${limits.nesting} levels deep.`);
  }
  return { ok: true, ...result };
}

/** Goes on from an edit that was not refused. */
export function andThen(edit: Edit, next: (tree: ClauseTree, focus: number) => Edit): Edit {
  return edit.ok ? next(edit.tree, edit.focus) : edit;
}
