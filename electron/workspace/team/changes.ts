/** Many revisions made as one change, which one undo takes back. */
import type { LayerName } from '../../../core/project/layer.ts';
import type { Revision } from '../../../core/project/revision.ts';
import { UserError } from '../../files/faults.ts';
import type { Project } from '../project.ts';
import type { Layer } from '../store/layers.ts';
import { campaignOf, idOf, record } from './campaign.ts';
import { rowsByItem } from './tree-index.ts';

export type Content = Omit<Revision, 'id' | 'parents'>;

const batchSize = 2_000;

/** In batches, so that other calls get their turn. */
export async function saveAll(
  project: Project,
  { name, kind }: LayerName,
  revisions: readonly Revision[],
): Promise<void> {
  for (let at = 0; at < revisions.length; at += batchSize)
    await project.save({ name, kind }, revisions.slice(at, at + batchSize));
  await project.unlock();
}

/** The change is recorded first, so that one cut short can still be undone. */
export async function makeChange(
  project: Project,
  title: string,
  contents: ReadonlyMap<LayerName, readonly Content[]>,
): Promise<void> {
  const number = (campaignOf(project).numbered('change').at(-1)?.number ?? 0) + 1;
  const [change, time] = [idOf(title, number), new Date().toISOString()];
  const revisions = [...contents].map(([layer, own]) => {
    const stamped = own.map((content) => ({ ...content, time, detail: { ...content.detail, change } }));
    return [layer, stamped.map((content) => project.successor(layer.name, content))] as const;
  });
  await record(project, { type: 'change', id: change, title, layers: revisions.map(([{ name }]) => name), number });
  for (const [layer, own] of revisions) await saveAll(project, layer, own);
}

/** The revision that puts back what a head replaced. */
export function reversal(project: Project, layer: Layer, { item, task, parents, author }: Revision): Revision {
  const before = layer.history(item, task).find(({ id }) => id === parents[0]);
  const { status = 'in-progress', tree = null, base, comment, detail } = before ?? {};
  return project.successor(layer.name, { item, task, status, tree, base, comment, detail, author, step: 'undo' });
}

/** Takes back the latest change, but leaves the trees that have been edited since. Gives how many it restored. */
export async function undoChange(project: Project): Promise<number> {
  const change = campaignOf(project).lastChange;
  if (!change) throw new UserError('There is no bulk change to undo');
  let undone = 0;
  for (const layer of change.layers.flatMap((name) => project.layers.get(name) ?? [])) {
    const rows = rowsByItem(project, [layer]).flatMap((own) =>
      own.filter((row) => row.layer === layer && row.heads.length === 1 && row.digest.change === change.id),
    );
    await saveAll(
      project,
      layer,
      rows.map((row) => reversal(project, layer, row.read())),
    );
    undone += rows.length;
  }
  await record(project, { type: 'undone', id: idOf('undone', change.id), change: change.id });
  return undone;
}
