import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { z } from 'zod';
import type { Diagnostic } from '../../../core/formats/format.ts';
import { UserError } from '../../files/faults.ts';
import { removePartials, writeWhole } from '../../files/output.ts';
import { takeLock } from './lock.ts';
import { Log, type Place } from './log.ts';

/** The first line of a log: what it is about, and the one installation that writes it. */
const headerSchema = z.object({ log: z.string(), kind: z.string().optional(), installation: z.string() });
export type Header = z.output<typeof headerSchema>;

export interface LogReader {
  /** Throws if the line is damaged. */
  line(bytes: Buffer, place: Place, header: Header): void;
  header?(header: Header): void;
}

/** A folder of logs, read as one. Each installation appends only to its own, so copies of a project merge by union. */
export class LogFolder {
  readonly damage: Diagnostic[] = [];
  readonly #path: string;
  readonly #installation: string;
  readonly #reader: LogReader;
  readonly #logs = new Map<string, { log: Log; header?: Header }>();
  readonly #locks = new Map<string, () => void>();

  constructor(path: string, installation: string, reader: LogReader) {
    this.#path = path;
    this.#installation = installation;
    this.#reader = reader;
  }

  close(): void {
    this.unlock();
    for (const { log } of this.#logs.values()) log.close();
    this.#logs.clear();
  }

  unlock(): void {
    for (const release of this.#locks.values()) release();
    this.#locks.clear();
  }

  isReplaced(): boolean {
    return [...this.#logs.values()].some(({ log }) => log.state() === 'replaced');
  }

  /** Reads new logs and new lines, and says whether there were any. */
  scan(): boolean {
    const names = existsSync(this.#path) ? readdirSync(this.#path).filter((name) => /^[^.].*\.jsonl$/.test(name)) : [];
    let news = false;
    for (const name of names.sort()) {
      if (!this.#logs.has(name)) this.#logs.set(name, { log: new Log(join(this.#path, name)) });
      else if (this.#logs.get(name)!.log.state() !== 'grown') continue;
      news = this.#scanLog(this.#logs.get(name)!) || news;
    }
    return news;
  }

  #scanLog(known: { log: Log; header?: Header }): boolean {
    let news = false;
    known.log.scan((bytes, place, line) => {
      news = true;
      try {
        if (known.header) return this.#reader.line(bytes, place, known.header);
        known.header = headerSchema.parse(JSON.parse(bytes.toString()));
        this.#reader.header?.(known.header);
      } catch {
        const file = join(basename(this.#path), basename(known.log.path));
        const message = 'the line is damaged and was skipped; restore the file from git or a backup';
        if (this.damage.length < 100) this.damage.push({ severity: 'error', file, line, message });
      }
    });
    return news;
  }

  async #lock(subject: string): Promise<void> {
    if (this.#locks.has(subject)) return;
    const key = [realpathSync(dirname(this.#path)), basename(this.#path), subject.toLowerCase(), this.#installation];
    const release = await takeLock(key.join('\n'));
    if (!release)
      throw new UserError(
        `Another Clauseworks on this computer is writing “${subject}” in this project. Close it first.`,
      );
    this.#locks.set(subject, release);
    this.scan();
  }

  /**
   * Replaces each of this installation's logs with the lines that `shorten` gives for it, if any, and gives the
   * bytes saved. A log is swapped only once its successor is whole and on disk. Afterwards the folder `isReplaced`.
   */
  async rewrite(shorten: (path: string) => AsyncIterable<string> | undefined): Promise<number> {
    let saved = 0;
    for (const { log, header } of [...this.#logs.values()]) {
      if (header?.installation !== this.#installation) continue;
      await this.#lock(header.log);
      await removePartials(log.path);
      const [before, lines] = [statSync(log.path).size, shorten(log.path)];
      if (lines) await writeWhole(log.path, lines);
      saved += before - statSync(log.path).size;
    }
    return saved;
  }

  /** Appends to this installation's log about a subject, and reads the lines in. The caller lets one append run at a time. */
  async append(subject: Omit<Header, 'installation'>, lines: readonly string[]): Promise<void> {
    if (lines.length === 0) return;
    await this.#lock(subject.log);
    const find = (): { log: Log; header?: Header } | undefined =>
      [...this.#logs.values()].find(
        ({ header }) =>
          header?.log === subject.log && header.kind === subject.kind && header.installation === this.#installation,
      );
    if (!find()) {
      // The number keeps items in the order in which they were added.
      const name = `${String(this.#logs.size + 1).padStart(4, '0')}-${randomUUID()}.jsonl`;
      await writeWhole(join(this.#path, name), [
        `${JSON.stringify({ ...subject, installation: this.#installation })}\n`,
      ]);
      this.scan();
    }
    const known = find()!;
    this.#scanLog(known);
    try {
      await known.log.append(lines);
    } finally {
      this.#scanLog(known);
    }
  }
}

/** Parses the fields of a line that come before `key`, to spare parsing a long tail. A quote inside a string is escaped, so the key is found only as a key. */
export function fieldsBefore<T>(bytes: Buffer, key: Buffer): T {
  const cut = bytes.indexOf(key);
  const end = bytes.at(-1) === 0x0d ? -2 : -1;
  return JSON.parse(cut < 0 || bytes.at(end) !== 0x7d ? bytes.toString() : `${bytes.toString('utf8', 0, cut)}}`) as T;
}
