import type { Status } from './status.ts';
import type { Task, Trees } from './annotations.ts';
import type { Analysis, Item } from '../text/item.ts';

/** A record as it stood in its file, so that it can be written the same again. */
export interface SourceRecord {
  readonly format: string;
  readonly text: string;
}

/** One record of a file: an item and what the file says of it. */
export interface Entry {
  readonly item: Item;
  readonly analyses: readonly Analysis[];
  readonly trees: Readonly<Partial<Trees>>;
  readonly status?: Status;
  readonly comment?: string;
  /** The layer that its trees were taken from, if it comes from a project. */
  readonly layer?: string;
  /** What the item was read from, latest first. A writer keeps of these whatever the entry has not changed. */
  readonly records?: readonly SourceRecord[];
  /** Where the record begins, if it was read from a file. */
  readonly file?: string;
  readonly line?: number;
}

export interface Diagnostic {
  /** An error means that a record was left out; a note only informs. */
  readonly severity: 'error' | 'warning' | 'note';
  readonly message: string;
  readonly file?: string;
  readonly line?: number;
  /** The choice that would mend it, for the command line to name its flag. */
  readonly choice?: string;
}

export type Report = (diagnostic: Diagnostic) => void;

/** A text file, read on demand. */
export interface Source {
  readonly path: string;
  /** Streams the lines, without byte order mark or line ends. */
  lines(): Iterable<string>;
  /** The whole text with its own line ends, without byte order mark. */
  text(): string;
  /** Whether the file is UTF-8 that begins with a byte order mark. */
  marked?(): boolean;
  /** Another file, by a path relative to this one's folder. */
  beside(path: string): Source | undefined;
}

/** Something the user may choose; it becomes a flag on the command line and a field in the app. */
export interface Choice {
  readonly name: string;
  readonly title: string;
  /** The first is the default. Without values, the choice is a path. */
  readonly values?: readonly string[];
  /** What the app shows for each value, where the value does not speak for itself. */
  readonly labels?: readonly string[];
  /** Free text, rather than a path. */
  readonly text?: boolean;
  /** Means nothing to a writer. */
  readonly onReading?: boolean;
}

export type Choices = Readonly<Record<string, string | undefined>>;

export interface Context {
  readonly choices: Choices;
  /** In a reader, fills in the file. */
  readonly report: Report;
  /**
   * The file at a path that the user chose, or every file in that folder. One that stands `apart` from the corpus,
   * such as a table of labels, may be UTF-8 whatever the corpus's encoding is.
   */
  open(path: string, apart?: boolean): Source[];
  /** A writer calls this for each entry that it puts in its text. */
  readonly wrote?: (entry: Entry) => void;
  /** Takes a piece of one of the format's `companions`. Absent where there is no place for them. */
  readonly writeBeside?: (extension: string, piece: string) => void;
  /** Gathers the losses of several calls of a writer, for the caller to report. Without it, each call reports its own. */
  readonly losses?: Losses;
}

export interface Format {
  readonly name: string;
  readonly title: string;
  /** Lower case, with the dot; the first is used for writing. */
  readonly extensions: readonly string[];
  readonly holds: readonly Task[];
  /** Holds one document a file, so several go to a folder. */
  readonly perDocument?: boolean;
  /** The extensions of the files that go with one of its own, under the same name. */
  readonly companions?: readonly string[];
  readonly choices?: readonly Choice[];
  /** Whether a file that its extension does not identify is in this format, given its first lines that are not blank. */
  recognise?(head: readonly string[], source: Source): boolean;
  /** Where one record is spread over several files, what they have in common. Only the first of them is read. */
  recordOf?(path: string): string;
  /** Reports each bad record and goes on with the next. */
  read(source: Source, context: Context): Iterable<Entry>;
  /**
   * Gives the text in pieces, and warns of what the format cannot hold. Made by `writer` of account.ts. One that must
   * see every entry first gives an empty piece for each, so that a parser which feeds it can keep up.
   */
  write?(entries: Iterable<Entry>, context: Context): Iterable<string>;
}

/** A conversion that runs between reading and writing, when its choices or the target call for it. */
export interface Step {
  readonly choices: readonly Choice[];
  apply(entries: Iterable<Entry>, context: StepContext): Iterable<Entry>;
}

export interface StepContext extends Context {
  /** Absent when importing into a project. */
  readonly target?: Format;
  /** The records of a file or folder that the user chose. */
  read(path: string): Iterable<Entry>;
}

/** Thrown by a `Source` that cannot be read, and by a reader to give up one record. It becomes a diagnostic. */
export class BadInput extends Error {
  readonly line: number | undefined;
  readonly choice: string | undefined;

  constructor(message: string, line?: number, choice?: string) {
    super(message);
    this.line = line;
    this.choice = choice;
  }

  /** As an error, at `line` unless it knows its own. */
  diagnostic(line?: number): Diagnostic {
    const { message, choice } = this;
    return { severity: 'error', line: this.line ?? line, message, ...(choice && { choice }) };
  }
}

/** Reads one record, turning its `BadInput` into an error at `line`. */
export function attempt<T>(report: Report, line: number | undefined, read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    report(error.diagnostic(line));
    return undefined;
  }
}

export function describeDiagnostic({ file, line, severity, message }: Diagnostic): string {
  const place = [file, line].filter((part) => part !== undefined).join(':');
  return `${place && `${place}: `}${severity}: ${message}`;
}

/** Names something that a record loses, perhaps with the fields that it stands for. */
export type Lose = (what: string, names?: Iterable<string>) => void;

const mostNames = 20;

interface Loss {
  count: number;
  readonly first: string;
  readonly names: Set<string>;
  readonly severity: 'warning' | 'note';
}

/** Counts what a writer or an import leaves out, to say it once rather than for every item. */
export class Losses {
  readonly #losses = new Map<string, Loss>();

  /** `names` are the fields that `what` stands for in this item. */
  add(what: string, item: string, names: Iterable<string> = [], severity: Loss['severity'] = 'warning'): void {
    if (!this.#losses.has(what)) this.#losses.set(what, { count: 0, first: item, names: new Set(), severity });
    const loss = this.#losses.get(what)!;
    loss.count++;
    for (const name of names) loss.names.add(name);
  }

  report(format: string, report: Report): void {
    this.tell((found) => report({ ...found, message: `${format} cannot hold ${found.message}` }));
  }

  tell(report: Report): void {
    for (const [what, { count, first, names, severity }] of this.#losses) {
      const listed = [...names].slice(0, mostNames).join(', ');
      const more = names.size > mostNames ? ` and ${names.size - mostNames} more` : '';
      const where = count === 1 ? first : `${count} items, first ${first}`;
      report({ severity, message: `${what}${listed && `: ${listed}${more}`} (${where})` });
    }
  }
}
