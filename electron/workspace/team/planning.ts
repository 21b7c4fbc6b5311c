/** Giving out items, and following how far they have come. */
import { isDone } from '../../../core/project/status.ts';
import { defaultTask, isGraphTask, rulesOf, type Task, titleOfTask } from '../../../core/project/tasks.ts';
import type { Table } from '../../../core/score/table.ts';
import type { Assignment } from '../../../core/team/campaign.ts';
import { groupBy } from '../../../core/team/group.ts';
import { deal, type Design, designFault, planRounds, type Share, teamFault } from '../../../core/team/plan.ts';
import { type Dealt, type Stage, stageOf, type Standing } from '../../../core/team/progress.ts';
import type { Batch, Round } from '../../../core/team/records.ts';
import { UserError } from '../../files/faults.ts';
import { valuesOf } from '../metadata.ts';
import type { Project } from '../project.ts';
import type { ItemHead } from '../store/items.ts';
import { taskAsked } from '../task-asked.ts';
import { campaignOf, idOf, memberNamed, packageOf, record, roundNamed } from './campaign.ts';
import { suggestionLayers } from './layer-roles.ts';

/** In a task, or else each in its default. */
export function unplannedItems(project: Project, task?: Task): ItemHead[] {
  const campaign = campaignOf(project);
  return project.items.heads
    .filter(({ kind }) => !task || kind === rulesOf(task).annotates)
    .filter((head) => campaign.ofItem(head.id, taskAsked(head, task)).length === 0);
}

/** Gives the stage of any assignment. */
export function stagesIn(
  project: Project,
): (assignment: Pick<Assignment, 'item' | 'task' | 'annotator' | 'unaided'>) => Stage {
  const layers = new Map(campaignOf(project).annotators.map((name) => [name, project.layers.get(name)]));
  const offered = suggestionLayers(project).map(({ layer }) => layer);
  return ({ item, task, annotator, unaided }) => {
    if (!project.items.head(item)) return 'blank';
    const layer = layers.get(annotator) ?? project.layers.get(annotator);
    const status = layer?.standing(item, task);
    if (status === 'suggested' && layer!.isFinished(item, task)) return 'edited';
    return stageOf(status, !status && !unaided && offered.some((other) => other.status(item, task)));
  };
}

export const isFinal = (stage: Stage): boolean => stage !== 'blank' && isDone(stage);

/** In the order of the rounds, then of the annotators. */
export function standingsOf(project: Project, annotator?: string): Standing[] {
  const [campaign, stageAt] = [campaignOf(project), stagesIn(project)];
  const assignments = annotator === undefined ? campaign.assignments : campaign.ofAnnotator(annotator);
  // A tree that a correction touched is work to do again, though it can still be compared and adjudicated.
  const unchecked = (own: Assignment): boolean =>
    isFinal(stageAt(own)) && !!project.layers.get(own.annotator)?.needsCheck(own.item, own.task);
  const groups = groupBy(assignments, ({ round, annotator }) => `${round.id} ${annotator}`);
  return campaign.rounds.flatMap(({ id, name: round }) =>
    campaign.annotators.flatMap((annotator) =>
      (groups.get(`${id} ${annotator}`) ?? []).map((own) => ({
        annotator,
        round,
        item: own.item,
        task: own.task,
        stage: unchecked(own) ? 'in-progress' : stageAt(own),
      })),
    ),
  );
}

function refuse(project: Project, fault: string | undefined): void {
  if (packageOf(project)) throw new UserError('This project came from a work package; plan in the lead’s project');
  if (fault) throw new UserError(fault);
}

function sharesOf(project: Project, design: Design): Share[][] {
  refuse(project, designFault(design));
  const items = unplannedItems(project, design.task);
  const layers = design.annotators.flatMap((name) => project.layers.get(name) ?? []);
  const work = items.map((head) => ({
    id: head.id,
    text: head.text,
    begun: layers.some((layer) => layer.status(head.id, taskAsked(head, design.task))),
  }));
  if (items.length > 0) return planRounds(work, design, valuesOf(project, design.stratify, items));
  const kind = design.task && rulesOf(design.task).annotates;
  if (kind && !project.items.heads.some((head) => head.kind === kind))
    throw new UserError(`The task “${design.task}” is for ${kind}s, and the project has none`);
  throw new UserError(
    project.items.heads.length === 0
      ? 'The project has no items to plan; import some first'
      : 'Every item is in a round already; withdraw a round to plan its items again',
  );
}

/** Names that the plan already has keep their spelling. */
function batchOf(project: Project, round: string, share: Share & { task: Task }, takenFrom?: string): Batch {
  const annotator = campaignOf(project).member(share.annotator) ?? share.annotator;
  return { type: 'batch', id: idOf(round, share, takenFrom), round, ...share, annotator, takenFrom };
}

/** A round comes after its batches, so one that a crash cut short does not exist. */
function roundRecords(
  project: Project,
  round: Omit<Round, 'type' | 'id'>,
  shares: readonly Share[],
  named: Task | undefined,
): (Batch | Round)[] {
  const id = idOf(round, shares, campaignOf(project).records('round').length);
  const batches = shares.flatMap(({ annotator, items, unaided }) =>
    [...groupBy(items, (item) => named ?? defaultTask(project.items.head(item)!))].map(([task, own]) => {
      const included = new Set(own);
      return batchOf(project, id, {
        annotator,
        task,
        items: own,
        unaided: unaided.filter((item) => included.has(item)),
      });
    }),
  );
  return [...batches, { type: 'round', id, ...round }];
}

