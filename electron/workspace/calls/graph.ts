import type { Handlers } from '../../../core/api/call.ts';
import type { graphCalls } from '../../../core/api/graph.ts';
import { type GraphKind, graphKinds } from '../../../core/graph/graph.ts';
import type { Ruling } from '../../../core/graph/repair/agreement.ts';
import { rankOf } from '../../../core/graph/repair/chance.ts';
import type { Finding } from '../../../core/graph/repair/finding.ts';
import { findingsOf } from '../../../core/graph/repair/repair.ts';
import { usualGraph } from '../../../core/project/graph-choice.ts';
import { kindOfTask } from '../../../core/project/tasks.ts';
import { decisionsOf } from '../study/decisions.ts';
import { rulingsOf } from '../study/rulings.ts';
import { graphsHeld, openingTree } from '../study/shown.ts';
import { visibleLayers } from '../visibility.ts';
import type { Workspace } from '../workspace.ts';

export function graphHandlers(workspace: Workspace): Handlers<typeof graphCalls> {
  /** For the tree and the graphs that the comparison screen would open on. */
  function repairsOf(id: string, chosen: Partial<Record<GraphKind, string>>, rulings: readonly Ruling[]): Finding[] {
    const { project, annotator, ownLayer } = workspace;
    const layers = visibleLayers(project, annotator, id);
    const tree = openingTree(layers, ownLayer, id);
    if (!tree || tree.nodes.length < 2) return [];
    const graphs = graphsHeld(layers, ownLayer, id);
    return graphKinds.flatMap((kind) => {
      const graph = usualGraph(
        graphs.filter(({ task }) => kindOfTask(task) === kind),
        chosen[kind],
      )?.read();
      const findings = graph ? findingsOf(graph, { item: project.items.get(id)!, tree }, undefined, rulings) : [];
      return findings.filter(({ proposal }) => proposal);
    });
  }

  return {
    sentencesToRepair: ({ chosen, among }) =>
      workspace.jobs.run('Checking the graphs against the clause trees', async (job) => {
        const { project } = workspace;
        const rulings = rulingsOf(project);
        const decisions = await decisionsOf(project);
        const found: { id: string; rank: number }[] = [];
        const heads = among?.flatMap((id) => project.items.head(id) ?? []) ?? project.items.heads;
        for (const [at, { id }] of heads.entries()) {
          if (job.signal.aborted || workspace.project !== project) break;
          job.progress(at / heads.length);
          const ranks = repairsOf(id, chosen, rulings).map((finding) => rankOf(finding, decisions));
          if (ranks.length > 0) found.push({ id, rank: Math.max(...ranks) });
          await job.breathe();
        }
        return found.sort((a, b) => b.rank - a.rank).map(({ id }) => id);
      }),
  };
}
