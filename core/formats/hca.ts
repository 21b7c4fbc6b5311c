/** Our own format: JSON Lines, an item a line, with everything that a layer knows of it. */
import { z } from 'zod';
import { statuses } from './status.ts';
import { dataRules, fitted, taskOfGraph, tasks, toTrees } from './annotations.ts';
import { faultOfTokens, type Fields } from '../text/item.ts';
import { fieldFault, fieldName, fieldValue } from '../text/metadata.ts';
import { analysisSchema, itemSchema } from '../text/schema.ts';
import { tokenise } from '../text/tokenise.ts';
import { allFields, writer } from './account.ts';
import { attempt, BadInput, type Entry, type Format, Losses, type Report, type Source } from './format.ts';
import { impliedTokens } from './implied-tokens.ts';
import { featuresFields } from './metadata.ts';
import { filledLines } from './source.ts';
import type { SourceFormat } from './source-fields.ts';

const version = 1;

export const hcaRecordSchema = itemSchema
  .extend({
    hca: z.literal(version).optional(),
    kind: itemSchema.shape.kind.default('sentence'),
    tokens: itemSchema.shape.tokens.optional(),
    analyses: z.array(analysisSchema).optional(),
    clauses: dataRules.clauses.schema.optional(),
    discourse: dataRules.discourse.schema.optional(),
    amr: dataRules.amr.schema.optional(),
    sdg: dataRules.sdg.schema.optional(),
    /** The further SDGs of a sentence that has them in several frameworks. */
    sdgs: z.array(dataRules.sdg.schema).optional(),
    status: z.enum(statuses).optional(),
    comment: z.string().optional(),
  })
  .meta({ title: 'One line of a Clauseworks .hca file' });

/** Of a union's alternatives, the one that came nearest names the cause. */
function causeOf(issue: z.core.$ZodIssue, above: readonly PropertyKey[] = []): string {
  const path = [...above, ...issue.path];
  const nearest = issue.code === 'invalid_union' && issue.errors.toSorted((a, b) => a.length - b.length)[0]?.[0];
  return nearest ? causeOf(nearest, path) : `${path.join('.') || 'the record'}: ${issue.message}`;
}

