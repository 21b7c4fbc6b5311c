/** Trees made in a work package under another name than its annotator's, which are not sent back until adopted. */
import type { StrayWork } from '../../../core/api/team.ts';
import type { Revision } from '../../../core/project/revision.ts';
import { samePerson } from '../../../core/team/campaign.ts';
import { UserError } from '../../files/faults.ts';
import { saveAll } from '../history.ts';
import type { Project } from '../project.ts';
import type { Layer } from '../store/layers.ts';
import { packageOf } from './campaign.ts';

/** A layer's current trees that the annotator's own have not been made from. */
function unadopted(project: Project, layer: Layer, annotator: string): Revision[] {
  const own = project.layers.get(annotator);
  return layer.tasks
    .flatMap((task) => [...layer.items(task)].flatMap((item) => layer.current(item, task) ?? []))
    .filter(({ tree, status }) => tree || status === 'flagged')
    .filter(({ item, task, id }) => !own?.history(item, task).some(({ base }) => base?.revision === id));
}

export function strayWork(project: Project): StrayWork[] {
  const annotator = packageOf(project)?.annotator;
  if (annotator === undefined) return [];
  return project.layers.all
    .filter(({ kind, name }) => kind === 'person' && !samePerson(name, annotator))
    .map((layer) => ({
      name: layer.name,
      items: [...new Set(unadopted(project, layer, annotator).map(({ item }) => item))],
    }))
    .filter(({ items }) => items.length > 0);
}

/** Makes the trees that were made under these names the annotator's latest. */
export async function adoptWork(project: Project, names: readonly string[]): Promise<void> {
  for (const name of names) {
    if (!strayWork(project).some((stray) => samePerson(stray.name, name)))
      throw new UserError(`No trees that were made as “${name}” are waiting to be sent back`);
    const { annotator } = packageOf(project)!;
    const layer = project.layer(name);
    const revisions = unadopted(project, layer, annotator).map(
      ({ id, item, textVersion, task, status, unflagged, comment, author, time, tree }) => {
        const base = { layer: layer.name, revision: id };
        return project.successor(annotator, {
          item,
          textVersion,
          task,
          status,
          unflagged,
          comment,
          author,
          time,
          tree,
          base,
        });
      },
    );
    await saveAll(project, { name: annotator, kind: 'person' }, revisions);
  }
}
