import type { Revision } from './revision.ts';

export type Outline = Pick<Revision, 'id' | 'parents' | 'status'>;

/**
 * Forgets the drafts of one annotation: revisions in progress that a later one replaces. Gives the new parents of
 * the revisions that stay, or undefined if there is no draft. The forgotten ids stay among those parents, last,
 * so a draft that comes back from another copy of the project is still replaced and makes no conflict.
 */
export function forgetDrafts(revisions: readonly Outline[]): Map<string, string[]> | undefined {
  const replaced = new Set(revisions.flatMap(({ parents }) => parents));
  const drafts = new Map(
    revisions
      .filter(({ id, status }) => status === 'in-progress' && replaced.has(id))
      .map((draft) => [draft.id, draft]),
  );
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
