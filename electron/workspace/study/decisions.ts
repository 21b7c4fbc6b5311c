/**
 * The repairs that people have accepted and rejected. They are read off each person's graphs, beside the ones that
 * those started from, so an undone decision counts no longer, and merged work counts at once.
 */
import type { Graph } from '../../../core/graph/graph.ts';
import { type Decision, type Decisions, decisionsBetween, tallied } from '../../../core/graph/repair/chance.ts';
import { findingsOf } from '../../../core/graph/repair/repair.ts';
import { createJob } from '../jobs.ts';
import type { Project } from '../project.ts';
import { keptFor } from '../team/cache.ts';
import { rulingsOf } from './rulings.ts';
import { isGraphTask, openingTree } from './shown.ts';

const noneKnown = (): Map<string, { basis: string; decisions: Decision[] }> => new Map();

export async function decisionsOf(project: Project): Promise<Decisions> {
  const [job, rulings, layers] = [createJob(), rulingsOf(project), project.layers.all];
  const all: Decision[] = [];
  for (const layer of layers.filter(({ kind }) => kind === 'person')) {
    for (const task of layer.tasks.filter(isGraphTask)) {
      for (const id of [...layer.items(task)]) {
        await job.breathe();
        const { tree: graph, base, id: revision } = layer.current(id, task) ?? {};
        const origin = base && project.layers.get(base.layer);
        const start = origin && (origin.revision(id, task, base.revision) ?? origin.current(id, task))?.tree;
        const tree = graph && start && openingTree(layers, layer, id);
        if (!tree) continue;
        const known = keptFor(project, noneKnown);
        const key = JSON.stringify([layer.name, task, id]);
        const basis = JSON.stringify([revision, tree, rulings]);
        if (known.get(key)?.basis !== basis) {
          const clauses = { item: project.items.get(id)!, tree };
          const [before, after] = [start, graph].map((own) => findingsOf(own as Graph, clauses, undefined, rulings));
          known.set(key, { basis, decisions: decisionsBetween(before, after) });
        }
        all.push(...known.get(key)!.decisions);
      }
    }
  }
  return tallied(all);
}
