import { join } from 'node:path';
import { LogFolder } from './log-folder.ts';

export interface ProjectRecord {
  readonly id: string;
}

/** Small facts about the project as a whole, such as plans and relation sets. Each topic is a set that only grows. */
export class Records {
  readonly folder: LogFolder;
  readonly #topics = new Map<string, Map<string, ProjectRecord>>();

  constructor(path: string, installation: string) {
    this.folder = new LogFolder(join(path, 'records'), installation, {
      line: (bytes, _, { log: topic }) => {
        const record = JSON.parse(bytes.toString()) as ProjectRecord;
        if (typeof record.id !== 'string') throw new TypeError('not a record');
        const known = this.#topics.get(topic) ?? new Map<string, ProjectRecord>();
        if (!known.has(record.id)) this.#topics.set(topic, known.set(record.id, record));
      },
    });
  }

  /** Unchecked: the topic's owner knows its schema. The order may differ between copies of the project. */
  list(topic: string): ProjectRecord[] {
    return [...(this.#topics.get(topic)?.values() ?? [])];
  }

  /** Grows with every record, so that a cache can tell when it is stale. */
  count(topic: string): number {
    return this.#topics.get(topic)?.size ?? 0;
  }

  async append(topic: string, records: readonly ProjectRecord[]): Promise<void> {
    const fresh = records.filter(({ id }) => !this.#topics.get(topic)?.has(id));
    await this.folder.append(
      { log: topic },
      fresh.map((record) => JSON.stringify(record)),
    );
  }
}
