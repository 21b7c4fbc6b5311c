/** Putting a licence holder's text back into a stand-off release. */
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, BadInput, type Context, type Entry, type Format, type Report } from '../../../core/formats/format.ts';
import { baseNameOf, extensionOf, filledLines } from '../../../core/formats/source.ts';
import {
  fromStandoff,
  lettersOf,
  type Standoff,
  standoffExtension,
  standoffSchema,
} from '../../../core/team/standoff.ts';
import { UserError } from '../../files/faults.ts';
import { type Guard, Output } from '../../files/output.ts';
import { filesAt, fileSource } from '../../files/source.ts';
import { sha256 } from './checksums.ts';
import { dataFolder, writeSplit } from './release.ts';
import { refusing } from './texts.ts';

function standoffFiles(release: string): string[] {
  const folder = existsSync(join(release, dataFolder)) ? join(release, dataFolder) : release;
  const files = filesAt(folder).filter((file) => extensionOf(file) === standoffExtension);
  if (files.length === 0)
    throw new UserError(`${release} is no stand-off release: it has no ${standoffExtension} file`);
  return files;
}

function recordOf(text: string): Standoff {
  try {
    return standoffSchema.parse(JSON.parse(text));
  } catch {
    throw new BadInput('the line is no stand-off record');
  }
}

/** The letters of each text, by their checksum. A document may also come as its sentences, or as a file of plain lines. */
function lettersByChecksum(texts: Iterable<Entry>): Map<string, string> {
  const [found, documents] = [new Map<string, string>(), new Map<string, string>()];
  for (const { item, file } of texts) {
    const [letters, document] = [lettersOf(item.text), `${file} ${item.document ?? ''}`];
    found.set(sha256(letters), letters);
    if (item.kind === 'sentence') documents.set(document, (documents.get(document) ?? '') + letters);
  }
  for (const letters of documents.values()) found.set(sha256(letters), letters);
  return found;
}

/** Writes each split into `out`, and gives the number of items. One whose text is not found is reported and left out. */
export async function restoreRelease(
  release: string,
  texts: Iterable<Entry>,
  format: Format,
  out: string,
  context: Context & Guard,
): Promise<number> {
  const files = standoffFiles(release);
  if (statSync(out, { throwIfNoEntry: false })?.isFile())
    throw new UserError(`${out} is a file; name a folder for the splits`);
  const known = lettersByChecksum(texts);
  const { ids } = await Output.write(context, async (output) => {
    for (const file of files) {
      const report: Report = (diagnostic) => context.report({ file, ...diagnostic });
      const entries = refusing(file, () => [...filledLines(fileSource(file))]).flatMap(
        ({ text, line }) =>
          attempt(report, line, () => {
            const record = recordOf(text);
            const letters = known.get(record.sha256);
            if (letters === undefined) throw new BadInput(`${record.id}: none of the texts is its text`);
            return fromStandoff(record, letters);
          }) ?? [],
      );
      if (entries.length > 0) await writeSplit(output, join(out, baseNameOf(file)), entries, format, context);
    }
  });
  return ids.length;
}
