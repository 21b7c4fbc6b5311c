import { join } from 'node:path';
import type { Items } from './items.ts';
import { LogFolder, type Writer } from './log-folder.ts';

export interface ProjectRecord {
  readonly id: string;
}

/** The fields by which a record of any topic names items. */
interface Naming {
  readonly item?: string;
  readonly items?: readonly string[] | number;
  readonly unaided?: readonly string[];
  /** The key of each item in `item` and `items`, since another copy of the project may give its id to another. */
  readonly keys?: readonly (string | null)[];
}

export function itemsNamedIn(record: ProjectRecord): string[] {
  const { item, items }: Naming = record as Naming;
  return [...(item === undefined ? [] : [item]), ...(Array.isArray(items) ? (items as string[]) : [])];
}

/** The record with other ids for its items. Where one item has become several, a record about one is about the first. */
export function renamed<R extends ProjectRecord>(record: R, idsOf: (id: string) => readonly string[]): R {
  const { item, items, unaided } = record as Naming;
  return {
    ...record,
    ...(item !== undefined && { item: idsOf(item)[0] }),
    ...(Array.isArray(items) && { items: [...new Set((items as string[]).flatMap(idsOf))] }),
    ...(unaided && { unaided: [...new Set(unaided.flatMap(idsOf))] }),
  };
}

/** Small facts about the project as a whole, such as plans and relation sets. Each topic is a set that only grows. */
export class Records {
  readonly folder: LogFolder;
  readonly #items: Items;
  readonly #topics = new Map<string, Map<string, ProjectRecord & Naming>>();

  constructor(path: string, writer: Writer, items: Items) {
    this.#items = items;
    this.folder = new LogFolder(join(path, 'records'), writer, {
      line: (bytes, _, { log: topic }) => {
        const record = JSON.parse(bytes.toString()) as ProjectRecord;
        if (typeof record.id !== 'string') throw new TypeError('not a record');
        const known = this.#topics.get(topic) ?? new Map<string, ProjectRecord>();
        if (!known.has(record.id)) this.#topics.set(topic, known.set(record.id, record));
      },
    });
  }

  /** Unchecked: the topic's owner knows its schema. The order may differ between copies of the project. What was said of a sentence holds of its parts. */
  list(topic: string): ProjectRecord[] {
    return [...(this.#topics.get(topic)?.values() ?? [])].map(({ keys, ...record }) => {
      const items = this.#items;
      const heads = new Map(
        itemsNamedIn(record).map((id, at) => [id, keys ? items.keyed(keys[at] ?? '') : items.named(id)]),
      );
      return renamed(record, (id) => {
        const head = heads.get(id);
        const heirs = head?.cut ? items.heirs(head) : [];
        return heirs.length > 0 ? heirs.map((heir) => heir.id) : [head?.id ?? id];
      });
    });
  }

  /** Grows with every record, so that a cache can tell when it is stale. */
  count(topic: string): number {
    return this.#topics.get(topic)?.size ?? 0;
  }

  async append(topic: string, records: readonly ProjectRecord[]): Promise<void> {
    const fresh = records.filter(({ id }) => !this.#topics.get(topic)?.has(id));
    const lines = fresh.map((record) => {
      const keys = itemsNamedIn(record).map((id) => this.#items.named(id)?.key ?? null);
      return JSON.stringify(keys.length > 0 ? { ...record, keys } : record);
    });
    await this.folder.append({ log: topic }, lines);
  }
}
