import { Dexie, type Table } from 'dexie';
import type { Revision } from '../../core/project/revision.ts';

/** An edit that the workspace has not acknowledged. */
export interface PendingEdit {
  readonly project: string;
  /** How to find the project again. Edits kept by an earlier release lack it. */
  readonly place?: { readonly name: string; readonly path: string };
  readonly layer: string;
  readonly revision: Revision;
}

/** What is the renderer's own. The project folder is the truth about everything else. */
export class Database extends Dexie {
  readonly outbox!: Table<PendingEdit, [string, string]>;
  readonly preferences!: Table<
    { readonly project: string; readonly name: string; readonly value: unknown },
    [string, string]
  >;

  constructor(name = 'clauseworks') {
    super(name);
    this.version(1).stores({ outbox: '[project+revision.id], project', preferences: '[project+name]' });
  }

  /** `project` is empty for a preference of the whole app. A browser that refuses storage just forgets. */
  async recall<T>(project: string, name: string): Promise<T | undefined> {
    return (await this.preferences.get([project, name]).catch(() => undefined))?.value as T | undefined;
  }

  async remember(project: string, name: string, value: unknown): Promise<void> {
    await this.preferences.put({ project, name, value }).catch(() => {});
  }
}

export const database = new Database();
