/** What a removal would take out of a project. */
import type { ImportRecord } from '../../../core/project/imports.ts';
import type { RemovalEffect } from '../../../core/project/removal-effect.ts';
import { TakenBack } from '../../../core/project/removals.ts';
import { isGraphTask, type Task } from '../../../core/project/tasks.ts';
import type { Project } from '../project.ts';
import type { ItemHead } from '../store/items.ts';
import type { Layer } from '../store/layers.ts';
import { campaignOf } from '../team/campaign.ts';

/** What becomes of a layer's tree of an item. */
type Outcome = (item: string, task: Task, layer: Layer) => 'stays' | 'leaves' | 'earlier';

/** Looks at every item of each layer, unless it is told the `only` ones that matter. */
function annotationAffected(
  layers: readonly Layer[],
  outcomeOf: Outcome,
  only?: Iterable<string>,
): RemovalEffect['layers'] {
  return layers.flatMap((layer) => {
    const counts = { layer: layer.name, trees: 0, graphs: 0, byPeople: 0, earlier: 0 };
    for (const task of layer.tasks) {
      for (const item of only ?? layer.items(task)) {
        const outcome = outcomeOf(item, task, layer);
        if (outcome === 'stays' || !layer.status(item, task)) continue;
        counts[isGraphTask(task) ? 'graphs' : 'trees']++;
        if (outcome === 'earlier') counts.earlier++;
        else if (layer.kind === 'person' || layer.outlines(item, task).some(({ action }) => action)) counts.byPeople++;
      }
    }
    return counts.trees + counts.graphs > 0 ? counts : [];
  });
}

export function effectOfExcluding(
  project: Project,
  what: string,
  heads: readonly ItemHead[],
  elsewhere?: Outcome,
): RemovalEffect {
  const ids = new Set(heads.map(({ id }) => id));
  return {
    what,
    items: ids.size,
    kept: 0,
    layers: annotationAffected(
      project.layers.all,
      (item, task, layer) => (ids.has(item) ? 'leaves' : elsewhere!(item, task, layer)),
      elsewhere ? undefined : ids,
    ),
    sources: 0,
    assignments: campaignOf(project).assignments.filter(({ item }) => ids.has(item)).length,
  };
}

export function effectOfRemoving(layer: Layer): RemovalEffect {
  const layers = annotationAffected([layer], () => 'leaves');
  return { what: `the layer ${layer.name}`, items: 0, kept: 0, layers, sources: 0, assignments: 0 };
}

export function effectOfTakingBack(project: Project, what: string, imports: readonly ImportRecord[]): RemovalEffect {
  const { items, arrivals, sources } = project;
  const own = new Set(imports.map(({ id }) => id));
  const after = new TakenBack([...arrivals.takenBack.imports, ...own], project.repeats);
  const isHidden = ({ key }: ItemHead): boolean => arrivals.importsOf(key).every((by) => after.hidesItem(key, by));
  // A sentence that was split or joined leaves in the shape that it has now.
  const leaving = new Set([...items.all].filter(isHidden).flatMap((head) => (head.cut ? items.heirs(head) : head)));
  const staying = items.heads.filter((head) => !leaving.has(head));
  const effect = effectOfExcluding(
    project,
    what,
    items.heads.filter((head) => leaving.has(head)),
    (item, task, layer) => {
      const held = layer.treesHeld(item, task);
      if (!held.some((tree) => !tree.replaced && after.hidesTree(tree))) return 'stays';
      return held.every((tree) => after.hidesTree(tree)) ? 'leaves' : 'earlier';
    },
  );
  const corrected = imports.flatMap(({ id }) => items.actions.get(id)?.revisions ?? []).map(({ subject }) => subject);
  return {
    ...effect,
    described: imports[0].format === 'metadata' ? items.fields.importCounts().get(imports[0].id) : undefined,
    corrections: [...new Set(corrected)].filter((id) => !isHidden(items.named(id)!)).length,
    kept: staying.filter((head) => head.import !== undefined && own.has(head.import)).length,
    sources: staying.filter(({ key }) => sources.importsOf(key).some((by) => after.hidesSource(key, by))).length,
  };
}
