import { isAscii, isUtf8 } from 'node:buffer';
import { closeSync, existsSync, openSync, readdirSync, readFileSync, readSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { BadInput, type Choices, type Context, type Report, type Source } from '../../core/formats/format.ts';
import { baseNameOf, extensionOf, lineEnd } from '../../core/formats/source.ts';
import { formats } from '../../core/formats/table.ts';
import { limits } from '../../core/limits.ts';
import { byName } from '../../core/team/group.ts';
import { explainFault, UserError } from './faults.ts';

/** Small enough that the lines of one are done with before they age into the old generation. */
const chunkBytes = 1 << 16;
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
function decoderFor(opening: Buffer, asked: string, fatal: boolean): TextDecoder {
  const mark = opening.toString('hex', 0, 3);
  const marked = mark === 'efbbbf' ? 'utf-8' : { fffe: 'utf-16le', feff: 'utf-16be' }[mark.slice(0, 4)];
  return new TextDecoder(marked ?? asked, { fatal });
}

/** The one way to decode. Node's one-shot decoding takes windows-1252 for Latin-1; its streaming decoding does not. */
function* decoded(chunks: Iterable<Buffer>, encoding: string, fatal = true): Generator<string> {
  let decoder: TextDecoder | undefined;
  for (const chunk of chunks) {
    decoder ??= decoderFor(chunk, encoding, fatal);
    yield decoder.decode(chunk, { stream: true });
  }
  if (decoder) yield decoder.decode();
}

function* told(chunks: Iterable<Buffer>, onRead?: (bytes: number) => void): Generator<Buffer> {
  for (const chunk of chunks) {
    onRead?.(chunk.length);
    yield chunk;
  }
}

function firstUndecodableLine(path: string, encoding: string): number {
  let line = 1;
  for (const text of decoded(chunksOf(path), encoding, false)) {
    const [sound, rest] = text.split('\uFFFD', 2);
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
        `the file is not ${encoding.toUpperCase()} text; choose its encoding, such as gb18030, utf-16 or windows-1252. The choice applies to every file, so read files of different encodings apart`,
        firstUndecodableLine(path, encoding),
        'encoding',
      );
    }
    if (error instanceof BadInput) return error;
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
        return [...decoded(told([bytesOf(path)], onRead), encoding)].join('');
      } catch (error) {
        throw badInput(error);
      }
    },
    *lines() {
      try {
        refuseAbove(limits.fileBytes);
        yield* linesOf(decoded(told(chunksOf(path), onRead), encoding));
      } catch (error) {
        throw badInput(error);
      }
    },
    marked() {
      const [opening] = chunksOf(path);
      return opening?.toString('hex', 0, 3) === 'efbbbf';
    },
    beside(name) {
      const other = resolve(dirname(path), name);
      return existsSync(other) && statSync(other).isFile() ? fileSource(other, encoding) : undefined;
    },
  };
}

function* linesOf(pieces: Iterable<string>): Generator<string> {
  let rest = '';
  let held = '';
  let count = 0;
  for (const piece of pieces) {
    const text = held + piece;
    // A CR at the chunk's end may be half of a CRLF.
    held = text.endsWith('\r') ? '\r' : '';
    const lines = text.slice(0, text.length - held.length).split(text.includes('\r') ? lineEnd : '\n');
    lines[0] = rest + lines[0];
    rest = lines.pop()!;
    yield* lines;
    count += lines.length;
    if (rest.length > limits.lineCharacters)
      throw new BadInput(`the line has more than ${limits.lineCharacters} characters`, count + 1);
  }
  yield* (rest + held).split(lineEnd);
}

const ofTheSystem = /^(?:\.|~\$|thumbs\.db$|desktop\.ini$|__macosx$)/i;
/** What lies beside a corpus in its folder and is no part of it. In small letters, a notice is a text like any other. */
const isPaperwork = (name: string): boolean =>
  /^(?:readme\b|(?:licen[cs]e|copying|notice)(?:-[a-z]+)?(?:\.(?:txt|md|rst|html?|pdf))?$)/i.test(name) &&
  !/^[Nn]otice.*\.txt$/.test(name);

