import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { z } from 'zod';
import type { Diagnostic } from '../../../core/formats/format.ts';
import { writeWhole } from '../../files/output.ts';
import { Log, type Place } from './log.ts';
import { formatVersion } from './manifest.ts';

/** The first line of a log: what it is about, the installation that wrote it, and the format of its lines. */
const headerSchema = z.object({
  log: z.string(),
  kind: z.string().optional(),
  installation: z.string(),
  format: z.int().default(1),
});
export type Header = z.output<typeof headerSchema>;
export type Subject = Pick<Header, 'log' | 'kind'>;

/** The last line of a log that its writer has finished with. */
const endLine = '{"end":true}';

export interface LogReader {
  /** Throws if the line is damaged. */
  line(bytes: Buffer, place: Place, header: Header): void;
  header?(header: Header): void;
}

export interface Writer {
  readonly installation: string;
  /** Awaited before a new log is made. */
  prepare(): Promise<void>;
}

interface Known {
  readonly log: Log;
  header?: Header;
  ended?: boolean;
}

const numberOf = (name: string): number => parseInt(name, 10) || 0;

/**
 * A folder of logs, read as one. A log is written only by the run that made it, so two copies of a project never write
 * one file, however they came to be copies, and they merge by union.
 */
export class LogFolder {
  readonly damage: Diagnostic[] = [];
  readonly #path: string;
  readonly #writer: Writer;
  readonly #reader: LogReader;
  readonly #logs = new Map<string, Known>();
  /** This run's logs, by subject. */
  readonly #own = new Map<string, Known>();
  #scanned = false;
  #stale = false;

  constructor(path: string, writer: Writer, reader: LogReader) {
    this.#path = path;
    this.#writer = writer;
    this.#reader = reader;
  }

  /** Finishes this run's logs. A failure only keeps a log from being compacted. */
  async finish(): Promise<void> {
    for (const known of this.#own.values()) {
      if (known.log.state() !== 'same') continue;
      await known.log.append([endLine]).catch(() => {});
      this.#scanLog(known);
    }
    this.#own.clear();
  }

  async close(): Promise<void> {
    await this.finish();
    for (const { log } of this.#logs.values()) log.close();
  }

  /** Whether what was read can no longer be trusted: of every log, or only of those that this run writes. */
  isReplaced(which: 'all' | 'own' = 'all'): boolean {
    const logs = which === 'all' ? this.#logs : this.#own;
    return this.#stale || [...logs.values()].some(({ log }) => log.state() === 'replaced');
  }

  #names(): string[] {
    return existsSync(this.#path) ? readdirSync(this.#path) : [];
  }

  /** Reads new logs and new lines, and says whether there were any. */
  scan(): boolean {
    const names = this.#names().filter((name) => /^[^.].*\.jsonl$/.test(name));
    let news = false;
    for (const name of names.sort((a, b) => numberOf(a) - numberOf(b) || (a < b ? -1 : 1))) {
      if (!this.#logs.has(name)) this.#logs.set(name, { log: new Log(join(this.#path, name)) });
      else if (this.#logs.get(name)!.log.state() !== 'grown') continue;
      news = this.#scanLog(this.#logs.get(name)!) || news;
    }
    this.#scanned = true;
    return news;
  }

  #scanLog(known: Known): boolean {
    let news = false;
    known.log.scan((bytes, place, line) => {
      if (bytes.length <= endLine.length + 1 && bytes.toString().trim() === endLine) return void (known.ended = true);
      news = true;
      try {
        if (!known.header) {
          known.header = headerSchema.parse(JSON.parse(bytes.toString()));
          this.#reader.header?.(known.header);
        }
        // Format 1 is made sense of as a whole, so a line that comes late has everything read again.
        else if (known.header.format === 1 && this.#scanned) this.#stale = true;
        else this.#reader.line(bytes, place, known.header);
      } catch {
        this.reportDamage(known.log, 'the line is damaged and was skipped', line);
      }
    });
    return news;
  }

  reportDamage(log: Log, cause: string, line?: number): void {
    const file = join(basename(this.#path), basename(log.path));
    const message = `${cause}; restore the file from git or a backup`;
    if (this.damage.length < 100) this.damage.push({ severity: 'error', file, line, message });
  }

  /** The number keeps the logs in the order in which they were made. */
  async #create(subject: Subject, lines: Iterable<string> = []): Promise<string> {
    await this.#writer.prepare();
    const number = this.#names().reduce((most, name) => Math.max(most, numberOf(name)), 0) + 1;
    const name = `${String(number).padStart(4, '0')}-${randomUUID()}.jsonl`;
    const header = { ...subject, installation: this.#writer.installation, format: formatVersion };
    function* pieces(): Generator<string> {
      yield `${JSON.stringify(header)}\n`;
      for (const line of lines) yield `${line}\n`;
    }
    await writeWhole(join(this.#path, name), pieces());
    return name;
  }

  /** Appends to this run's log about a subject, and reads the lines in. The caller lets one append run at a time. */
  async append(subject: Subject, lines: readonly string[]): Promise<void> {
    if (lines.length === 0) return;
    const key = JSON.stringify([subject.log, subject.kind]);
    if (!this.#own.has(key)) {
      const name = await this.#create(subject);
      const made = { log: new Log(join(this.#path, name)) };
      this.#logs.set(name, made);
      this.#own.set(key, made);
      this.#scanLog(made);
    }
    const known = this.#own.get(key)!;
    try {
      await known.log.append(lines);
    } finally {
      this.#scanLog(known);
    }
  }

  /** This installation's logs that nobody will add to, oldest first. */
  finished(wanted: (header: Header) => boolean): Log[] {
    return [...this.#logs.values()]
      .filter(({ header }) => header?.installation === this.#writer.installation && wanted(header))
      .filter(({ header, ended }) => ended || header!.format === 1)
      .map(({ log }) => log);
  }

  /**
   * Puts one new log in the place of some finished ones, and gives the bytes saved. They go only once it is whole and
   * on disk, and the newest first, so whatever a crash leaves of them is a whole history. Afterwards the folder `isReplaced`.
   */
  async replace(logs: readonly Log[], subject: Subject, lines: Iterable<string>): Promise<number> {
    for (const name of this.#names().filter((other) => /^\..*\.partial$/.test(other)))
      await rm(join(this.#path, name), { force: true });
    const before = logs.reduce((sum, { path }) => sum + statSync(path).size, 0);
    function* ended(): Generator<string> {
      yield* lines;
      yield endLine;
    }
    const name = await this.#create(subject, ended());
    this.#stale = true;
    for (const log of logs.toReversed()) {
      log.release();
      await rm(log.path, { force: true, maxRetries: 5 });
    }
    return before - statSync(join(this.#path, name)).size;
  }
}

/** Parses the fields of a line that come before `key`, to spare parsing a long tail. A quote inside a string is escaped, so the key is found only as a key. */
export function fieldsBefore<T>(bytes: Buffer, key: Buffer): T {
  const cut = bytes.indexOf(key);
  const end = bytes.at(-1) === 0x0d ? -2 : -1;
  return JSON.parse(cut < 0 || bytes.at(end) !== 0x7d ? bytes.toString() : `${bytes.toString('utf8', 0, cut)}}`) as T;
}
