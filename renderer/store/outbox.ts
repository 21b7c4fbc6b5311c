import type { Params, Result } from '../../core/api/contract.ts';
import { groupBy } from '../../core/team/group.ts';
import type { Database, PendingEdit } from './database.ts';

export interface OutboxState {
  readonly waiting: number;
  /** Why the last attempt failed, while edits are still waiting. */
  readonly fault?: string;
  /** The edits that wait for another project to be opened. */
  readonly elsewhere: readonly (Pick<PendingEdit, 'project' | 'place'> & { readonly waiting: number })[];
}

export interface OutboxHooks {
  send(params: Params<'save'>): Promise<Result<'save'>>;
  changed(state: OutboxState): void;
  /** An edit that can never be saved has been dropped. */
  refused(reason: string): void;
}

/** In milliseconds. The frame that shows an edit goes first, since saving wakes other processes. */
const sendAfter = 5;
/** In milliseconds. Storing an edit would delay its paint, and most are on disk by then. A failed save stores at once. */
const storeAfter = 30;

/** Holds edits until the workspace has them on disk, across lost connections and restarts. Sending twice is harmless. */
export class Outbox {
  /** Hears of an item whose edit was refused, and so shows what is not on disk. */
  ondropped: (item: string) => void = () => {};
  readonly #database: Database;
  readonly #hooks: OutboxHooks;
  readonly #posted = new Set<string>();
  readonly #unstored = new Set<PendingEdit>();
  #project: string | undefined;
  #edits: PendingEdit[] = [];
  #sending: Promise<void> | undefined;
  #failures = 0;
  #fault: string | undefined;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(database: Database, hooks: OutboxHooks) {
    this.#database = database;
    this.#hooks = hooks;
  }

  /** The open project's unacknowledged edits. */
  get pending(): PendingEdit[] {
    return this.#edits.filter(({ project }) => project === this.#project);
  }

  /** Whether a revision was made in this window. */
  wasPosted(id: string): boolean {
    return this.#posted.has(id);
  }

  /** Turns to a project, and sends what an earlier run left for it. */
  async open(project: string | undefined): Promise<void> {
    this.#project = project;
    const stored = await this.#database.outbox.toArray().catch(() => []);
    const known = new Set(this.#edits.map(({ revision }) => revision.id));
    this.#edits = [...stored.filter(({ revision }) => !known.has(revision.id)), ...this.#edits];
    void this.flush();
  }

  post(edit: PendingEdit): void {
    this.#edits.push(edit);
    this.#posted.add(edit.revision.id);
    this.#unstored.add(edit);
    setTimeout(() => this.#store(), storeAfter);
    this.#report();
    setTimeout(() => void this.flush(), sendAfter);
  }

  /** If the browser refuses storage, the edits are still sent and retried from memory. */
  #store(): void {
    if (this.#unstored.size > 0) this.#database.outbox.bulkPut([...this.#unstored]).catch(() => {});
    this.#unstored.clear();
  }

  /** Gives up the edits that wait for a project. */
  async discard(project: string): Promise<void> {
    this.#store();
    this.#edits = this.#edits.filter((edit) => edit.project !== project);
    this.#report();
    await this.#database.outbox.where({ project }).delete();
  }

  /** Resolves once nothing is pending, or an attempt has failed. */
  flush(): Promise<void> {
    this.#report();
    if (this.pending.length > 0) this.#sending ??= this.#sendAll();
    return this.#sending ?? Promise.resolve();
  }

  #report(): void {
    const waiting = this.pending.length;
    if (waiting === 0) this.#fault = undefined;
    const others = this.#edits.filter(({ project }) => project !== this.#project);
    const elsewhere = [...groupBy(others, ({ project }) => project).values()].map((edits) => ({
      project: edits[0].project,
      place: edits.findLast(({ place }) => place)?.place,
      waiting: edits.length,
    }));
    this.#hooks.changed({ waiting, fault: this.#fault, elsewhere });
  }

  async #sendAll(): Promise<void> {
    clearTimeout(this.#retry);
    try {
      while (this.pending.length > 0) await this.#sendBatch();
    } catch (error) {
      this.#store();
      this.#fault = (error as Error).message;
      this.#retry = setTimeout(() => void this.flush(), Math.min(5_000, 250 * 2 ** this.#failures++));
    }
    this.#sending = undefined;
    this.#report();
  }

  async #sendBatch(): Promise<void> {
    const { pending } = this;
    const { project, layer } = pending[0];
    const batch = pending.filter((edit) => edit.layer === layer);
    const revisions = batch.map(({ revision }) => revision);
    const { refused } = await this.#hooks.send({ project, layer, revisions });
    this.#edits = this.#edits.filter((edit) => !batch.includes(edit));
    const stored = batch.filter((edit) => !this.#unstored.has(edit));
    for (const edit of batch) this.#unstored.delete(edit);
    if (stored.length > 0)
      this.#database.outbox.bulkDelete(stored.map(({ revision }) => [project, revision.id])).catch(() => {});
    this.#failures = 0;
    this.#fault = undefined;
    for (const { id, reason } of refused) {
      this.#hooks.refused(reason);
      this.ondropped(revisions.find((revision) => revision.id === id)!.item);
    }
  }
}
