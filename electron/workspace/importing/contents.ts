/** The lines of an imported file's `Contents`. */
import { crc32 } from 'node:zlib';
import type { Entry } from '../../../core/formats/format.ts';
import { versionLength } from '../../../core/project/item-revision.ts';
import type { Contents, Sourced } from '../store/sources.ts';

/** Equal for two records that say the same. An id that only counts the lines is no part of a record. */
export function printOf({ item, trees, records, status, comment }: Entry): string {
  const read = records?.map(({ text }) => text).join('');
  const fields = item.fields ? JSON.stringify(item.fields) : '';
  return crc32(read || JSON.stringify([item.text, item.meta, trees, status, comment]) + fields).toString(36);
}

export interface StoredLine {
  readonly version: string;
  readonly print: string;
  /** The file's own words, where the item never had them. */
  readonly text?: string;
}

export function storedLine({ version, print, text }: StoredLine): string {
  return version + print + (text === undefined ? '' : ` ${text}`);
}

export function partsOfLine(line: string): StoredLine {
  const version = line.slice(0, versionLength);
  const space = line.indexOf(' ');
  if (space < 0) return { version, print: line.slice(versionLength) };
  return { version, print: line.slice(versionLength, space), text: line.slice(space + 1) };
}

export function sourcedContents(importId: string, contents: Contents): Sourced {
  return { of: importId, import: importId, analyses: [], records: [], contents };
}
