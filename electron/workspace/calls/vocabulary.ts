import type { Handlers } from '../../../core/api/call.ts';
import type { vocabularyCalls } from '../../../core/api/vocabulary.ts';
import { countUsage, noUsage } from '../../../core/graph/edit/vocabulary.ts';
import type { Graph } from '../../../core/graph/graph.ts';
import { isGraphTask } from '../../../core/project/tasks.ts';
import { createJob } from '../jobs.ts';
import { choosePropBank, storedPropBank } from '../propbank.ts';
import { sightOf } from '../visibility.ts';
import type { Workspace } from '../workspace.ts';

export function vocabularyHandlers(workspace: Workspace): Handlers<typeof vocabularyCalls> {
  return {
    async graphUsage({ task }) {
      const { project, annotator } = workspace;
      const usage = noUsage();
      const sees = sightOf(project, annotator);
      const layers = isGraphTask(task) ? project.layers.all.filter(({ tasks }) => tasks.includes(task)) : [];
      const job = createJob();
      for (const { id } of project.items.heads) {
        if (workspace.project !== project) break;
        for (const layer of layers) {
          const graph = sees(layer, id) && layer.status(id, task) && layer.current(id, task)?.tree;
          if (graph) countUsage(usage, graph as Graph);
        }
        await job.breathe();
      }
      return { concepts: [...usage.concepts], roles: [...usage.roles] };
    },
    propBank: storedPropBank,
    choosePropBank: ({ path }) => workspace.jobs.run('Reading the PropBank frames', (job) => choosePropBank(path, job)),
  };
}
