import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Input } from '../../../core/api/files.ts';
import { attempt, type Entry, type Format, type Report } from '../../../core/formats/format.ts';
import { convertEntries, readSource } from '../../../core/formats/pipeline.ts';
import { formatNamed, formatOf } from '../../../core/formats/table.ts';
import { UserError } from '../../files/faults.ts';
import { diskContext, doubtEncoding, filesAt, fileSource } from '../../files/source.ts';
import type { Job } from '../jobs.ts';
import type { Known } from './joining.ts';

/** The records of one file, or of something that stands for one. */
export interface Part {
  /** The file or folder that the user named. */
  readonly origin: string;
  readonly format?: Format;
  readonly entries: Iterable<Entry>;
  /** The item of each record, where that is known already. */
  readonly matches?: ReadonlyMap<Entry, Known>;
}

/** Each file of an input with its format and its records, converted as chosen. */
export function* readFiles(input: Input, report: Report, job?: Job): Generator<Part & { format: Format }> {
  const context = diskContext(input.choices, report, input.encoding);
  const chosen = input.format === undefined ? undefined : formatNamed(input.format);
  if (input.format !== undefined && !chosen) throw new UserError(`There is no format “${input.format}”`);
  const files = input.paths.flatMap((path) => filesAt(path, report).map((file) => ({ file, origin: resolve(path) })));
  const total = files.reduce((sum, { file }) => sum + statSync(file).size, 1);
  const records = new Set<string>();
  let read = 0;
  for (const { file, origin } of files) {
    doubtEncoding(file, input.encoding ?? 'utf-8', report);
    const format =
      chosen ??
      attempt(
        (found) => report({ file, ...found }),
        undefined,
        () => formatOf(fileSource(file, input.encoding)),
      );
    const source = fileSource(file, input.encoding, (bytes) => job?.progress((read += bytes) / total));
    if (format)
      yield { origin, format, entries: convertEntries(readSource(source, context, format, records), context) };
  }
}
