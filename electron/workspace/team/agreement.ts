import type { AgreementView } from '../../../core/api/team.ts';
import { type Task, treeTasks } from '../../../core/project/tasks.ts';
import { defaultResampling } from '../../../core/score/bootstrap.ts';
import type { Findings } from '../../../core/score/table.ts';
import { agreementFindings } from '../../../core/team/agreement-report.ts';
import {
  agreementRows,
  compareTrees,
  type Comparison,
  confusionOf,
  type TreeComparison,
} from '../../../core/team/agreement.ts';
import { groupBy, pairsOf } from '../../../core/team/group.ts';
import type { Labelling } from '../../../core/team/kappa.ts';
import { sameEnds } from '../../../core/trees/links.ts';
import { noLabel } from '../../../core/trees/segments.ts';
import { progressRows, progressTable } from '../../../core/team/progress.ts';
import type { Project } from '../project.ts';
import type { Layer } from '../store/layers.ts';
import { keptFor } from './cache.ts';
import { campaignOf, roundNamed } from './campaign.ts';
import { graphTasksAmong } from './graph-tasks.ts';
import { measuredLayers } from './layer-roles.ts';
import { standingsOf } from './planning.ts';
import type { Match } from './search.ts';
import { type Row, rowGroups, rowsByItem, rowsIn } from './tree-index.ts';

export interface Scope {
  readonly layers?: readonly string[];
  readonly round?: string;
  readonly task?: Task;
}

const noComparisons = (): WeakMap<Row, WeakMap<Row, TreeComparison>> => new WeakMap();

function compareRows(project: Project, a: Row, b: Row): TreeComparison {
  const compared = keptFor(project, noComparisons);
  const known = compared.get(a) ?? compared.set(a, new WeakMap()).get(a)!;
  if (!known.has(b)) known.set(b, compareTrees(a.task, a.item, a.read().tree, b.read().tree));
  return known.get(b)!;
}

/**
 * Every two finished trees of an item; unless layers are named, only of the people who were given it, if any were.
 * They belong to the round in which the later of the two was given it.
 */
function comparisonsOf(project: Project, scope: Scope): Comparison[] {
  const campaign = campaignOf(project);
  const layers = measuredLayers(project, scope.layers);
  const members = new Map(layers.map((layer) => [layer, campaign.member(layer.name)]));
  const only = scope.round === undefined ? undefined : roundNamed(project, scope.round);
  const tasks = scope.task ? [scope.task] : [...treeTasks, ...graphTasksAmong(project, layers)];
  return rowGroups(project, layers, tasks).flatMap((all) => {
    if (all.length < 2) return [];
    const holders = scope.layers ? undefined : campaign.everGiven(all[0].item.id, all[0].task);
    const counts = (layer: Layer): boolean => !holders || holders.includes(members.get(layer)!);
    const finished = rowsIn(all, layers).filter((row) => row.finished && counts(row.layer));
    return pairsOf(finished).flatMap(([a, b]): Comparison[] => {
      const pair = [members.get(a.layer), members.get(b.layer)];
      const given = campaign.ofItem(a.item.id, a.task).filter(({ annotator }) => pair.includes(annotator));
      const round = given.at(-1)?.round;
      if (only && round !== only) return [];
      return [
        {
          ...compareRows(project, a, b),
          item: a.item.id,
          task: a.task,
          pair: [a.layer.name, b.layer.name],
          round: round?.name,
          unaided: given.length > 1 && given.every(({ unaided }) => unaided),
          trivial: a.status === 'accepted' && b.status === 'accepted',
        },
      ];
    });
  });
}

export function agreementViews(project: Project, scope: Scope): AgreementView[] {
  return [...groupBy(comparisonsOf(project, scope), ({ task }) => task)].map(([task, comparisons]) => ({
    task,
    ...agreementRows(comparisons, defaultResampling),
    confusion: confusionOf(comparisons),
  }));
}

/** The links behind a cell of the confusion matrix, as the first of each pair drew them. */
export function confusedLinks(project: Project, scope: Scope, task: Task, labels: Labelling): Match[] {
  const confused = comparisonsOf(project, { ...scope, task }).filter((own) =>
    own.labellings.some(([a, b]) => a === labels[0] && b === labels[1]),
  );
  const rows = rowsByItem(project, [], task);
  return confused.map(({ item: id, pair }) => {
    const item = project.items.head(id)!;
    const [a, b] = pair.map((name, side) => {
      const row = rows[item.position].find(({ layer }) => layer.name === name)!;
      return { row, links: row.links.filter(({ relation }) => (relation || noLabel) === labels[side]) };
    });
    const links = a.links.filter((link) => b.links.some((other) => sameEnds(link, other)));
    return { item, trees: [a, b].map(({ row }) => ({ row, links })) };
  });
}

/** Agreement, and then progress if there is a plan. */
export function agreementReport(project: Project, scope: Scope, resampling = defaultResampling): Findings {
  const rounds = campaignOf(project).rounds.map(({ name }) => name);
  const { tables, json } = agreementFindings(comparisonsOf(project, scope), rounds, resampling);
  const only = scope.round === undefined ? undefined : roundNamed(project, scope.round).name;
  const progress = progressRows(standingsOf(project)).filter(({ round }) => round === (only ?? round));
  return {
    tables: [...tables, ...(progress.length > 0 ? [progressTable(progress)] : [])],
    json: { ...json, progress },
  };
}
