/** Entries: an item with its trees and parses, as a file holds it. */
import { dataRulesOf, toTrees, treesIn } from '../formats/annotations.ts';
import type { Diagnostic, Entry } from '../formats/format.ts';
import { graphsOf as namedGraphsOf } from '../formats/graph/graphs.ts';
import { withClauses as joinedWithClauses } from '../formats/graph/with-clauses.ts';
import * as inMemory from '../formats/in-memory.ts';
import type { TextOptions } from '../formats/in-memory.ts';
import { allChoices, formatNamed, formats as table } from '../formats/table.ts';
import { type Graph, graphKinds } from '../graph/graph.ts';
import { procedures, type SilverChoices, silverEntries } from '../silver/index.ts';
import type { Item } from '../text/item.ts';
import {
  checkEntries,
  checkEntry,
  checkFit,
  checkItem,
  checkName,
  checkOptions,
  checkString,
  type Entries,
  has,
  isIterable,
  type Tree,
  wrongKind,
} from './arguments.ts';

export interface FormatInfo {
  readonly name: string;
  readonly title: string;
  readonly extensions: readonly string[];
  readonly writable: boolean;
  /** A file holds one document. */
  readonly perDocument: boolean;
}

export const formats: readonly FormatInfo[] = table.map(({ name, title, extensions, write, perDocument }) => ({
  name,
  title,
  extensions: [...extensions],
  writable: !!write,
  perDocument: !!perDocument,
}));

function checkFormat(name: unknown): void {
  const names = table.map((format) => format.name);
  if (typeof name !== 'string' || !formatNamed(name)) checkName(name, 'format', names);
}

/** A wrong choice is warned of rather than thrown for, so that programs which pass one keep running. */
function withKnownChoices<Options extends TextOptions>(options: Options, warnings: Diagnostic[]): Options {
  const choices = { ...options.choices };
  const warn = (message: string): number => warnings.push({ severity: 'warning', message });
  for (const [name, value] of Object.entries(choices)) {
    const choice = allChoices.find((own) => own.name === name);
    if (!choice) warn(`there is no choice ${name}; choose from ${allChoices.map((own) => own.name).join(', ')}`);
    if (!choice?.values || value === undefined || choice.values.includes(value)) continue;
    warn(`“${value}” is no value of ${name}; choose from ${choice.values.join(', ')}`);
    // No text can be read in a layout that does not exist.
    if (name === 'lines') delete choices.lines;
  }
  return { ...options, choices };
}

/** Reads the records of a text. Bad records become diagnostics. */
export function readText(text: string, options: TextOptions = {}): { entries: Entry[]; diagnostics: Diagnostic[] } {
  if (options.format !== undefined) checkFormat(options.format);
  const warnings: Diagnostic[] = [];
  const { entries, diagnostics } = inMemory.readText(
    checkString(text, 'the text'),
    withKnownChoices(options, warnings),
  );
  return { entries, diagnostics: [...warnings, ...diagnostics] };
}

/** Writes records in a format. The diagnostics say what it could not hold. `beside` has its companions, by extension. */
export function writeText(
  entries: Entries,
  options: TextOptions & { readonly format: string },
): ReturnType<typeof inMemory.writeText> {
  if (!has(options, 'format')) throw wrongKind("options with a format, such as { format: 'hca' }", options);
  checkFormat(options.format);
  let count = 0;
  function* counted(): Generator<Entry> {
    for (const entry of isIterable(entries) ? entries : [entries]) {
      count++;
      yield has(entry, 'item') && entry.trees ? entry : checkEntry(entry);
    }
  }
  const warnings: Diagnostic[] = [];
  const written = inMemory.writeText(counted(), withKnownChoices(options, warnings));
  const { name, perDocument } = formatNamed(options.format)!;
  if (perDocument && count > 1)
    warnings.push({ severity: 'warning', message: `${name} holds one document a file; write the entries one by one` });
  return { ...written, diagnostics: [...warnings, ...written.diagnostics] };
}

/** An entry with these trees or graphs, each in place of any of its kind. Given an item, makes an entry. */
export function withTrees(holder: Entry | Item, ...trees: readonly Tree[]): Entry {
  const entry = has(holder, 'item')
    ? checkEntry(holder as Entry)
    : { item: checkItem(holder as Item), analyses: [], trees: {} };
  const held = new Map(treesIn(entry.trees).map(({ task, tree }) => [task, tree]));
  for (const tree of trees) {
    const task = checkFit(tree, entry.item);
    held.set(task, dataRulesOf(task).canonical(tree));
  }
  return { ...entry, trees: toTrees([...held].map(([task, tree]) => ({ task, tree }))) };
}

/** An entry's graphs, one for each framework, AMR first. One put in by `withTrees` stands for the one that was read. */
export function graphsOf(entry: Entry): Graph[] {
  checkEntry(entry);
  const graphs = graphKinds.flatMap((kind) => namedGraphsOf(entry, kind).map(({ graph }) => graph));
  return graphs.filter((graph) => graphs.find(({ framework }) => framework === graph.framework) === graph);
}

/** Gives entries the clause trees that others have for the same sentences. One that finds none stays as it is. */
export function withClauses(entries: Entries, clauses: Entries): Entry[] {
  return [...joinedWithClauses(checkEntries(entries), checkEntries(clauses))];
}

/** Gives each entry the clause tree that rules make of its parse. One with no parse is left out, with an error. */
export function silver(entries: Entries, options: SilverChoices = {}): { entries: Entry[]; diagnostics: Diagnostic[] } {
  const { parse } = checkOptions(options, ['parse', 'strict']);
  if (parse !== undefined) checkName(parse, 'parse', procedures);
  const diagnostics: Diagnostic[] = [];
  return {
    entries: [...silverEntries(checkEntries(entries), (found) => diagnostics.push(found), options)],
    diagnostics,
  };
}
