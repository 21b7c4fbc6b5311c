import type { Handlers } from '../../../core/api/call.ts';
import type { studyCalls } from '../../../core/api/study.ts';
import type { Graph } from '../../../core/graph/graph.ts';
import { observe } from '../../../core/graph/study/observe.ts';
import { type Task, taskOfGraph } from '../../../core/project/tasks.ts';
import { groupingFault } from '../../../core/score/by-field.ts';
import { type Studied, studyOf } from '../../../core/score/relation-edges.ts';
import { UserError } from '../../files/faults.ts';
import { fieldTest } from '../metadata.ts';
import type { Layer } from '../store/layers.ts';
import { decisionsOf } from '../study/decisions.ts';
import { ruleOn, rulingsOf } from '../study/rulings.ts';
import { isGraphTask } from '../study/shown.ts';
import { sightOf, visibleLayers } from '../visibility.ts';
import type { Workspace } from '../workspace.ts';

const itemsIn = (layer: Layer, task: Task): string[] => [...layer.items(task)].filter((id) => layer.status(id, task));

export function studyHandlers(workspace: Workspace): Handlers<typeof studyCalls> {
  return {
    studyChoices() {
      const { project, annotator } = workspace;
      const held = visibleLayers(project, annotator)
        .flatMap((layer) => layer.tasks.map((task) => ({ layer, task, ids: itemsIn(layer, task) })))
        .filter(({ ids }) => ids.length > 0)
        .sort((a, b) => b.ids.length - a.ids.length);
      return {
        trees: held.filter(({ task }) => task === 'clauses').map(({ layer }) => layer.name),
        graphs: held
          .filter(({ task }) => isGraphTask(task))
          .map(({ layer, task, ids }) => ({
            layer: layer.name,
            framework: (layer.current(ids[0], task)!.tree as Graph).framework,
          })),
      };
    },

    relationEdges: ({ framework, by, where, ...names }) =>
      workspace.jobs.run('Setting the graphs against the clause trees', async (job) => {
        const { project, annotator } = workspace;
        const [trees, graphs] = [project.layer(names.trees), project.layer(names.graphs)];
        const sees = sightOf(project, annotator);
        const hidden = [trees, graphs].find((layer) => !sees(layer));
        if (hidden) throw new UserError(`Only a lead sees the trees of “${hidden.name}”`);
        const task = taskOfGraph({ framework });
        const rulings = rulingsOf(project);
        const heads = project.items.heads.filter(fieldTest(project, where));
        const fault =
          by &&
          groupingFault(
            heads.map((head) => project.items.fieldsOf(head)),
            { by },
          );
        if (fault) throw new UserError(fault);
        const sentences: Studied[] = [];
        const withoutTree: string[] = [];
        for (const [at, head] of heads.entries()) {
          await job.breathe();
          job.signal.throwIfAborted();
          job.progress(at / heads.length);
          const { id } = head;
          if (!graphs.status(id, task) || !sees(graphs, id)) continue;
          const tree = sees(trees, id) && trees.current(id, 'clauses')?.tree;
          const graph = graphs.current(id, task)!.tree as Graph;
          const observed = tree && observe(graph, { item: project.items.get(id)!, tree }, rulings);
          if (observed) sentences.push({ ...observed, fields: project.items.fieldsOf(head) });
          else withoutTree.push(id);
        }
        return { ...studyOf(framework, sentences, by), withoutTree };
      }),

    edgeRulings: () => rulingsOf(workspace.project),

    async ruleOnEdge(ruling) {
      const { project, annotator } = workspace;
      await ruleOn(project, ruling, annotator);
      return rulingsOf(project);
    },

    repairDecisions: () => decisionsOf(workspace.project),
  };
}
