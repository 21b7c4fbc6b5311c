import { z } from 'zod';
import type { Carriage } from './carrying.ts';
import { type Status, statuses } from './status.ts';
import { type Task, taskSchema, type Trees } from './tasks.ts';

/** One thing that a person did. Each revision that it made bears it, so the two are saved as one. */
export interface Action {
  readonly id: string;
  /** As in: Undo “Accept”. */
  readonly title: string;
  /** Sorts a person's actions. It never decides between revisions. */
  readonly order: number;
  /** Absent for a command that was given no name. */
  readonly by?: string;
  /** Set for a change to many trees, which can be undone out of turn. */
  readonly bulk?: boolean;
}

const actionSchema = z.object({
  id: z.string().min(1).max(64),
  title: z.string(),
  order: z.number(),
  by: z.string().optional(),
  bulk: z.boolean().optional(),
});

/** One line of a layer's log: the whole annotation of an item at one moment. */
export interface Revision<T extends Task = Task> {
  /** The item's id. It is for people to read; `textVersion` says which item is meant. */
  readonly item: string;
  /** The version of the item's text that the tree lies over. Saving fills in the current one. */
  readonly textVersion?: string;
  /** Set when the tree was made on another version of the text. Never stored. */
  readonly carried?: Carriage;
  /** The import that brought it. */
  readonly import?: string;
  readonly task: T;
  readonly id: string;
  /** The revisions that this one replaces; more than one when it settles a conflict. */
  readonly parents: readonly string[];
  readonly status: Status;
  /** Of a flagged revision: the status that it has again without the flag. By default, in progress. */
  readonly unflagged?: Status;
  /** Set when this revision restores an earlier one. */
  readonly step?: 'undo' | 'redo';
  readonly action?: Action;
  /** What the annotation started from. */
  readonly base?: { readonly layer: string; readonly revision: string };
  readonly comment?: string;
  readonly author?: string;
  /** For people to read. It never decides between revisions. */
  readonly time?: string;
  /** What the annotation's maker says about it, such as a model's doubt, or that a suggestion is `unfinished`. */
  readonly detail?: Readonly<Record<string, unknown>>;
  /** Marks a stand-in for an old revision, which has only its place in the history. Never stored. */
  readonly outline?: true;
  /** Null when undone back to nothing, or flagged before there was a tree. */
  readonly tree: Trees[T] | null;
}

/** Checks all but the tree, whose rules depend on the task and the item. */
export const revisionSchema = z.object({
  item: z.string(),
  textVersion: z.string().max(64).optional(),
  import: z.string().max(64).optional(),
  task: taskSchema,
  id: z.string().min(1).max(64),
  parents: z.array(z.string()).readonly(),
  status: z.enum(statuses),
  unflagged: z.enum(statuses).optional(),
  step: z.enum(['undo', 'redo']).optional(),
  action: actionSchema.optional(),
  base: z.object({ layer: z.string(), revision: z.string() }).optional(),
  comment: z.string().max(10_000).optional(),
  author: z.string().optional(),
  time: z.string().optional(),
  detail: z.record(z.string(), z.unknown()).optional(),
  tree: z.custom<Revision['tree']>((tree) => typeof tree === 'object'),
}) satisfies z.ZodType<Revision>;

type Linked = Pick<Revision, 'id' | 'parents'>;

/** The revisions that nothing replaces, in order of id. Two are a conflict. */
export function headsOf<R extends Linked>(revisions: readonly R[]): R[] {
  if (revisions.length < 2) return [...revisions];
  const replaced = new Set(revisions.flatMap((revision) => revision.parents));
  return revisions.filter(({ id }) => !replaced.has(id)).sort((a, b) => (a.id < b.id ? -1 : 1));
}

type Stepped = Linked & Pick<Revision, 'step'>;

/** The edits that stand at `head` and those that were undone, found by replaying its first parents. The nearest are last. */
export function stacksAt<R extends Stepped>(
  revisions: readonly R[],
  head: R | undefined,
): Record<'done' | 'undone', R[]> {
  const unvisited = new Map(revisions.map((revision) => [revision.id, revision]));
  const chain: R[] = [];
  for (let at = head; at && unvisited.delete(at.id); at = unvisited.get(at.parents[0])) chain.push(at);
  const done: R[] = [];
  let undone: R[] = [];
  for (const revision of chain.reverse()) {
    if (revision.step === 'undo') undone.push(...done.splice(-1));
    else if (revision.step === 'redo') done.push(...undone.splice(-1));
    else {
      done.push(revision);
      undone = [];
    }
  }
  return { done, undone };
}

/** What undo and redo would restore. For undo, null is the state before the first revision; for both, undefined is nothing to do. */
export function stepsFrom<R extends Stepped>(
  revisions: readonly R[],
  head: R | undefined,
): { undo: R | null | undefined; redo: R | undefined } {
  const { done, undone } = stacksAt(revisions, head);
  return { undo: done.length === 0 ? undefined : (done.at(-2) ?? null), redo: undone.at(-1) };
}
