import { closeSync, fstatSync, openSync, readSync, statSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { UserError } from '../../files/faults.ts';

/** Where a line is, so that it can be read again instead of being kept in memory. */
export interface Place {
  readonly log: Log;
  readonly offset: number;
  readonly length: number;
}

const newline = 0x0a;
const tailBytes = 256;
const aheadBytes = 1 << 16;
const nothingAhead = { start: 0, bytes: Buffer.alloc(0) };

/** A project gains logs with every run, so only so many are held open. The one opened longest ago comes first. */
const held = new Map<Log, number>();
const mostHeld = 200;

/** Damage in the part of a line that opening a project does not parse. */
export class DamagedLine extends UserError {}

/** One append-only file of JSON lines. */
export class Log {
  readonly path: string;
  #inode: number | undefined;
  /** How much has been scanned. It always ends a line. */
  #scanned = 0;
  #lines = 0;
  /** The size and time of the file when it was last scanned. */
  #seen = { size: 0, time: 0 };
  /** The last bytes scanned, which tell a file that has grown from one overwritten by a longer one. */
  #tail: Buffer = Buffer.alloc(0);
  #ahead: { readonly start: number; readonly bytes: Buffer } = nothingAhead;
  #closed = false;

  constructor(path: string) {
    this.path = path;
  }

  #file(): number {
    const known = held.get(this);
    if (known !== undefined) return known;
    const { ino } = statSync(this.path);
    if (this.#closed || ino !== (this.#inode ??= ino))
      throw new UserError('The project was closed or changed meanwhile; try again');
    if (held.size === mostHeld) held.keys().next().value!.release();
    return held.set(this, openSync(this.path, 'r')).get(this)!;
  }

  /** Lets go of the file until the next read, since Windows will not replace a file that is open. */
  release(): void {
    if (held.has(this)) closeSync(held.get(this)!);
    held.delete(this);
    this.#ahead = nothingAhead;
  }

  close(): void {
    this.#closed = true;
    this.release();
  }

  #bytes(offset: number, length: number): Buffer {
    const bytes = Buffer.allocUnsafe(length);
    return bytes.subarray(0, readSync(this.#file(), bytes, 0, length, offset));
  }

  #tailOnDisk(): Buffer {
    const length = Math.min(tailBytes, this.#scanned);
    return this.#bytes(this.#scanned - length, length);
  }

  /** An import or export goes through a log in order, so a line just after the last one read brings those that follow. */
  #text({ offset, length }: Place): string {
    let { start, bytes } = this.#ahead;
    const skipped = offset - start - bytes.length;
    if (offset < start || skipped + length > 0) {
      const follows = offset > start && skipped < aheadBytes / 8;
      start = offset;
      bytes = this.#bytes(offset, Math.max(length, follows ? Math.min(aheadBytes, this.#scanned - offset) : 0));
      this.#ahead = { start, bytes };
    }
    return bytes.toString('utf8', offset - start, offset - start + length);
  }

  read<T>(place: Place): T {
    const { offset } = place;
    const line = this.#text(place);
    try {
      return JSON.parse(line) as T;
    } catch {
      throw new DamagedLine(`${this.path} has a damaged line at byte ${offset}; restore the file from git or a backup`);
    }
  }

  /** `replaced` if the lines scanned so far can no longer be trusted, as after `git pull`. */
  state(): 'same' | 'grown' | 'replaced' {
    const now = statSync(this.path, { throwIfNoEntry: false });
    if (!now || now.ino !== this.#inode || now.size < this.#scanned) return 'replaced';
    if (now.size !== this.#seen.size) return this.#tailOnDisk().equals(this.#tail) ? 'grown' : 'replaced';
    return now.mtimeMs === this.#seen.time ? 'same' : 'replaced';
  }

  /**
   * Visits the lines not yet scanned, as bytes that last only for the visit. A last line with no line
   * end counts only if it is whole; otherwise it is still being written, or was torn by a crash.
   */
  scan(visit: (bytes: Buffer, place: Place, line: number) => void): void {
    const { size, mtimeMs } = fstatSync(this.#file());
    this.#seen = { size, time: mtimeMs };
    const take = (bytes: Buffer, advance: number): void => {
      const skip = this.#scanned === 0 && bytes[0] === 0xef ? 3 : 0;
      const place = { log: this, offset: this.#scanned + skip, length: bytes.length - skip };
      this.#scanned += advance;
      this.#lines++;
      if (bytes.length > 1) visit(skip ? bytes.subarray(skip) : bytes, place, this.#lines);
    };
    let buffer = Buffer.allocUnsafe(Math.min(1 << 22, size - this.#scanned));
    while (this.#scanned < size) {
      const wanted = Math.min(buffer.length, size - this.#scanned);
      const chunk = buffer.subarray(0, readSync(this.#file(), buffer, 0, wanted, this.#scanned));
      let start = 0;
      for (let end; (end = chunk.indexOf(newline, start)) >= 0; start = end + 1)
        take(chunk.subarray(start, end), end - start + 1);
      if (start > 0) continue;
      if (chunk.length < wanted || this.#scanned + chunk.length === size) {
        if (isJson(chunk)) take(chunk, chunk.length);
        break;
      }
      buffer = Buffer.allocUnsafe(buffer.length * 2);
    }
    this.#tail = this.#tailOnDisk();
  }

  /** Resolves once the lines are on disk. The caller made the log, and has scanned it to the end. */
  async append(lines: readonly string[]): Promise<void> {
    const file = await open(this.path, 'r+');
    try {
      const bytes = bytesOf(lines);
      for (let done = 0; done < bytes.length;) {
        done += (await file.write(bytes, done, bytes.length - done, this.#scanned + done)).bytesWritten;
      }
      await file.datasync();
    } catch (error) {
      await file.truncate(this.#scanned);
      throw error;
    } finally {
      await file.close();
    }
  }
}

/** Line by line, since one letter beyond Latin-1 would double the width of a string of them all. */
function bytesOf(lines: readonly string[]): Buffer {
  const bytes = Buffer.allocUnsafe(lines.reduce((most, line) => most + 3 * line.length + 1, 0));
  let size = 0;
  for (const line of lines) {
    size += bytes.write(line, size);
    bytes[size++] = newline;
  }
  return bytes.subarray(0, size);
}

function isJson(bytes: Buffer): boolean {
  try {
    return typeof JSON.parse(bytes.toString()) === 'object';
  } catch {
    return false;
  }
}
