import type { HistoryEntry, HistoryView, Restored } from '../../core/api/history.ts';
import { orderAfter, type Step } from '../../core/project/history.ts';
import type { Action } from '../../core/project/revision.ts';
import { counted } from '../../core/text/count.ts';
import { app } from '../app/app.svelte.ts';
import { call } from '../host/workspace.ts';
import { outbox } from '../store/saving.svelte.ts';
import { randomId } from './versions.ts';

/** As in: “Accept” on s12. */
export function describeEntry({ action, only, texts }: HistoryEntry): string {
  const item = only?.item ?? (action.bulk ? undefined : texts?.[0]);
  return `“${action.title}”${item === undefined || action.title === `Exclude ${item}` ? '' : ` on ${item}`}`;
}

/** What an undo or a redo did, and what it did not. */
export function describeStep(step: Step, entry: HistoryEntry, { restored, left }: Restored): string {
  const what = describeEntry(entry);
  const thing = entry.texts ? 'item' : entry.layers.length > 0 ? 'tree' : 'document';
  if (restored + left === 0) return `${what} has been ${step}ne already.`;
  if (restored === 0)
    return `${what} cannot be ${step}ne: the ${thing}${left === 1 ? ' has' : 's have'} been changed since, or ${left === 1 ? 'is' : 'are'} in conflict.`;
  const done = `${step === 'undo' ? 'Undid' : 'Redid'} ${what}`;
  if (entry.only || (thing !== 'tree' && !entry.action.bulk))
    return `${done}${left > 0 ? ', but for what has been changed since' : ''}.`;
  return `${done}: restored ${counted(restored, thing)}${left > 0 ? `, and left ${counted(left, thing)} changed since` : ''}.`;
}

/** The near end of the annotator's history. The logs hold it; this copy lets undo answer without asking. */
class History {
  /** What each step would take, the nearest last. */
  #stacks = $state.raw<Readonly<Record<Step, readonly HistoryEntry[]>>>({ undo: [], redo: [] });
  #order = 0;
  #stamped = 0;
  #update: HistoryView['update'];
  /** Set when the logs may hold actions that this copy lacks. */
  stale = true;
  /** Actions that a later change is in the way of. The annotator has been told, and undo goes on past them. */
  readonly #passed = new Set<string>();

  reset(): void {
    this.#stacks = { undo: [], redo: [] };
    this.#passed.clear();
    this.#update = undefined;
    this.stale = true;
  }

  nearest(step: Step): HistoryEntry | undefined {
    return this.#stacks[step].at(-1);
  }

  /** If an update came after the action that undo would take, says so, once. */
  passUpdate(): string | undefined {
    const update = this.#update;
    const next = this.nearest('undo');
    if (!update || this.#passed.has(update.id) || (next && next.action.order > update.order)) return undefined;
    this.#passed.add(update.id);
    const then = next ? ` Undo again for ${describeEntry(next)}.` : '';
    return `The update from ${update.file} is taken back on the Corpus screen, not by undo.${then}`;
  }

  nextOrder(): number {
    return orderAfter(this.#order);
  }

  stamp(title: string): Action {
    this.#stamped++;
    this.#order = this.nextOrder();
    return { id: randomId(), title, order: this.#order, by: app.annotator };
  }

  add(entry: HistoryEntry): void {
    this.#stacks = { undo: [...this.#stacks.undo, entry], redo: [] };
  }

  /** Notes that the nearest action has been undone or redone. */
  advance(step: Step): void {
    const [entry] = this.#stacks[step].slice(-1);
    const back = step === 'undo' ? 'redo' : 'undo';
    this.#stacks = { ...this.#stacks, [step]: this.#stacks[step].slice(0, -1), [back]: [...this.#stacks[back], entry] };
  }

  /** Reads the history from the workspace. If that cannot be done now, the copy stays as it is. */
  async load(): Promise<void> {
    await outbox.flush();
    if (outbox.pending.length > 0) return;
    const before = this.#stamped;
    const found = await call('history', {}).catch(() => undefined);
    // An action taken meanwhile is not in the answer.
    if (!found || this.#stamped !== before) return;
    this.#stacks = { undo: this.unpassed('undo', found.done), redo: this.unpassed('redo', found.undone) };
    this.#order = Math.max(this.#order, found.order);
    this.#update = found.update;
    this.stale = false;
  }

  unpassed(step: Step, entries: readonly HistoryEntry[]): HistoryEntry[] {
    return entries.filter(({ action }) => !this.#passed.has(`${step} ${action.id}`));
  }

  /** Has the workspace undo or redo an action. */
  async take(step: Step, entry: HistoryEntry): Promise<Restored> {
    await outbox.flush();
    if (outbox.pending.length > 0)
      throw new Error(`${describeEntry(entry)} can be ${step}ne once your edits are saved.`);
    const outcome = await call('restore', { step, action: entry.action.id });
    if (outcome.restored === 0 && outcome.left > 0) this.#passed.add(`${step} ${entry.action.id}`);
    await this.load();
    return outcome;
  }
}

export const history = new History();
