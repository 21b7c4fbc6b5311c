import type { Handlers } from '../../../core/api/call.ts';
import type { statisticsCalls } from '../../../core/api/statistics.ts';
import { contestFindings, errorTable } from '../../../core/compare/report.ts';
import { compareSystems, type Contest, metricOf, sharedMetrics, type System } from '../../../core/compare/systems.ts';
import type { Entry } from '../../../core/formats/format.ts';
import { rulesOf, type Task, treesIn } from '../../../core/project/tasks.ts';
import { defaultResampling } from '../../../core/score/bootstrap.ts';
import { type Grouping, groupingFault, scoresBy, statisticsBy } from '../../../core/score/by-field.ts';
import { chartsOf } from '../../../core/score/charts.ts';
import { fieldsOf, meets } from '../../../core/text/metadata.ts';
import { UserError } from '../../files/faults.ts';
import { layerEntries } from '../export.ts';
import { createJob } from '../jobs.ts';
import { setsOf } from '../relation-sets.ts';
import { visibleLayers } from '../visibility.ts';
import type { Workspace } from '../workspace.ts';

/** The first task that both have and in which they differ. Trees come before graphs. */
function differingTask(one: Entry['trees'], other: Entry['trees']): Task | undefined {
  const theirs = new Map(treesIn(other).map(({ task, tree }) => [task, tree]));
  return treesIn(one).find(({ task, tree }) => {
    const their = theirs.get(task);
    return their && !rulesOf(task).same(tree, their);
  })?.task;
}

export function statisticsHandlers(workspace: Workspace): Handlers<typeof statisticsCalls> {
  /** The layer's trees that the annotator may see. Parses are no part of a layer. */
  async function entriesOf(name: string, { where = [], by }: Grouping): Promise<Entry[]> {
    const { project, annotator } = workspace;
    const layer = project.layer(name);
    const [job, entries] = [createJob(), [] as Entry[]];
    for (const { item, trees } of layerEntries(project, { layer: name, only: 'annotated' })) {
      const visible = visibleLayers(project, annotator, item.id).some((other) => other.name === layer.name);
      if (visible && meets(fieldsOf(item), where)) entries.push({ item, analyses: [], trees });
      await job.breathe();
    }
    const fault = groupingFault(
      entries.map(({ item }) => fieldsOf(item)),
      { by },
    );
    if (fault) throw new UserError(fault);
    return entries;
  }

  async function contestsOf(asked: Grouping & { gold: string; systems: readonly string[] }): Promise<Contest[]> {
    const gold = await entriesOf(asked.gold, asked);
    const systems: System[] = [];
    for (const name of new Set(asked.systems))
      systems.push({ name, entries: await entriesOf(name, { where: asked.where }) });
    return compareSystems(gold, systems, { sets: setsOf(workspace.project), byId: true });
  }

  return {
    async compareLayers(asked) {
      return (await contestsOf(asked)).map((contest) => ({
        task: contest.scorer.name as Task,
        title: contest.scorer.title,
        systems: contest.systems.map(({ name }) => name),
        ids: contest.items.map(({ entry }) => entry.item.id),
        metrics: sharedMetrics(contest),
        metric: metricOf(contest, asked.metric).key,
        tables:
          contest.items.length > 0 ? contestFindings(contest, { ...asked, resampling: defaultResampling }).tables : [],
      }));
    },

    layerErrors: async (asked) => errorTable(await contestsOf(asked)),

    async layerStatistics({ layer, where, by }) {
      const entries = await entriesOf(layer, { where, by });
      return {
        tables: entries.length > 0 ? statisticsBy(entries, { by }, setsOf(workspace.project)).tables : [],
        charts: chartsOf(entries),
      };
    },

    async layerScores(layers) {
      const [gold, predicted] = [await entriesOf(layers.gold, layers), await entriesOf(layers.predicted, layers)];
      const [goldTrees, predictedTrees] = [gold, predicted].map(
        (entries) => new Map(entries.map(({ item, trees }) => [item.id, trees])),
      );
      // Within a project only ids join, though two items have the same text.
      const shared = (entries: Entry[]): Entry[] =>
        entries.filter(({ item }) => goldTrees.has(item.id) && predictedTrees.has(item.id));
      const differing = shared(gold)
        .map(({ item, trees }) => ({ id: item.id, task: differingTask(trees, predictedTrees.get(item.id)!) }))
        .filter(({ task }) => task);
      return {
        tables: scoresBy(shared(gold), shared(predicted), { by: layers.by }, undefined, setsOf(workspace.project))
          .tables,
        differing: differing.map(({ id }) => id),
        task: differing.at(0)?.task,
        onlyGold: [...goldTrees.keys()].filter((id) => !predictedTrees.has(id)),
        onlyPredicted: [...predictedTrees.keys()].filter((id) => !goldTrees.has(id)),
      };
    },
  };
}
