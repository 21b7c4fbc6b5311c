import { isUtf8 } from 'node:buffer';
import { closeSync, existsSync, openSync, readdirSync, readFileSync, readSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { BadInput, type Choices, type Context, type Report, type Source } from '../../core/formats/format.ts';
import { lineEnd } from '../../core/formats/source.ts';
import { limits } from '../../core/limits.ts';
import { explainFault, UserError } from './faults.ts';

const chunkBytes = 1 << 20;
const megabytes = (bytes: number): string => `${Math.round(bytes / 1024 ** 2)} MB`;

/** Each chunk lasts until the next is asked for. */
function* readChunks(path: string): Generator<Buffer> {
  const file = openSync(path, 'r');
  try {
    const buffer = Buffer.allocUnsafe(chunkBytes);
    for (let size: number; (size = readSync(file, buffer)) > 0;) yield buffer.subarray(0, size);
  } finally {
    closeSync(file);
  }
}

/** A pipe gives its bytes only once, and telling its format takes the first of them. */
const piped = new Map<string, Buffer>();

function bytesOf(path: string): Buffer {
  if (statSync(path).isFile()) return readFileSync(path);
  if (!piped.has(path)) {
    const chunks: Buffer[] = [];
    let size = 0;
    for (const chunk of readChunks(path)) {
      if ((size += chunk.length) > limits.wholeFileBytes)
        throw new BadInput(`a pipe may give ${megabytes(limits.wholeFileBytes)} at most; save it as a file`);
      chunks.push(Buffer.from(chunk));
    }
    piped.set(path, Buffer.concat(chunks));
  }
  return piped.get(path)!;
}

const chunksOf = (path: string): Iterable<Buffer> => (statSync(path).isFile() ? readChunks(path) : [bytesOf(path)]);

/** A byte order mark names the encoding, whatever was asked for. */
function decoderFor(opening: Buffer, asked: string, fatal = true): TextDecoder {
  const mark = opening.toString('hex', 0, 3);
  const marked = mark === 'efbbbf' ? 'utf-8' : { fffe: 'utf-16le', feff: 'utf-16be' }[mark.slice(0, 4)];
  return new TextDecoder(marked ?? asked, { fatal });
}

function firstUndecodableLine(path: string, encoding: string): number {
  let decoder: TextDecoder | undefined;
  let line = 1;
  for (const chunk of chunksOf(path)) {
    decoder ??= decoderFor(chunk, encoding, false);
    const [sound, rest] = decoder.decode(chunk, { stream: true }).split('\uFFFD', 2);
    line += sound.split('\n').length - 1;
    if (rest !== undefined) break;
  }
  return line;
}

/** A file as a source of text. `onRead` hears of each chunk, for progress. */
export function fileSource(path: string, encoding = 'utf-8', onRead?: (bytes: number) => void): Source {
  const badInput = (error: unknown): unknown => {
    if ((error as NodeJS.ErrnoException).code === 'ERR_ENCODING_INVALID_ENCODED_DATA') {
      return new BadInput(
        `the file is not ${encoding.toUpperCase()} text; choose its encoding (--encoding gb18030, utf-16 or windows-1252, for example)`,
        firstUndecodableLine(path, encoding),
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
        const bytes = bytesOf(path);
        onRead?.(bytes.length);
        return decoderFor(bytes, encoding).decode(bytes);
      } catch (error) {
        throw badInput(error);
      }
    },
    *lines() {
      try {
        refuseAbove(limits.fileBytes);
        yield* streamLines(path, encoding, onRead);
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

function* streamLines(path: string, encoding: string, onRead?: (bytes: number) => void): Generator<string> {
  let decoder: TextDecoder | undefined;
  let rest = '';
  let count = 0;
  for (const chunk of chunksOf(path)) {
    onRead?.(chunk.length);
    decoder ??= decoderFor(chunk, encoding);
    const text = rest + decoder.decode(chunk, { stream: true });
    // A CR at the chunk's end may be half of a CRLF.
    const held = text.endsWith('\r') ? '\r' : '';
    const lines = text.slice(0, text.length - held.length).split(text.includes('\r') ? lineEnd : '\n');
    rest = lines.pop()! + held;
    yield* lines;
    count += lines.length;
    if (rest.length > limits.lineCharacters)
      throw new BadInput(`the line has more than ${limits.lineCharacters} characters`, count + 1);
  }
  yield* (rest + (decoder?.decode() ?? '')).split(lineEnd);
}

const byName = new Intl.Collator('en', { numeric: true }).compare;
/** What lies beside a corpus in its folder and is no part of it. */
const notData =
  /^(?:\.|~\$|readme\b|(?:licen[cs]e|copying|notice)(?:-[a-z]+)?(?:\.(?:txt|md|rst|html?|pdf))?$|thumbs\.db$|desktop\.ini$|__macosx$)/i;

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

const identityOf = (path: string): string | undefined => {
  const found = statSync(path, { bigint: true, throwIfNoEntry: false });
  // Some network drives number no files.
  return found && (found.ino ? `${found.dev} ${found.ino}` : resolve(path));
};

/** What a request has read and whether all went well, which decides what its output may replace. */
export class Reading {
  failed = false;
  readonly #files = new Set<string | undefined>();

  add(path: string): void {
    this.#files.add(identityOf(path));
  }

  /** Under this name or any other. */
  hasRead(path: string): boolean {
    return this.#files.has(identityOf(path));
  }
}

/** The context in which formats read from the disk. */
export function diskContext(
  choices: Choices,
  tell: Report,
  encoding = 'utf-8',
  reading = new Reading(),
): Context & { readonly reading: Reading } {
  const foreign = checkEncoding(encoding) !== 'utf-8';
  const inUtf8 = (file: string): boolean => statSync(file).size <= limits.wholeFileBytes && isUtf8(bytesOf(file));
  const report: Report = (diagnostic) => {
    reading.failed ||= diagnostic.severity === 'error';
    tell(diagnostic);
  };
  const open: Context['open'] = (path, apart) => {
    const files = filesAt(path, report);
    for (const file of files) reading.add(file);
    return files.map((file) => fileSource(file, apart && foreign && inUtf8(file) ? 'utf-8' : encoding));
  };
  return { choices, report, open, reading };
}
