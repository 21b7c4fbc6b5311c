import type { Handlers } from '../../../core/api/call.ts';
import type { graphCalls } from '../../../core/api/graph.ts';
import { type Graph, type GraphKind, graphKinds } from '../../../core/graph/graph.ts';
import { findingsOf } from '../../../core/graph/repair/repair.ts';
import { graphLabel, usualGraph } from '../../../core/project/graph-choice.ts';
import { kindOfTask } from '../../../core/project/tasks.ts';
import { visibleLayers } from '../visibility.ts';
import type { Workspace } from '../workspace.ts';

export function graphHandlers(workspace: Workspace): Handlers<typeof graphCalls> {
  /** Judges the tree and the graphs that the comparison screen would open on. */
  function needsRepair(id: string, chosen: Partial<Record<GraphKind, string>>): boolean {
    const { project, annotator, ownLayer } = workspace;
    const layers = visibleLayers(project, annotator, id).toSorted((a, b) => +(b === ownLayer) - +(a === ownLayer));
    const opening = layers.find(
      (layer) => (layer === ownLayer || layer.kind !== 'person') && layer.status(id, 'clauses'),
    );
    const tree = opening?.current(id, 'clauses')?.tree;
    if (!tree || tree.nodes.length < 2) return false;
    const graphs = layers.flatMap((layer) =>
      layer.tasks
        .filter((task) => layer.status(id, task))
        .map((task) => ({
          layer,
          task,
          label: graphLabel(layer.name, task),
          kind: layer.kind,
          own: layer === ownLayer,
        })),
    );
    return graphKinds.some((kind) => {
      const shown = usualGraph(
        graphs.filter(({ task }) => kindOfTask(task) === kind),
        chosen[kind],
      );
      const graph = shown?.layer.current(id, shown.task)?.tree as Graph | undefined;
      return graph && findingsOf(graph, { item: project.items.get(id)!, tree }).some(({ proposal }) => proposal);
    });
  }

  return {
    sentencesToRepair: ({ chosen, among }) =>
      workspace.jobs.run('Checking the graphs against the clause trees', async (job) => {
        const { project } = workspace;
        const ids: string[] = [];
        const heads = among?.flatMap((id) => project.items.head(id) ?? []) ?? project.items.heads;
        for (const [at, { id }] of heads.entries()) {
          if (job.signal.aborted || workspace.project !== project) break;
          job.progress(at / heads.length);
          if (needsRepair(id, chosen)) ids.push(id);
          await job.breathe();
        }
        return ids;
      }),
  };
}
