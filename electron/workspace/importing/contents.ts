/** The lines of an imported file's `Contents`. */
import { crc32 } from 'node:zlib';
import type { Entry } from '../../../core/formats/format.ts';
import { versionLength } from '../../../core/project/item-revision.ts';
import type { Contents, Sourced } from '../store/sources.ts';

/** Equal for two records that say the same. An id that only counts the lines is no part of a record. */
export function printOf({ item, trees, records, status, comment }: Entry): string {
  const read = records?.map(({ text }) => text).join('');
  return crc32(read || JSON.stringify([item.text, item.meta, trees, status, comment])).toString(36);
}

export function partsOfLine(line: string): { version: string; print: string } {
  return { version: line.slice(0, versionLength), print: line.slice(versionLength) };
}

export function sourcedContents(importId: string, contents: Contents): Sourced {
  return { of: importId, import: importId, analyses: [], records: [], contents };
}
