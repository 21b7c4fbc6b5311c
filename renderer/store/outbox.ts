import type { Params, Result } from '../../core/api/contract.ts';
import type { Database, Letter } from './database.ts';

export interface OutboxState {
  readonly waiting: number;
  /** Why the last attempt failed, while edits are still waiting. */
  readonly fault?: string;
}

export interface Courier {
  send(params: Params<'save'>): Promise<Result<'save'>>;
  changed(state: OutboxState): void;
  /** An edit that can never be saved has been dropped. */
  refused(reason: string): void;
}

/** Holds edits until the workspace has them on disk, across lost connections and restarts. Sending twice is harmless. */
export class Outbox {
  readonly #database: Database;
  readonly #courier: Courier;
  #project: string | undefined;
  #letters: Letter[] = [];
  #sending = false;
  #failures = 0;
  #fault: string | undefined;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(database: Database, courier: Courier) {
    this.#database = database;
    this.#courier = courier;
  }

  /** The open project's unacknowledged edits. */
  get letters(): Letter[] {
    return this.#letters.filter(({ project }) => project === this.#project);
  }

  /** Turns to a project, and sends what an earlier run left for it. */
  async open(project: string | undefined): Promise<void> {
    this.#project = project;
    const stored =
      project === undefined
        ? []
        : await this.#database.outbox
            .where({ project })
            .toArray()
            .catch(() => []);
    const fresh = stored.filter(({ revision }) => !this.#letters.some((letter) => letter.revision.id === revision.id));
    this.#letters = [...fresh, ...this.#letters];
    void this.flush();
  }

  post(letter: Letter): void {
    this.#letters.push(letter);
    // If the browser refuses storage, the edit is still sent and retried from memory.
    this.#database.outbox.put(letter).catch(() => {});
    void this.flush();
  }

  async flush(): Promise<void> {
    const { letters } = this;
    if (letters.length === 0) this.#fault = undefined;
    this.#courier.changed({ waiting: letters.length, fault: this.#fault });
    if (this.#sending || letters.length === 0) return;
    clearTimeout(this.#retry);
    const { project, layer } = letters[0];
    const batch = letters.filter((letter) => letter.layer === layer);
    this.#sending = true;
    try {
      const { refused } = await this.#courier.send({
        project,
        layer,
        revisions: batch.map(({ revision }) => revision),
      });
      for (const { reason } of refused) this.#courier.refused(reason);
      this.#letters = this.#letters.filter((letter) => !batch.includes(letter));
      this.#database.outbox.bulkDelete(batch.map(({ revision }) => [project, revision.id])).catch(() => {});
      [this.#failures, this.#fault] = [0, undefined];
    } catch (error) {
      this.#fault = (error as Error).message;
      this.#retry = setTimeout(() => void this.flush(), Math.min(5_000, 250 * 2 ** this.#failures++));
      return this.#courier.changed({ waiting: this.letters.length, fault: this.#fault });
    } finally {
      this.#sending = false;
    }
    await this.flush();
  }
}
