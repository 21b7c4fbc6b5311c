import { isUtf8 } from 'node:buffer';
import { closeSync, existsSync, openSync, readdirSync, readFileSync, readSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { BadInput, type Choices, type Context, type Report, type Source } from '../../core/formats/format.ts';
import { lineEnd } from '../../core/formats/source.ts';
import { limits } from '../../core/limits.ts';
import { explainFault, UserError } from './faults.ts';

const chunkBytes = 1 << 20;
const megabytes = (bytes: number): string => `${Math.round(bytes / 1024 ** 2)} MB`;

/** A file as a source of text. `onRead` hears of each chunk, for progress. */
export function fileSource(path: string, encoding = 'utf-8', onRead?: (bytes: number) => void): Source {
  const decoder = (): TextDecoder => new TextDecoder(encoding, { fatal: true });
  const badInput = (error: unknown): unknown => {
    if ((error as NodeJS.ErrnoException).code === 'ERR_ENCODING_INVALID_ENCODED_DATA') {
      return new BadInput(
        `the file is not ${encoding.toUpperCase()} text; choose its encoding (--encoding gb18030, utf-16 or windows-1252, for example)`,
      );
    }
    const cause = explainFault(error);
    return cause ? new BadInput(cause) : error;
  };
  const refuseAbove = (most: number): void => {
    const { size } = statSync(path);
    if (size > most)
      throw new BadInput(`the file has ${megabytes(size)}, and the limit is ${megabytes(most)}; split it`);
  };
  return {
    path,
    text() {
      try {
        refuseAbove(limits.wholeFileBytes);
        const bytes = readFileSync(path);
        onRead?.(bytes.length);
        return decoder().decode(bytes);
      } catch (error) {
        throw badInput(error);
      }
    },
    *lines() {
      try {
        refuseAbove(limits.fileBytes);
        yield* streamLines(path, decoder(), onRead);
      } catch (error) {
        throw badInput(error);
      }
    },
    beside(name) {
      const other = resolve(dirname(path), name);
      return existsSync(other) && statSync(other).isFile() ? fileSource(other, encoding) : undefined;
    },
  };
}

function* streamLines(path: string, decoder: TextDecoder, onRead?: (bytes: number) => void): Generator<string> {
  const file = openSync(path, 'r');
  try {
    const buffer = Buffer.allocUnsafe(chunkBytes);
    let rest = '';
    let count = 0;
    for (let size: number; (size = readSync(file, buffer)) > 0;) {
      onRead?.(size);
      const text = rest + decoder.decode(buffer.subarray(0, size), { stream: true });
      // A CR at the chunk's end may be half of a CRLF.
      const held = text.endsWith('\r') ? '\r' : '';
      const lines = text.slice(0, text.length - held.length).split(text.includes('\r') ? lineEnd : '\n');
      rest = lines.pop()! + held;
      yield* lines;
      count += lines.length;
      if (rest.length > limits.lineCharacters)
        throw new BadInput(`the line has more than ${limits.lineCharacters} characters`, count + 1);
    }
    yield* (rest + decoder.decode()).split(lineEnd);
  } finally {
    closeSync(file);
  }
}

const byName = new Intl.Collator('en', { numeric: true }).compare;
/** What lies beside a corpus in its folder and is no part of it. */
const notData = /^(?:\.|~\$|(?:readme|licen[cs]e|copying|notice)\b|thumbs\.db$|desktop\.ini$|__macosx$)/i;

/**
 * The file itself, or a folder's files in natural order. Subfolders are entered only where there are
 * no files beside them, since corpora keep other forms of the same texts there.
 */
export function filesAt(path: string, report?: Report): string[] {
  if (!existsSync(path)) throw new UserError(`${path} does not exist`);
  if (!statSync(path).isDirectory()) return [path];
  const names = readdirSync(path).filter((name) => !notData.test(name) && existsSync(join(path, name)));
  const paths = names.sort(byName).map((name) => join(path, name));
  const folders = paths.filter((inner) => statSync(inner).isDirectory());
  if (paths.length === 0) report?.({ severity: 'warning', file: path, message: 'the folder has no files to read' });
  if (folders.length === paths.length) return folders.flatMap((folder) => filesAt(folder, report));
  for (const file of folders)
    report?.({ severity: 'warning', file, message: 'skipped this subfolder; name it to read it' });
  return paths.filter((inner) => !folders.includes(inner));
}

export function checkEncoding(encoding: string): string {
  try {
    return new TextDecoder(encoding).encoding;
  } catch {
    throw new UserError(`“${encoding}” is no known encoding; try utf-8, utf-16, gb18030, big5 or windows-1252`);
  }
}

/** The context in which formats read from the disk. */
export function diskContext(choices: Choices, report: Report, encoding = 'utf-8'): Context {
  const foreign = checkEncoding(encoding) !== 'utf-8';
  const inUtf8 = (file: string): boolean => statSync(file).size <= limits.wholeFileBytes && isUtf8(readFileSync(file));
  const open: Context['open'] = (path, apart) =>
    filesAt(path, report).map((file) => fileSource(file, apart && foreign && inUtf8(file) ? 'utf-8' : encoding));
  return { choices, report, open };
}