export function nextNumbers(project: Project, count: number): number[] {
  const last = campaignOf(project).rounds.at(-1)?.number ?? 0;
  return Array.from({ length: count }, (_, at) => last + 1 + at);
}

/** What `plan` would give each person in each round. */
export function previewPlan(project: Project, design: Design): Table {
  const rounds = sharesOf(project, design);
  const counts = (count: (shares: Share[]) => number): number[] => [
    ...rounds.map(count),
    rounds.reduce((sum, shares) => sum + count(shares), 0),
  ];
  const distinct = (shares: Share[], key: 'items' | 'unaided'): number =>
    new Set(shares.flatMap((own) => own[key])).size;
  return {
    title: 'Items in each round',
    columns: ['Annotator', ...nextNumbers(project, rounds.length).map((number) => `Round ${number}`), 'Total'],
    rows: [
      ...design.annotators.map((name, at) => [name, ...counts((shares) => shares[at].items.length)]),
      ['Different items', ...counts((shares) => distinct(shares, 'items'))],
      [
        'Annotated twice',
        ...counts((shares) => shares.flatMap(({ items }) => items).length - distinct(shares, 'items')),
      ],
      ['Without suggestions', ...counts((shares) => distinct(shares, 'unaided'))],
    ],
  };
}

/** Divides the items that no round has yet. A round too small to have an item is left out. */
export async function plan(project: Project, design: Design): Promise<void> {
  const rounds = sharesOf(project, design);
  const suffix = design.task && isGraphTask(design.task) ? `, ${titleOfTask(design.task)}` : '';
  const records = nextNumbers(project, rounds.length).flatMap((number, at) =>
    roundRecords(project, { number, name: `Round ${number}${suffix}`, seed: design.seed }, rounds[at], design.task),
  );
  const filled = new Set(records.map((own) => own.type === 'batch' && own.round));
  await record(project, ...records.filter(({ type, id }) => type === 'batch' || filled.has(id)));
}

/** Frees a round's items for another plan. The trees that were made in it stay. */
export async function withdrawRound(project: Project, name: string): Promise<void> {
  refuse(project, undefined);
  const { id } = roundNamed(project, name);
  await record(project, { type: 'withdrawal', id: idOf('withdrawal', id), round: id });
}

/** Deals to those with the least left to do, and never gives anybody an item twice. */
function dealTo<T extends Pick<Assignment, 'item' | 'task'>>(
  project: Project,
  work: readonly T[],
  annotators: readonly string[],
): { hands: [string, T[]][]; dealt: Dealt } {
  refuse(project, teamFault(annotators));
  const [campaign, stageAt] = [campaignOf(project), stagesIn(project)];
  const names = annotators.map((name) => campaign.member(name) ?? name);
  const loads = names.map((name) => [name, campaign.ofAnnotator(name).filter((own) => !isFinal(stageAt(own))).length]);
  const mayTake = (annotator: string, { item, task }: T): boolean =>
    campaign.ofItem(item, task).every((other) => other.annotator !== annotator) &&
    !isFinal(stageAt({ item, task, annotator, unaided: true }));
  const hands = [...deal(work, new Map(loads as [string, number][]), mayTake)].filter(([, own]) => own.length > 0);
  const given = hands.map(([annotator, own]) => [annotator, own.length] as const);
  return { hands, dealt: { given, left: given.reduce((left, [, count]) => left - count, work.length) } };
}

/** Moves what somebody has not finished to others; by default to everybody else in the plan. */
export async function reassign(project: Project, from: string, to: readonly string[], round?: string): Promise<Dealt> {
  const [campaign, stageAt, member] = [campaignOf(project), stagesIn(project), memberNamed(project, from)];
  const only = round === undefined ? undefined : roundNamed(project, round);
  const work = campaign
    .ofAnnotator(member)
    .filter((own) => own.round === (only ?? own.round) && !isFinal(stageAt(own)));
  const others = to.length > 0 ? to : campaign.annotators.filter((name) => name !== member);
  const { hands, dealt } = dealTo(project, work, others);
  const batches = hands.flatMap(([annotator, hand]) =>
    [...groupBy(hand, ({ batch, task }) => `${batch.id} ${task}`).values()].map((own) => {
      const [{ batch: source, task }] = own;
      const [items, unaided] = [own, own.filter((piece) => piece.unaided)].map((some) => some.map(({ item }) => item));
      return batchOf(project, source.round, { annotator, task, items, unaided }, source.id);
    }),
  );
  await record(project, ...batches);
  return dealt;
}

/** A round of chosen items, each for one more person. */
export async function makeTask(
  project: Project,
  name: string,
  items: readonly string[],
  annotators: readonly string[],
  task?: Task,
): Promise<Dealt> {
  if (campaignOf(project).round(name) || /^(?:round\s*)?\d*$/i.test(name.trim()))
    throw new UserError(`“${name}” names a round; give the task another name`);
  const work = [...new Set(items)].flatMap((item) => {
    const head = project.items.head(item);
    return head ? { item, task: taskAsked(head, task) } : [];
  });
  if (work.length === 0) throw new UserError('A task needs at least one item');
  const { hands, dealt } = dealTo(project, work, annotators);
  if (hands.length === 0) throw new UserError('Those people have all of these items already; name somebody else');
  const shares = hands.map(([annotator, own]) => ({ annotator, items: own.map(({ item }) => item), unaided: [] }));
  await record(
    project,
    ...roundRecords(project, { number: nextNumbers(project, 1)[0], name: name.trim() }, shares, task),
  );
  return dealt;
}
