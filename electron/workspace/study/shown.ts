/** The tree and the graphs of a sentence that the comparison screen opens on. */
import { type Graph, graphKinds } from '../../../core/graph/graph.ts';
import type { ClauseTree } from '../../../core/hca/tree.ts';
import { graphLabel, type OfferedGraph } from '../../../core/project/graph-choice.ts';
import { kindOfTask, type Task } from '../../../core/project/tasks.ts';
import type { Layer } from '../store/layers.ts';

export const isGraphTask = (task: Task): boolean => graphKinds.some((kind) => kind === kindOfTask(task));

/** A person's own, or else the first that is nobody's. */
export function openingTree(layers: readonly Layer[], own: Layer | undefined, id: string): ClauseTree | undefined {
  const opening = [...(own ? [own] : []), ...layers.filter(({ kind }) => kind !== 'person')].find((layer) =>
    layer.status(id, 'clauses'),
  );
  return opening?.current(id, 'clauses')?.tree ?? undefined;
}

export interface HeldGraph extends OfferedGraph {
  readonly layer: Layer;
  read(): Graph;
}

export function graphsHeld(layers: readonly Layer[], own: Layer | undefined, id: string): HeldGraph[] {
  return layers.flatMap((layer) =>
    layer.tasks
      .filter((task) => isGraphTask(task) && layer.status(id, task))
      .map((task) => ({
        layer,
        task,
        label: graphLabel(layer.name, task),
        kind: layer.kind,
        own: layer === own,
        read: () => layer.current(id, task)!.tree as Graph,
      })),
  );
}
