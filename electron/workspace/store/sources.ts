import { join } from 'node:path';
import type { SourceRecord } from '../../../core/formats/format.ts';
import { keyLength } from '../../../core/project/item-revision.ts';
import { type Analysis, isParse } from '../../../core/text/item.ts';
import { type Format1, graphTaskIn } from './format-1.ts';
import type { Items } from './items.ts';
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
  /** For each record, the version of the text that it added or joined, and then its `printOf`. */
  readonly lines: readonly string[];
}

/** A record that begins with the source of its line's first analysis has only the `rest`. */
interface Line extends Omit<Sourced, 'records'> {
  readonly records: readonly (SourceRecord | { readonly format: string; readonly rest: string })[];
}

const opening = Buffer.from('{"of":"');
const sourceKey = Buffer.from(',"source":');

/** Items' parses, and their records as they were read. Only their places stay in memory. */
export class Sources {
  readonly folder: LogFolder;
  readonly #items: Items;
  readonly #places = new Map<string, Place[]>();

  constructor(path: string, writer: Writer, items: Items, format1: Format1) {
    this.#items = items;
    this.folder = new LogFolder(join(path, 'analyses'), writer, {
      line: (bytes, place, { format, installation }) => {
        if (format > 1) {
          if (opening.compare(bytes, 0, opening.length) !== 0) throw new TypeError('not a source');
          return this.#add(bytes.toString('latin1', opening.length, opening.length + keyLength), place);
        }
        const { item, ...analysis } = fieldsBefore<Analysis & { item: string }>(bytes, sourceKey);
        const [version] = items.versionsInFormat1(item, installation);
        this.#add(items.keyed(version)!.key, place);
        const task = graphTaskIn(analysis, () => (JSON.parse(bytes.toString()) as Analysis).source);
        if (task) format1.addGraph({ version, task, name: analysis.name, place });
      },
    });
  }

  #add(key: string, place: Place): void {
    if (!this.#places.get(key)?.push(place)) this.#places.set(key, [place]);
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
