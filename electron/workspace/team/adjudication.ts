/** Filling the gold layer. Nothing here writes to any other. */
import type { Backlog, Candidates } from '../../../core/api/team.ts';
import type { LayerName } from '../../../core/project/layer.ts';
import { checked, type Task, teamRulesOf, type Tree } from '../../../core/project/tasks.ts';
import { groupBy } from '../../../core/team/group.ts';
import { counted } from '../../../core/text/count.ts';
import { UserError } from '../../files/faults.ts';
import { History, saveAll } from '../history.ts';
import type { Project } from '../project.ts';
import type { ItemHead } from '../store/items.ts';
import { taskAsked } from '../task-asked.ts';
import { campaignOf } from './campaign.ts';
import { type Content, makeChange } from './changes.ts';
import { exchangesOn } from './comments.ts';
import { comparedLayers } from './layer-roles.ts';
import { isFinal, stagesIn } from './planning.ts';
import { Row, rowGroups, rowsIn, tasksMeant } from './tree-index.ts';

export const goldLayer: LayerName = { name: 'gold', kind: 'gold' };

type Names = readonly string[] | undefined;
type Verdict = keyof Backlog;

const judgedLayers = (project: Project, names: Names): ReturnType<typeof comparedLayers> =>
  comparedLayers(project, names).filter(({ kind }) => kind !== 'gold');

/** The finished trees that gold has not weighed, and differs from. Gold that was imported stands as it is. */
function challengers(gold: Row, finished: readonly Row[]): Row[] {
  if (finished.length === 0) return [];
  const { sources, key } = gold.digest;
  return finished.filter((row) => sources && row.heads.some((id) => !sources.includes(id)) && row.digest.key !== key);
}

/** Each item that has gold or a finished tree, with what is left to do. */
function* verdicts(project: Project, names: Names, only?: Task): Generator<[Verdict, Row[], ItemHead]> {
  const [campaign, layers, stageAt] = [campaignOf(project), judgedLayers(project, names), stagesIn(project)];
  const golden = project.layers.get(goldLayer.name);
  for (const rows of rowGroups(project, golden ? [...layers, golden] : layers, tasksMeant(only))) {
    const finished = rowsIn(rows, layers).filter((row) => row.finished);
    const gold = rows.find(({ layer }) => layer === golden);
    const item = (gold ?? finished.at(0))?.item;
    if (!item) continue;
    const conflict = (gold ? [gold] : finished).some(({ heads }) => heads.length > 1);
    let verdict: Verdict;
    if (gold) verdict = conflict || challengers(gold, finished).length > 0 ? 'differing' : 'settled';
    else if (campaign.ofItem(item.id, rows[0].task).some((assignment) => !isFinal(stageAt(assignment))))
      verdict = 'waiting';
    else if (conflict) verdict = 'differing';
    else if (finished.length === 1) verdict = 'single';
    else verdict = finished.every(({ digest }) => digest.key === finished[0].digest.key) ? 'identical' : 'differing';
    yield [verdict, finished, item];
  }
}

export function backlogOf(project: Project, names: Names, task?: Task): Backlog {
  const backlog = { identical: 0, single: 0, waiting: 0, settled: 0, differing: [] as string[] };
  for (const [verdict, , { id }] of verdicts(project, names, task)) {
    if (verdict === 'differing') backlog.differing.push(id);
    else backlog[verdict]++;
  }
  return backlog;
}

function goldOf(
  item: ItemHead,
  task: Task,
  tree: Tree,
  sources: readonly string[],
  author: string | undefined,
): Content {
  return { item: item.id, task, status: 'adjudicated', tree, author, detail: { sources } };
}

/** Copies to gold the trees on which everybody agrees, or those that one person made alone. Gives how many. */
export async function acceptAgreed(
  project: Project,
  names: Names,
  kind: 'identical' | 'single',
  author?: string,
  task?: Task,
): Promise<number> {
  const contents: Content[] = [];
  for (const [verdict, rows, item] of verdicts(project, names, task)) {
    const sources = rows.flatMap(({ heads }) => heads);
    if (verdict !== kind) continue;
    const content = goldOf(item, rows[0].task, rows[0].read().tree, sources, author);
    // Nobody has looked at it since the text was corrected, and accepting in bulk is no look.
    const toCheck = rows.every((row) => row.layer.needsCheck(item.id, row.task));
    contents.push(toCheck ? { ...content, detail: { ...content.detail, toCheck } } : content);
  }
  const title = `Accept ${counted(contents.length, `${kind} ${teamRulesOf(task ?? 'clauses').noun}`)}`;
  if (contents.length > 0) await makeChange(project, title, new Map([[goldLayer, contents]]));
  return contents.length;
}

export function headNamed(project: Project, id: string): ItemHead {
  const head = project.items.head(id);
  if (!head) throw new UserError(`The project has no item ${id}`);
  return head;
}

export function candidatesOf(project: Project, names: Names, id: string, named?: Task): Candidates {
  const head = headNamed(project, id);
  const task = taskAsked(head, named);
  const golden = project.layers.get(goldLayer.name);
  const finished = judgedLayers(project, names)
    .flatMap((layer) => Row.of(project, layer, head, task) ?? [])
    .filter((row) => row.finished);
  const gold = golden && Row.of(project, golden, head, task);
  const weighed = gold ? [gold, ...challengers(gold, finished)] : finished;
  const trees = weighed.flatMap(({ layer }) =>
    layer
      .heads(id, task)
      .flatMap(({ tree }, at, all) =>
        tree ? { name: layer.name + (all.length > 1 ? ` (${at + 1})` : ''), tree } : [],
      ),
  );
  if (trees.length === 0) throw new UserError(`Nobody has finished ${id}`);
  return {
    task,
    item: project.items.get(id)!,
    candidates: [...groupBy(trees, ({ tree }) => teamRulesOf(task).key(tree)).values()].map((same) => ({
      name: same.map(({ name }) => name).join(', '),
      tree: same[0].tree,
    })),
    sources: finished.flatMap(({ heads }) => heads),
    comments: exchangesOn(project, head).flatMap(({ remarks }) =>
      remarks.map(({ author, text }) => ({ author, text })),
    ),
  };
}

export async function settle(
  project: Project,
  { item, task: named, tree, sources }: { item: string; task?: Task; tree: Tree; sources: readonly string[] },
  author?: string,
): Promise<void> {
  const head = headNamed(project, item);
  const task = taskAsked(head, named);
  const result = checked(task, tree, project.items.get(item)!);
  if (!('tree' in result))
    throw new UserError(`The ${teamRulesOf(task).noun} of ${item} cannot be gold: ${result.fault}`);
  const content = goldOf(head, task, result.tree, sources, author);
  const title = project.layers.get(goldLayer.name)?.status(item, task) ? 'Edit gold' : 'Settle';
  const action = new History(project).stamp(title, author);
  await saveAll(project, goldLayer, [
    project.successor(goldLayer.name, { ...content, action, time: new Date().toISOString() }),
  ]);
}

/** Takes back the last decision on an item. */
export async function unsettle(project: Project, item: string, by?: string, named?: Task): Promise<void> {
  const layer = project.layers.get(goldLayer.name);
  const task = taskAsked(headNamed(project, item), named);
  if (!layer?.status(item, task)) throw new UserError(`${item} has no gold ${teamRulesOf(task).noun}`);
  if (!(await new History(project).undoLastEdit({ layer, item, task }, by)))
    throw new UserError(`Gold has conflicting versions of ${item}. Settle it instead`);
}