/** The file among `names` that this one only goes with, as a .tok does with its .rels. */
function principalOf(name: string, names: ReadonlySet<string>): string | undefined {
  return formats
    .filter(({ companions }) => companions?.includes(extensionOf(name)))
    .map(({ extensions }) => baseNameOf(name) + extensions[0])
    .find((principal) => names.has(principal));
}

/** A folder's own files of data and its subfolders, in natural order. */
export function contentsOf(path: string, report?: Report): { files: string[]; folders: string[] } {
  const names = readdirSync(path).filter((name) => !ofTheSystem.test(name) && existsSync(join(path, name)));
  const skip = (name: string, which: string): void =>
    report?.({ severity: 'note', message: `skipped ${join(path, name)}, which ${which}; name it to read it` });
  const all = new Set(names.sort(byName));
  const data = names.filter((name) => !isPaperwork(name) && !principalOf(name, all));
  for (const name of names) {
    const principal = principalOf(name, all);
    if (principal) skip(name, `goes with ${principal}`);
    // Paperwork with the extension of the data may be data after all.
    else if (isPaperwork(name) && data.some((other) => extensionOf(other) === extensionOf(name)))
      skip(name, 'by its name is no data');
  }
  const paths = data.map((name) => join(path, name));
  if (paths.length === 0) report?.({ severity: 'warning', file: path, message: 'the folder has no files to read' });
  const folders = new Set(paths.filter((inner) => statSync(inner).isDirectory()));
  return { files: paths.filter((inner) => !folders.has(inner)), folders: [...folders] };
}

/**
 * The file itself, or a folder's files. Subfolders are entered only where there are
 * no files beside them, since corpora keep other forms of the same texts there.
 */
export function filesAt(path: string, report?: Report): string[] {
  if (!existsSync(path)) throw new UserError(`${path} does not exist`);
  if (!statSync(path).isDirectory()) return [path];
  const { files, folders } = contentsOf(path, report);
  if (files.length === 0) return folders.flatMap((folder) => filesAt(folder, report));
  for (const file of folders)
    report?.({ severity: 'warning', file, message: 'skipped this subfolder; name it to read it' });
  return files;
}

export function checkEncoding(encoding: string): string {
  try {
    return new TextDecoder(encoding).encoding;
  } catch {
    throw new UserError(`“${encoding}” is no known encoding; try utf-8, utf-16, gb18030, big5 or windows-1252`);
  }
}

/** Whether another encoding was chosen for a file that is sound UTF-8. */
function isUtf8Instead(file: string, encoding: string): boolean {
  if (checkEncoding(encoding) === 'utf-8') return false;
  try {
    return statSync(file).size <= limits.wholeFileBytes && isUtf8(bytesOf(file));
  } catch {
    // Whoever reads the file reports why it cannot be read.
    return false;
  }
}

/** Warns where the chosen encoding will garble a file. Text in another encoding is hardly ever sound UTF-8 by chance. */
export function doubtEncoding(file: string, encoding: string, report: Report): void {
  if (!isUtf8Instead(file, encoding) || isAscii(bytesOf(file)) || fileSource(file).marked!()) return;
  const message = `the file looks like UTF-8, but is read as ${encoding} like every other; read it apart if it is garbled`;
  report({ severity: 'warning', file, message });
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
  checkEncoding(encoding);
  const report: Report = (diagnostic) => {
    reading.failed ||= diagnostic.severity === 'error';
    tell(diagnostic);
  };
  const open: Context['open'] = (path, apart) => {
    const files = filesAt(path, report);
    return files.map((file) => {
      reading.add(file);
      if (!apart) doubtEncoding(file, encoding, report);
      return fileSource(file, apart && isUtf8Instead(file, encoding) ? 'utf-8' : encoding);
    });
  };
  return { choices, report, open, reading };
}
