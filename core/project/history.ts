/**
 * One history of what people did, read from the revisions alone. A revision bears the stamp of the action that made
 * it, and each annotation knows which of its edits stand and which were undone (`stacksAt`):
 *
 *     s1:  Accept(1)  Relabel(3)  undo(4)         done:    Accept s1, Accept s2
 *     s2:  Accept(2)  Relabel(3)  undo(4)         undone:  Relabel
 *
 * An action is undone only where its edit is still the last that stands, so no later edit is ever overwritten.
 */
import { type Action, headsOf, type Revision, stacksAt } from './revision.ts';
import type { Task } from './tasks.ts';

export type Step = 'undo' | 'redo';

/** A revision's place in the history of its annotation. */
export interface Stamped extends Pick<Revision, 'id' | 'parents' | 'step'> {
  readonly action?: Action;
}

/** A revision of a tree or of an item. */
type Acted = Stamped & Partial<Pick<Revision, 'author' | 'time' | 'status' | 'detail'>>;

/** A revision's action. Those saved before there were stamps get one from their bulk change, or one each. */
export function actionOf({ id, action, author, time, status, step, detail }: Acted): Action | undefined {
  if (action) return action;
  const change = !step && typeof detail?.change === 'string' ? detail.change : undefined;
  if (author === undefined && change === undefined) return undefined;
  const order = Date.parse(time ?? '') || 0;
  if (change !== undefined) return { id: change, title: 'Change', order, by: author, bulk: true };
  const title = status === 'in-progress' ? 'Edit' : status === 'flagged' ? 'Flag' : 'Accept';
  return { id, title, order, by: author };
}

/** An action, with its revisions. `Subject` says what a revision is a version of. */
export interface Logged<Subject> {
  readonly action: Action;
  readonly step?: Step;
  readonly revisions: { readonly subject: Subject; readonly id: string }[];
}

/** Collects revisions by their action, as logs are read. */
export class ActionIndex<Subject> {
  /** The order of the latest action. */
  order = 0;
  readonly #actions = new Map<string, Logged<Subject>>();

  /** Gives the revision's action, as one object for all its revisions. */
  add(revision: Acted, subject: Subject): Action | undefined {
    const action = actionOf(revision);
    if (!action) return undefined;
    const logged = this.#actions.get(action.id) ?? { action, step: revision.step, revisions: [] };
    this.#actions.set(action.id, logged);
    logged.revisions.push({ subject, id: revision.id });
    this.order = Math.max(this.order, action.order);
    return logged.action;
  }

  get(id: string): Logged<Subject> | undefined {
    return this.#actions.get(id);
  }

  get all(): Iterable<Logged<Subject>> {
    return this.#actions.values();
  }
}

/** The order for a new action: the time, unless a clock has run backwards. */
export function orderAfter(latest: number): number {
  return Math.max(Date.now(), latest + 1);
}

/** Whether an edit stands (for undo) or lies undone (for redo), be it under others. */
export function awaits(step: Step, revisions: readonly Stamped[], edit: string): boolean {
  return headsOf(revisions).some((head) =>
    stacksAt(revisions, head)[step === 'undo' ? 'done' : 'undone'].some(({ id }) => id === edit),
  );
}

/**
 * The revision whose content undoing or redoing an edit brings back; null for the state before the first.
 * Undefined if a later edit or a conflict is in the way, or if the step has been taken.
 */
export function restoredBy<R extends Stamped>(step: Step, revisions: readonly R[], edit: string): R | null | undefined {
  const heads = headsOf(revisions);
  if (heads.length !== 1) return undefined;
  const { done, undone } = stacksAt(revisions, heads[0]);
  if (step === 'redo') return undone.at(-1)?.id === edit ? undone.at(-1) : undefined;
  return done.at(-1)?.id === edit ? (done.at(-2) ?? null) : undefined;
}

/** The edit that a revision undoes or redoes, or else itself. */
export function editBehind<R extends Stamped>(revisions: readonly R[], revision: R): R | undefined {
  return stacksAt(revisions, revision)[revision.step === 'undo' ? 'undone' : 'done'].at(-1);
}

/** What a revision that brings another back takes from it. */
export function contentOf<T extends Task>(
  revision: Revision<T> | null,
): Pick<Revision<T>, 'tree' | 'textVersion' | 'status' | 'unflagged' | 'base' | 'comment' | 'detail'> {
  const { tree = null, textVersion, status = 'in-progress', unflagged, base, comment, detail } = revision ?? {};
  return { tree, textVersion, status, unflagged, base, comment, detail };
}
