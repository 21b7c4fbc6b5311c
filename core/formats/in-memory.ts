import type { Choices, Context, Diagnostic, Entry, Format } from './format.ts';
import { convertEntries, readSource } from './pipeline.ts';
import { textSource } from './source.ts';
import { formatNamed } from './table.ts';

export interface TextOptions {
  /** A format's name. By default it follows from `path` and the first record. */
  readonly format?: string;
  /** Names the text in diagnostics and generated ids. */
  readonly path?: string;
  /** The command line's choices, such as `{ lines: 'paragraphs' }`. */
  readonly choices?: Choices;
  /** The texts of other files that a choice or the format refers to, by path. */
  readonly files?: Readonly<Record<string, string>>;
}

function named(name: string): Format {
  const format = formatNamed(name);
  if (!format) throw new RangeError(`There is no format ${name}`);
  return format;
}

function contextOf({ choices = {}, files = {} }: TextOptions, diagnostics: Diagnostic[]): Context {
  return {
    choices,
    report: (diagnostic) => diagnostics.push(diagnostic),
    open: (path) => (Object.hasOwn(files, path) ? [textSource(files[path], path, files)] : []),
  };
}

/** Reads the records of a text. Bad records become diagnostics. */
export function readText(text: string, options: TextOptions = {}): { entries: Entry[]; diagnostics: Diagnostic[] } {
  const diagnostics: Diagnostic[] = [];
  const context = contextOf(options, diagnostics);
  const format = options.format === undefined ? undefined : named(options.format);
  const entries = [
    ...convertEntries(readSource(textSource(text, options.path, options.files), context, format), context),
  ];
  return { entries, diagnostics };
}

/** Writes records in a format. The diagnostics say what it could not hold. `beside` has its companions, by extension. */
export function writeText(
  entries: Iterable<Entry>,
  options: TextOptions & { readonly format: string },
): { text: string; diagnostics: Diagnostic[]; beside?: Record<string, string> } {
  const diagnostics: Diagnostic[] = [];
  const beside: Record<string, string> = {};
  const context: Context = {
    ...contextOf(options, diagnostics),
    writeBeside: (extension, piece) => (beside[extension] = (beside[extension] ?? '') + piece),
  };
  const format = named(options.format);
  if (!format.write) throw new RangeError(`The format ${format.name} cannot be written`);
  const text = [...format.write(convertEntries(entries, context, format), context)].join('');
  return { text, diagnostics, ...(format.companions && { beside }) };
}