/** The outermost objects of a JSON array, or of records that a tool has indented over many lines. */
function* objectsIn(text: string): Generator<{ text: string; line: number }> {
  let [depth, line, start] = [0, 1, { index: 0, line: 1 }];
  for (const { 0: mark, index } of text.matchAll(/"[^"\\\n]*(?:\\.[^"\\\n]*)*"|[{}\n]/g)) {
    if (mark === '\n') line++;
    else if (mark === '{' && depth++ === 0) start = { index, line };
    else if (mark === '}' && depth > 0 && --depth === 0)
      yield { text: text.slice(start.index, index + 1), line: start.line };
  }
  if (depth > 0) yield { text: text.slice(start.index), line: start.line };
}

function* recordsIn(source: Source, report: Report): Generator<{ text: string; line: number }> {
  let count = 0;
  for (const filled of filledLines(source)) {
    const { text, line } = filled;
    if (count === 0 && /^(?:\{|\[|\[\s*\{.*)$/.test(text)) return yield* objectsIn(source.text());
    if (count++ === 0 && !text.startsWith('{'))
      report({ severity: 'warning', line, message: 'skipped a line before the first record' });
    else yield filled;
  }
}

/** A removed field is kept, since a parse in the record may still have it. */
function metadataAmong(written: Fields | undefined, id: string, unread: Losses): Fields | undefined {
  if (!written) return undefined;
  const fields = Object.entries(written).map(([name, value]) => [fieldName(name), fieldValue(value)] as const);
  const refused = fields.filter(([name, value]) => fieldFault(name, value)).map(([name]) => name);
  if (refused.length > 0) unread.add('these fields are no metadata, and are not read', id, refused);
  return Object.fromEntries(fields.filter(([name]) => !refused.includes(name)));
}

function readRecord(json: string, line: number, unread: Losses): Entry {
  let data: unknown;
  try {
    data = JSON.parse(json);
  } catch (error) {
    throw new BadInput(`this is not a JSON record: ${(error as Error).message}`);
  }
  const parsed = hcaRecordSchema.safeParse(data);
  if (!parsed.success) {
    if (Number((data as { hca?: unknown } | null)?.hca) > version)
      throw new BadInput('the record is from a later version of Clauseworks; update to read it');
    throw new BadInput(causeOf(parsed.error.issues[0]));
  }
  const { id, kind, text, document, meta, analyses = [], status, comment } = parsed.data;
  const unknown = Object.keys(data as object).filter((key) => !Object.hasOwn(hcaRecordSchema.shape, key));
  if (unknown.length > 0) unread.add('these keys are not read, and belong in “fields” or “meta”', id, unknown);
  const findTokens = parsed.data.clauses ? impliedTokens : tokenise;
  const tokens = parsed.data.tokens ?? (kind === 'sentence' ? findTokens(text) : []);
  const misfit = faultOfTokens({ kind, text, tokens });
  if (misfit) throw new BadInput(`${id}: ${misfit}`);
  const fields = metadataAmong(parsed.data.fields, id, unread) ?? featuresFields(meta);
  const documentFields = document === undefined ? undefined : metadataAmong(parsed.data.documentFields, id, unread);
  const item = {
    id,
    kind,
    text,
    tokens,
    document,
    meta,
    ...(fields && { fields }),
    ...(documentFields && { documentFields }),
  };
  const held = [
    ...tasks.flatMap((task) => (parsed.data[task] ? { task, tree: parsed.data[task] } : [])),
    ...(parsed.data.sdgs ?? []).map((tree) => ({ task: taskOfGraph(tree), tree })),
  ];
  const trees = toTrees(
    held.map(({ task, tree }) => {
      const result = fitted(task, tree, item);
      if (!('tree' in result)) throw new BadInput(`${id}: ${result.fault}`);
      return { task, tree: result.tree };
    }),
  );
  return { item, analyses, trees, status, comment, line };
}

function printRecord({ item, analyses, trees, status, comment }: Entry): string {
  const { id, kind, text, tokens, document, meta, fields, documentFields } = item;
  const { clauses, discourse, amr, sdg, ...further } = trees;
  const sdgs = Object.values(further).filter(Boolean);
  const annotations = { clauses, discourse, amr, sdg, sdgs: sdgs.length > 0 ? sdgs : undefined };
  const record = {
    hca: version,
    id,
    kind,
    text,
    tokens,
    document,
    meta,
    fields,
    documentFields,
    ...annotations,
    status,
    comment,
  };
  return `${JSON.stringify({ ...record, analyses: analyses.length > 0 ? analyses : undefined })}\n`;
}

/** Records are not written, so the fields of another format last only where something else holds them. */
function keepsFieldsOf(source: SourceFormat, { analyses }: Entry): boolean {
  return ['hca-features', 'rsd', 'penman'].includes(source) || analyses.some(({ format }) => format === source);
}

export const hca: Format = {
  name: 'hca',
  title: 'Clauseworks JSON Lines',
  extensions: ['.hca', '.jsonl'],
  holds: tasks,
  recognise: (head) => head.slice(0, 3).some((line) => /^\{.*"id"\s*:/.test(line) && /"text"\s*:/.test(line)),
  *read(source, { report }) {
    const unread = new Losses();
    for (const { text, line } of recordsIn(source, report)) {
      const entry = attempt(report, line, () => readRecord(text, line, unread));
      if (entry) yield entry;
    }
    unread.tell(report);
  },
  write: writer({ format: 'hca', keeps: allFields, keepsFieldsOf, printsMetadata: true }, () => printRecord),
};
