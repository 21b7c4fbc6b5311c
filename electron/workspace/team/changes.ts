/** Many revisions made as one change, which one undo takes back. */
import { awaits, contentOf } from '../../../core/project/history.ts';
import type { LayerName } from '../../../core/project/layer.ts';
import type { Revision } from '../../../core/project/revision.ts';
import type { Trees, TreeTask } from '../../../core/project/tasks.ts';
import { UserError } from '../../files/faults.ts';
import { History, saveAll } from '../history.ts';
import type { Project } from '../project.ts';
import { idOf } from './campaign.ts';

export type Content = Omit<Revision, 'id' | 'parents'>;

/**
 * Saves the contents as one action of their author. Its id follows from its revisions' ids, and theirs from their
 * content, so a change that was cut short is known by its missing part, and goes on as the same change.
 */
export async function makeChange(
  project: Project,
  title: string,
  contents: ReadonlyMap<LayerName, readonly Content[]>,
): Promise<void> {
  const time = new Date().toISOString();
  const planned = [...contents].map(([layer, own]) => ({
    layer,
    revisions: own.map((content) => project.successor(layer.name, { ...content, time })),
  }));
  const all = planned.flatMap(({ revisions }) => revisions);
  const idFor = (revisions: readonly { id: string }[]): string => idOf(revisions.map(({ id }) => id).sort());
  const history = new History(project);
  const last = history.lastChange();
  const resumed = last?.action.id === idFor([...(last?.revisions ?? []), ...all]);
  const action = resumed ? last.action : { ...history.stamp(title, all.at(0)?.author), id: idFor(all), bulk: true };
  for (const { layer, revisions } of planned)
    await saveAll(
      project,
      layer,
      revisions.map((revision) => ({ ...revision, action })),
    );
}

/**
 * Gives a label another name in every layer, as one change. `rename` gives nothing for a tree without the label.
 * A tree keeps its status, since what its labels mean is the same; one with conflicting versions is skipped.
 */
export async function renameInTrees<T extends TreeTask>(
  project: Project,
  task: T,
  { title, author }: { title: string; author?: string },
  rename: (tree: Trees[T]) => { tree: Trees[T]; uses: number } | undefined,
): Promise<{ uses: number; trees: number; skipped: number; change?: string }> {
  const contents = new Map<LayerName, Content[]>();
  const counts = { uses: 0, trees: 0, skipped: 0 };
  for (const layer of project.layers.all) {
    for (const item of layer.items(task)) {
      // As it was made, so that a tree to check after a correction of its text is still to check.
      const heads = layer.headIds(item, task).map((id) => layer.revision(item, task, id) as Revision);
      const renamed = heads.map(({ tree }) => tree && rename(tree as Trees[T])).find(Boolean);
      if (!renamed) continue;
      if (heads.length > 1) {
        counts.skipped++;
        continue;
      }
      if (!contents.has(layer)) contents.set(layer, []);
      contents.get(layer)!.push({ ...contentOf(heads[0]), item, task, author, tree: renamed.tree });
      counts.uses += renamed.uses;
      counts.trees++;
    }
  }
  if (counts.trees === 0) return counts;
  await makeChange(project, title, contents);
  return { ...counts, change: new History(project).lastChange()!.action.id };
}

export function isUndone(project: Project, change: string): boolean {
  const { revisions = [] } = new History(project).find(change) ?? {};
  return revisions.some(
    ({ subject: { layer, item, task }, id }) => !!layer && !awaits('undo', layer.outlines(item, task), id),
  );
}

/** Takes back the latest change, but leaves the trees that have been edited since. Gives how many it restored. */
export async function undoChange(project: Project, by?: string): Promise<number> {
  const history = new History(project);
  const change = history.lastChange();
  if (!change) throw new UserError('There is no bulk change to undo');
  return (await history.take('undo', change, by)).restored;
}
