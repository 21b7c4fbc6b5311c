import { groupBy } from '../../../core/group.ts';
import type { Described, FieldRevision, GivenFields } from '../../../core/project/field-revision.ts';
import { ActionIndex, type Stamped } from '../../../core/project/history.ts';
import { headsOf } from '../../../core/project/revision.ts';
import type { Fields } from '../../../core/text/item.ts';
import { valueIn } from '../../../core/text/metadata.ts';
import { digest } from './ids.ts';

/** A line of the items' log. Its fields are pairs, so that no name of one is ever taken for a key of the line. */
export type FieldLine = Omit<GivenFields & Partial<FieldRevision>, 'fields'> & { readonly fields: [string, string][] };
type Change = Stamped & Pick<FieldRevision, 'fields'>;

const none: readonly never[] = [];

export function fieldLine({ about, fields, ...rest }: FieldRevision | GivenFields): FieldLine {
  return { about, ...rest, fields: Object.entries(fields) };
}

/** The later win. Undefined if all are. */
export function merged(...layers: (Fields | undefined)[]): Fields | undefined {
  return layers.reduce((all, fields) => (all && fields ? { ...all, ...fields } : (all ?? fields)), undefined);
}

/** What tables said, what files said of documents, and what people have changed in the fields of documents and items. */
export class FieldChanges {
  readonly actions = new ActionIndex<Described>();
  readonly #given = new Map<Described, GivenFields[]>();
  readonly #changes = new Map<Described, Change[]>();

  /** In format 1 fields are only in the comments of sources. They are read when they are first asked for. */
  readonly #inFormat1 = new Map<Described, { read: () => Fields | undefined; fields?: Fields }>();

  /** Only the first for each item or document counts. */
  addFormat1(about: Described, read: () => Fields | undefined): void {
    if (!this.#inFormat1.has(about)) this.#inFormat1.set(about, { read });
  }

  inFormat1(about: Described): Fields | undefined {
    const found = this.#inFormat1.get(about);
    if (found) found.fields ??= found.read() ?? {};
    return found && Object.keys(found.fields!).length > 0 ? found.fields : undefined;
  }

  read(line: FieldLine): void {
    const { about, id, parents = none, step } = line;
    if (typeof about !== 'string' || line.fields.some((pair) => typeof pair[1] !== 'string'))
      throw new TypeError('not fields');
    const fields = Object.fromEntries(line.fields);
    if (id === undefined) {
      this.#given.set(about, [
        ...(this.#given.get(about) ?? none),
        { about, import: line.import, table: line.table, fields },
      ]);
    } else if (!this.outlines(about).some((other) => other.id === id)) {
      const action = this.actions.add({ ...line, id, parents }, about);
      this.#changes.set(about, [...this.outlines(about), { id, parents, step, action, fields }]);
    }
  }

  given(about: Described): Fields | undefined {
    return this.#given.has(about) ? merged(this.#givenBy(about, undefined), this.#givenBy(about, true)) : undefined;
  }

  #givenBy(about: Described, table: GivenFields['table']): Fields | undefined {
    return merged(...(this.#given.get(about) ?? none).map((own) => (own.table === table ? own.fields : undefined)));
  }

  /** The values that no file replaces. */
  overFiles(about: Described): Fields | undefined {
    return merged(this.#givenBy(about, true), this.changed(about));
  }

  /** How many items and documents each import describes here. */
  importCounts(): Map<string | undefined, number> {
    const lines = groupBy([...this.#given.values()].flat(), (given) => given.import);
    return new Map([...lines].map(([id, own]) => [id, own.length]));
  }

  outlines(about: Described): readonly Change[] {
    return this.#changes.get(about) ?? none;
  }

  /** Where copies of the project have changed one field in different ways it has both values, until somebody chooses. */
  changed(about: Described): Fields | undefined {
    const changes = this.outlines(about);
    const heads = headsOf(changes);
    if (heads.length < 2) return heads.at(0)?.fields;
    const base = changes.findLast((change) => heads.every((head) => this.#descends(changes, head, change)))?.fields;
    const names = new Set(heads.flatMap(({ fields }) => Object.keys(fields)));
    return Object.fromEntries(
      [...names].map((name) => {
        const values = [...new Set(heads.flatMap(({ fields }) => (Object.hasOwn(fields, name) ? fields[name] : [])))];
        const fresh = values.length > 1 ? values.filter((value) => value !== valueIn(base, name)) : values;
        return [name, fresh.filter(Boolean).sort().join(' | ')];
      }),
    );
  }

  #descends(changes: readonly Change[], change: Change, ancestor: Change): boolean {
    const parents = changes.filter(({ id }) => change.parents.includes(id));
    return change === ancestor || parents.some((parent) => this.#descends(changes, parent, ancestor));
  }

  /** A revision that replaces all the heads. */
  successor(content: Omit<FieldRevision, 'id' | 'parents'>): FieldRevision {
    const parents = headsOf(this.outlines(content.about)).map(({ id }) => id);
    return { ...content, parents, id: digest(JSON.stringify([content.about, parents, content.fields]), 16) };
  }

  /** A revision that brings back an earlier one's fields, or with null those of the files. */
  restoring(about: Described, target: Stamped | null, stamp: Partial<FieldRevision>): FieldRevision {
    const fields = this.outlines(about).find(({ id }) => id === target?.id)?.fields ?? {};
    return this.successor({ ...stamp, about, fields });
  }

  /** Of what some records say of their documents, that which is new. */
  news(records: readonly { document?: string; documentFields?: Fields; import?: string }[]): GivenFields[] {
    const news = new Map<Described, GivenFields>();
    let last: Fields | undefined;
    for (const { document, documentFields, import: by } of records) {
      if (document === undefined || !documentFields || documentFields === last) continue;
      last = documentFields;
      const about: Described = `document ${document}`;
      const known = this.#givenBy(about, undefined);
      if (Object.entries(documentFields).some(([name, value]) => valueIn(known, name) !== value))
        news.set(about, { about, import: by, fields: { ...news.get(about)?.fields, ...documentFields } });
    }
    return [...news.values()];
  }
}
