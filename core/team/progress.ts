import { isDone, type Status } from '../project/status.ts';
import type { Task } from '../project/tasks.ts';
import type { Table } from '../score/table.ts';
import { counted } from '../text/count.ts';
import { groupBy } from './group.ts';

/** How far an assigned item has come. A suggestion that nobody has touched is not work done. */
export const stages = ['accepted', 'edited', 'in-progress', 'flagged', 'suggested', 'blank'] as const;
export type Stage = (typeof stages)[number];

export const stageTitles: Readonly<Record<Stage, string>> = {
  accepted: 'Accepted unchanged',
  edited: 'Edited',
  'in-progress': 'In progress',
  flagged: 'Flagged',
  suggested: 'Untouched suggestion',
  blank: 'Blank',
};

export function stageOf(own: Status | undefined, offered: boolean): Stage {
  return own === 'adjudicated' ? 'edited' : (own ?? (offered ? 'suggested' : 'blank'));
}

export interface Standing {
  readonly annotator: string;
  readonly round: string;
  readonly item: string;
  readonly task: Task;
  readonly stage: Stage;
}

export interface ProgressRow {
  readonly annotator: string;
  readonly round: string;
  readonly tasks: readonly Task[];
  readonly assigned: number;
  readonly done: number;
  readonly stages: Readonly<Record<Stage, number>>;
}

export function progressRows(standings: readonly Standing[]): ProgressRow[] {
  return [...groupBy(standings, ({ annotator, round }) => `${round}\n${annotator}`).values()].map((own) => {
    const counts = Object.fromEntries(stages.map((stage) => [stage, 0])) as Record<Stage, number>;
    for (const { stage } of own) counts[stage]++;
    const done = own.filter(({ stage }) => stage !== 'blank' && isDone(stage)).length;
    const tasks = [...new Set(own.map(({ task }) => task))];
    return { annotator: own[0].annotator, round: own[0].round, tasks, assigned: own.length, done, stages: counts };
  });
}

export function progressTable(rows: readonly ProgressRow[]): Table {
  return {
    title: 'Progress',
    columns: ['Annotator', 'Round', 'Assigned', 'Done', ...stages.map((stage) => stageTitles[stage])],
    rows: rows.map((row) => [
      row.annotator,
      row.round,
      row.assigned,
      row.done,
      ...stages.map((stage) => row.stages[stage]),
    ]),
  };
}

export interface Dealt {
  /** How many items each person was given. */
  readonly given: readonly (readonly [annotator: string, items: number])[];
  /** Items that none of them could take, since they have them already. */
  readonly left: number;
}

export function strayText(work: readonly { readonly name: string; readonly items: readonly string[] }[]): string {
  return work.map(({ name, items }) => `${counted(items.length, 'item')} annotated as “${name}”`).join(', ');
}

export function dealtText({ given, left }: Dealt): string {
  const gifts = given.map(([annotator, items]) => `${counted(items, 'item')} to ${annotator}`).join(', ');
  const rest = left > 0 ? ` Not given, since those people have them already: ${counted(left, 'item')}.` : '';
  return `Gave ${gifts || 'nothing'}.${rest}`;
}

/** The warning about a package whose model has learnt from some of the package's own sentences. */
export function learntText(annotator: string, items: number): string {
  return `The model has learnt a tree of ${counted(items, 'item')} in ${annotator}'s package, so its suggestions there are not blind`;
}
