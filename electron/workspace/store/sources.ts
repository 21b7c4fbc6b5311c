import { join } from 'node:path';
import type { SourceRecord } from '../../../core/formats/format.ts';
import { fieldsIn } from '../../../core/formats/metadata.ts';
import { keyLength } from '../../../core/project/item-revision.ts';
import type { TakenBack } from '../../../core/project/removals.ts';
import { type Analysis, type Fields, isParse } from '../../../core/text/item.ts';
import { merged } from './fields.ts';
import { type Format1, graphTaskInLine } from './format-1.ts';
import type { ItemHead, Items } from './items.ts';
import type { Place } from './log.ts';
import { fieldsBefore, LogFolder, type Writer } from './log-folder.ts';

/** What a file said of one item, other than its trees and graphs. */
export interface Sourced {
  /** The item's key; or with `contents`, the import's id. */
  readonly of: string;
  readonly import?: string;
  readonly analyses: readonly Analysis[];
  readonly records: readonly SourceRecord[];
  readonly contents?: Contents;
}

/** What an imported file held, record by record, so that a later version of it can be set against it. */
export interface Contents {
  /** The file's name. */
  readonly file: string;
  /** Where its graphs went. */
  readonly graphLayer?: string;
  /** For each record, its `storedLine`. */
  readonly lines: readonly string[];
}

/** A record that begins with the source of its line's first analysis has only the `rest`. */
interface Line extends Omit<Sourced, 'records'> {
  readonly records: readonly (SourceRecord | { readonly format: string; readonly rest: string })[];
}

const opening = Buffer.from('{"of":"');
const sourceKey = Buffer.from(',"source":');
const importKey = Buffer.from('","import":"');
const quote = 0x22;

/** A line's import follows its key, if it has one. */
function importIn(bytes: Buffer): string | undefined {
  const start = opening.length + keyLength + importKey.length;
  if (bytes.length < start || importKey.compare(bytes, start - importKey.length, start) !== 0) return undefined;
  return bytes.toString('latin1', start, bytes.indexOf(quote, start));
}

type Placed = Place & Pick<Sourced, 'import'>;

/** Items' parses, and their records as they were read. Only their places stay in memory. */
export class Sources {
  readonly folder: LogFolder;
  readonly #items: Items;
  readonly #places = new Map<string, Placed[]>();

  constructor(path: string, writer: Writer, items: Items, format1: Format1, takenBack: TakenBack) {
    this.#items = items;
    // One string for all the lines of an import.
    let by: string | undefined;
    this.folder = new LogFolder(join(path, 'analyses'), writer, {
      line: (bytes, place, { format, installation }) => {
        if (format > 1) {
          if (opening.compare(bytes, 0, opening.length) !== 0) throw new TypeError('not a source');
          const key = bytes.toString('latin1', opening.length, opening.length + keyLength);
          const named = importIn(bytes);
          if (named !== by) by = named;
          if (!takenBack.hidesSource(key, by)) this.#add(key, Object.assign(place, { import: by }));
          return;
        }
        const { item, ...analysis } = fieldsBefore<Analysis & { item: string }>(bytes, sourceKey);
        const [version] = items.versionsInFormat1(item, installation);
        const head = items.keyed(version)!;
        this.#add(head.key, place);
        if (analysis.format === 'conllu' || analysis.format === 'penman') this.#offerFields(head);
        const task = graphTaskInLine(analysis, bytes);
        if (task) format1.addGraph({ version, task, name: analysis.name, place });
      },
    });
  }

  #add(key: string, place: Placed): void {
    if (!this.#places.get(key)?.push(place)) this.#places.set(key, [place]);
  }

  #offerFields({ id, key, document }: ItemHead): void {
    const read = (part: 'fields' | 'documentFields'): Fields | undefined => {
      const { analyses, records } = this.of(id);
      const texts = [...analyses.map(({ format, source }) => ({ format, text: source })), ...records.toReversed()];
      return merged(...texts.map(({ format, text }) => fieldsIn(format, text)[part]));
    };
    this.#items.fields.addFormat1(`item ${key}`, () => read('fields'));
    if (document !== undefined) this.#items.fields.addFormat1(`document ${document}`, () => read('documentFields'));
  }

  /** In format 1 a line is one analysis, and a graph's is also its record. */
  #read(place: Place): Pick<Sourced, 'analyses' | 'records'> {
    const line = place.log.read<Line | Analysis>(place);
    if ('source' in line) {
      const { kind, name, format, source } = line;
      return isParse(line)
        ? { analyses: [{ kind, name, format, source }], records: [] }
        : { analyses: [], records: [{ format, text: source }] };
    }
    const { analyses } = line;
    const records = line.records.map((record) =>
      'rest' in record ? { format: record.format, text: analyses[0].source + record.rest } : record,
    );
    return { analyses, records };
  }

  /** An analysis takes the place of an earlier one of its kind and name. The latest record comes first. */
  of(id: string): { analyses: Analysis[]; records: SourceRecord[] } {
    const lines = (this.#places.get(this.#items.named(id)?.key ?? '') ?? []).map((place) => this.#read(place));
    const analyses = lines.flatMap((line) => line.analyses).map((own) => [`${own.kind} ${own.name}`, own] as const);
    return { analyses: [...new Map(analyses).values()], records: lines.toReversed().flatMap((line) => line.records) };
  }

  analyses(id: string): Analysis[] {
    return this.of(id).analyses;
  }

  /** The imports that said something of an item; with `said`, those that gave it one of these parses or records. */
  importsOf(key: string, said?: Pick<Sourced, 'analyses'> & Partial<Pick<Sourced, 'records'>>): string[] {
    const repeats = ({ analyses, records }: Pick<Sourced, 'analyses' | 'records'>): boolean =>
      analyses.some(({ source }) => said!.analyses.some((other) => other.source === source)) ||
      records.some(({ text }) => said!.records?.some((other) => other.text === text));
    return (this.#places.get(key) ?? []).flatMap((place) =>
      place.import !== undefined && (!said || repeats(this.#read(place))) ? place.import : [],
    );
  }

  /** None for an import that was cut short. */
  contentsOf(importId: string): Contents[] {
    return (this.#places.get(importId) ?? []).flatMap((place) => place.log.read<Line>(place).contents ?? []);
  }

  append(sourced: readonly Sourced[]): Promise<void> {
    const lines = sourced.map(({ of, import: by, analyses, records, contents }) => {
      const start = analyses.at(0)?.source;
      const line: Line = {
        of,
        import: by,
        analyses: analyses.map(({ kind, name, format, source }) => ({ kind, name, format, source })),
        records: records.map(({ format, text }) =>
          start && text.startsWith(start) ? { format, rest: text.slice(start.length) } : { format, text },
        ),
        contents,
      };
      return JSON.stringify(line);
    });
    return this.folder.append({ log: 'analyses' }, lines);
  }
}
