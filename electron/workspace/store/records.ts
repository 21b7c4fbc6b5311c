import { join } from 'node:path';
import type { LayerNames } from '../../../core/project/layer-names.ts';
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

const personFields = ['annotator', 'author', 'person'];

/** The record with the names that its people have now. */
export function withCurrentNames<R extends ProjectRecord>(record: R, names: LayerNames): R {
  if (names.standings.size === 0) return record;
  const people = Object.entries(record).filter(([key, name]) => personFields.includes(key) && typeof name === 'string');
  return { ...record, ...Object.fromEntries(people.map(([key, name]) => [key, names.person(name as string)])) };
}

/** What records speak of. Both are read after the records, which say what has been removed. */
interface Named {
  readonly items: Items;
  readonly names: LayerNames;
}

/** Small facts about the project as a whole, such as plans and relation sets. Each topic is a set that only grows. */
export class Records {
  readonly folder: LogFolder;
  readonly #named: Named;
  readonly #topics = new Map<string, Map<string, ProjectRecord & Naming>>();

  constructor(path: string, writer: Writer, named: Named) {
    this.#named = named;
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
    const { items, names } = this.#named;
    return (this.asWritten(topic) as (ProjectRecord & Naming)[]).map(({ keys, ...record }) => {
      const keyOf = new Map(itemsNamedIn(record).map((id, at) => [id, keys?.[at]]));
      return renamed(withCurrentNames(record, names), (id) => {
        const key = keyOf.get(id);
        const head = key ? items.keyed(key) : items.named(id);
        // The item's import was taken back, and another may have its id.
        if (!head) return [items.named(id) ? `${id}~${key}` : id];
        const heirs = head.cut ? items.heirs(head) : [];
        return heirs.length > 0 ? heirs.map((heir) => heir.id) : [head.id];
      });
    });
  }

  /** With the ids and names of the time. */
  asWritten(topic: string): ProjectRecord[] {
    return [...(this.#topics.get(topic)?.values() ?? [])];
  }

  /** Grows with every record, so that a cache can tell when it is stale. */
  count(topic: string): number {
    return this.#topics.get(topic)?.size ?? 0;
  }

  async append(topic: string, records: readonly ProjectRecord[]): Promise<void> {
    const fresh = records.filter(({ id }) => !this.#topics.get(topic)?.has(id));
    const lines = fresh.map((record) => {
      const keys = itemsNamedIn(record).map((id) => this.#named.items.named(id)?.key ?? null);
      return JSON.stringify(keys.length > 0 ? { ...record, keys } : record);
    });
    await this.folder.append({ log: topic }, lines);
  }
}
