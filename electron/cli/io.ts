/** The flags, input and output that commands share. */
import { type Command, InvalidArgumentError, Option } from 'commander';
import {
  type Context,
  describeDiagnostic,
  type Diagnostic,
  type Entry,
  type Format,
} from '../../core/formats/format.ts';
import { convertEntries, readSources } from '../../core/formats/pipeline.ts';
import { allChoices, formatNamed, formats } from '../../core/formats/table.ts';
import { type Feed, type Guard, writeEntries, type Written } from '../files/output.ts';
import { diskContext, Reading } from '../files/source.ts';

export interface InputFlags {
  readonly from?: Format;
  readonly encoding?: string;
}

export interface OutputFlags {
  readonly to: Format;
  readonly output?: string;
}

const reading = new Reading();

/** Prints a diagnostic. An error makes the exit status 1. */
export function report(diagnostic: Diagnostic): void {
  console.error(describeDiagnostic(diagnostic) + (diagnostic.choice ? ` (--${diagnostic.choice})` : ''));
  if (diagnostic.severity !== 'error') return;
  reading.failed = true;
  process.exitCode = 1;
}

/** A command replaces its output unasked, unless that would lose what cannot be made again. */
export const guard: Guard = { report, reading };

function formatOption(flags: string, allowed: readonly Format[]): Option {
  const names = allowed.map((format) => format.name).join(', ');
  return new Option(flags, names).argParser((name) => {
    const format = formatNamed(name);
    if (!format || !allowed.includes(format)) throw new InvalidArgumentError(`Choose from ${names}.`);
    return format;
  });
}

/** Adds a flag for each choice of a format or a conversion. */
export function withChoices(command: Command): Command {
  for (const { name, title, values, text } of allChoices) {
    const option = new Option(`--${name} <${values ? 'choice' : text ? 'text' : 'path'}>`, title);
    command.addOption(values ? option.choices(values) : option);
  }
  return command;
}

/** Adds `--from`, `--encoding` and the choices. */
export function withInput(command: Command): Command {
  command
    .addOption(formatOption('--from <format>', formats))
    .option('--encoding <name>', 'of the input (default: UTF-8)');
  return withChoices(command);
}

/** Adds `--to` and `-o`. */
export function withOutput(command: Command): Command {
  const writable = formats.filter((format) => format.write);
  return command
    .addOption(formatOption('--to <format>', writable).makeOptionMandatory())
    .option('-o, --output <path>', 'file or folder (default: standard output)');
}

export function contextOf(flags: InputFlags): Context & Guard {
  const values = flags as Record<string, string | undefined>;
  const choices = allChoices.map(({ name }) => [name, values[new Option(`--${name}`).attributeName()]] as const);
  return diskContext(Object.fromEntries(choices), report, flags.encoding, reading);
}

/** Streams the records of files and folders, converted as the flags and the target ask. */
export function readInput(paths: readonly string[], flags: InputFlags, target?: Format): Iterable<Entry> {
  const context = contextOf(flags);
  const sources = paths.flatMap((path) => context.open(path));
  return convertEntries(readSources(sources, context, flags.from), context, target);
}

export function writeOutput(entries: Iterable<Entry> | Feed, flags: InputFlags & OutputFlags): Promise<Written> {
  return writeEntries(entries, flags.to, flags.output, contextOf(flags));
}

export function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text.trim())) throw new InvalidArgumentError('Give a whole number.');
  return Number(text);
}
