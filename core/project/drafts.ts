import { editBehind, type Stamped } from './history.ts';
import { headsOf, type Revision, stacksAt } from './revision.ts';

export type Outline = Stamped & Pick<Revision, 'status'>;

/** The edits that undo still needs: the one that stands, those to redo, and each bulk change with what it replaced. */
function needed(revisions: readonly Outline[]): Set<Outline> {
  return new Set(
    headsOf(revisions).flatMap((head) => {
      const { done, undone } = stacksAt(revisions, head);
      const edits = [...done, ...undone.toReversed()];
      const aroundBulk = edits.filter((edit, at) => edit.action?.bulk || edits[at + 1]?.action?.bulk);
      return [head, ...done.slice(-1), ...undone, ...aroundBulk];
    }),
  );
}

/**
 * Forgets the drafts of one annotation: edits in progress that undo can do without, and the steps that undid or redid
 * them. Gives the new parents of the revisions that stay, or undefined if there is no draft. The forgotten ids stay
 * among those parents, last, so a draft that comes back from another copy of the project makes no conflict.
 */
export function forgetDrafts(revisions: readonly Outline[]): Map<string, string[]> | undefined {
  const wanted = needed(revisions);
  const isDraft = (revision: Outline): boolean => {
    const edit = revision.step ? editBehind(revisions, revision) : revision;
    return edit?.status === 'in-progress' && !wanted.has(edit) && !wanted.has(revision);
  };
  const drafts = new Map(revisions.filter(isDraft).map((draft) => [draft.id, draft]));
  if (drafts.size === 0) return undefined;
  const kept = revisions.filter(({ id }) => !drafts.has(id));
  return new Map(
    kept.map(({ id, parents }) => {
      // Depth first, so that the first parent is still the one that undo goes back to.
      const reached = new Set<string>();
      for (const waiting = parents.toReversed(); waiting.length > 0;) {
        const next = waiting.pop()!;
        if (!reached.has(next)) waiting.push(...(drafts.get(next)?.parents.toReversed() ?? []));
        reached.add(next);
      }
      return [id, [...reached].sort((a, b) => +drafts.has(a) - +drafts.has(b))];
    }),
  );
}
