/** Our own format: JSON Lines, an item a line, with everything that a layer knows of it. */
import { z } from 'zod';
import { statuses } from '../project/status.ts';
import { rulesOf, taskRules, tasks, type Trees } from '../project/tasks.ts';
import { analysisSchema, itemSchema } from '../text/schema.ts';
import { tokenise } from '../text/tokenise.ts';
import { attempt, BadInput, type Entry, type Format } from './format.ts';
import { filledLines } from './source.ts';

const version = 1;

export const hcaRecordSchema = itemSchema
  .extend({
    hca: z.literal(version).optional(),
    kind: itemSchema.shape.kind.default('sentence'),
    tokens: itemSchema.shape.tokens.optional(),
    analyses: z.array(analysisSchema).optional(),
    clauses: taskRules.clauses.schema.optional(),
    discourse: taskRules.discourse.schema.optional(),
    amr: taskRules.amr.schema.optional(),
    sdg: taskRules.sdg.schema.optional(),
    status: z.enum(statuses).optional(),
    comment: z.string().optional(),
  })
  .meta({ title: 'One line of a Clauseworks .hca file' });

function readRecord(json: string, line: number): Entry {
  let data: unknown;
  try {
    data = JSON.parse(json);
  } catch (error) {
    throw new BadInput(`the line is not one JSON record: ${(error as Error).message}`);
  }
  const parsed = hcaRecordSchema.safeParse(data);
  if (!parsed.success) {
    const { path, message } = parsed.error.issues[0];
    if (path[0] === 'hca') throw new BadInput('the record is from a later version of Clauseworks; update to read it');
    throw new BadInput(`${path.join('.') || 'the record'}: ${message}`);
  }
  const { id, kind, text, document, meta, analyses = [], status, comment } = parsed.data;
  const tokens = parsed.data.tokens ?? (kind === 'sentence' ? tokenise(text) : []);
  const stray = tokens.findIndex(
    ([start, end], at) =>
      text.slice(start, end).trim() === '' || end > text.length || start < (tokens[at - 1]?.[1] ?? 0),
  );
  if (stray >= 0) throw new BadInput(`${id}: token ${stray + 1} is empty, out of order or outside the text`);
  if (kind === 'sentence' && tokens.length === 0) throw new BadInput(`${id}: the sentence is empty`);
  const item = { id, kind, text, tokens, document, meta };
  const trees: Partial<Trees> = {};
  for (const task of tasks) {
    const tree = parsed.data[task];
    if (!tree) continue;
    const fault = rulesOf(task).fault(tree, item);
    if (fault) throw new BadInput(`${id}: ${fault}`);
    Object.assign(trees, { [task]: rulesOf(task).canonical(tree) });
  }
  return { item, analyses, trees, status, comment, line };
}

export const hca: Format = {
  name: 'hca',
  title: 'Clauseworks JSON Lines',
  extensions: ['.hca', '.jsonl'],
  holds: tasks,
  recognise: (head) => head.slice(0, 3).some((line) => /^\{.*"id"\s*:/.test(line) && /"text"\s*:/.test(line)),
  *read(source, { report }) {
    let first = true;
    for (const { text, line } of filledLines(source)) {
      if (first && !/^[{[]/.test(text))
        report({ severity: 'warning', line, message: 'skipped a line before the first record' });
      else {
        const entry = attempt(report, line, () => readRecord(text, line));
        if (entry) yield entry;
      }
      first = false;
    }
  },
  *write(entries) {
    for (const { item, analyses, trees, status, comment } of entries) {
      const { id, kind, text, tokens, document, meta } = item;
      const record = { hca: version, id, kind, text, tokens, document, meta, ...trees, status, comment };
      yield `${JSON.stringify({ ...record, analyses: analyses.length > 0 ? analyses : undefined })}\n`;
    }
  },
};
