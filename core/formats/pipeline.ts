import { limits } from '../limits.ts';
import { dataRulesOf, treesIn } from './annotations.ts';
import { BadInput, type Choices, type Context, type Entry, type Format, type Report, type Source } from './format.ts';
import { formatOf, steps } from './table.ts';

/**
 * The records of one file, within the limits, with a warning for each ill-formed tree. `records`
 * remembers, from file to file, those that span several files and have been read.
 */
export function* readSource(
  source: Source,
  context: Context,
  format?: Format,
  records = new Set<string>(),
): Generator<Entry> {
  const file = source.path;
  let said = false;
  const report: Report = (diagnostic) => {
    said ||= diagnostic.severity === 'error';
    context.report({ file, ...diagnostic });
  };
  try {
    const reader = format ?? formatOf(source);
    const record = reader.recordOf?.(file);
    if (record !== undefined && records.has(record)) return;
    if (record !== undefined) records.add(record);
    for (const entry of reader.read(source, { ...context, report })) {
      said = true;
      if (admit(entry, context.choices, report)) yield { ...entry, file };
    }
    if (!said) report({ severity: 'warning', message: `no records found, reading the file as ${reader.name}` });
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    report(error.diagnostic());
  }
}

function admit({ item, trees, line }: Entry, choices: Choices, report: Report): boolean {
  const refuse = (cause: string): false => {
    report({ severity: 'error', line, message: `${item.id}: ${cause}` });
    return false;
  };
  if (item.kind === 'sentence' && item.tokens.length > limits.sentenceTokens) {
    return refuse(`${item.tokens.length} tokens are more than the ${limits.sentenceTokens} that a sentence may have`);
  }
  if (item.text.length > limits.documentCharacters) {
    return refuse(
      `${item.text.length} characters are more than the ${limits.documentCharacters} that an item may have`,
    );
  }
  for (const { task, tree } of treesIn(trees)) {
    const rules = dataRulesOf(task);
    const fault = rules.fault(tree, item);
    if (fault) return refuse(fault);
    for (const warning of rules.warnings(tree, item, choices)) {
      report({ severity: 'warning', line, message: `${item.id}: ${warning}` });
    }
  }
  return true;
}

export function* readSources(sources: Iterable<Source>, context: Context, format?: Format): Generator<Entry> {
  const records = new Set<string>();
  for (const source of sources) yield* readSource(source, context, format, records);
}

/** Applies the conversions that the choices and the target format call for. */
export function convertEntries(entries: Iterable<Entry>, context: Context, target?: Format): Iterable<Entry> {
  const read = (path: string): Iterable<Entry> => readSources(context.open(path, true), context);
  return steps.reduce((result, step) => step.apply(result, { ...context, target, read }), entries);
}
