/** Many revisions made as one change, which one undo takes back. */
import type { LayerName } from '../../../core/project/layer.ts';
import type { Revision } from '../../../core/project/revision.ts';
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

/** Takes back the latest change, but leaves the trees that have been edited since. Gives how many it restored. */
export async function undoChange(project: Project, by?: string): Promise<number> {
  const history = new History(project);
  const change = history.lastChange();
  if (!change) throw new UserError('There is no bulk change to undo');
  return (await history.take('undo', change, by)).restored;
}
