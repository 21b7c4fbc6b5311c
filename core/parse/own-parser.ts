/** A parser of the user's own: a command that reads a sentence a line, and writes a format that we read. */
import { z } from 'zod';
import { surfaceOf } from '../formats/conllu/read.ts';
import type { Entry } from '../formats/format.ts';
import type { GraphKind } from '../graph/graph.ts';
import { type Item, wordsOf } from '../text/item.ts';
import { skeleton } from '../text/skeleton.ts';

/** The formats that it may write, with what each gives. */
export const parserFormats = {
  conllu: { title: 'CoNLL-U', gives: 'a dependency parse, a silver tree and, with DEPS, an SDG', kinds: ['sdg'] },
  penman: { title: 'PENMAN', gives: 'an AMR', kinds: ['amr'] },
  umr: { title: 'UMR', gives: 'a UMR', kinds: ['amr'] },
  sdp: { title: 'SDP 2015', gives: 'an SDG', kinds: ['sdg'] },
  mrp: { title: 'MRP', gives: 'an AMR or SDGs', kinds: ['amr', 'sdg'] },
  ptb: { title: 'Penn Treebank', gives: 'a constituency parse and a silver tree', kinds: [] },
} satisfies Record<string, { title: string; gives: string; kinds: GraphKind[] }>;
export const parserFormatNames = Object.keys(parserFormats) as (keyof typeof parserFormats)[];

export const parserDefaults = { input: 'text', batch: 200, seconds: 600 } as const;

export const ownParserSchema = z.object({
  name: z.string().trim().min(1, 'Give the parser a name').max(40, 'A name may have 40 characters'),
  /** The program and its arguments. No shell sees them. */
  command: z.array(z.string()).refine(([program]) => program, 'Give the command'),
  format: z.enum(parserFormatNames),
  /** A sentence as written, or its tokens between spaces. */
  input: z.enum(['text', 'tokens']).default(parserDefaults.input),
  /** The command is started once for so many sentences, and is given so many seconds for them. */
  batch: z.int().min(1).max(100_000, 'A batch may have 100,000 sentences').default(parserDefaults.batch),
  seconds: z.int().min(1).max(86_400, 'The time limit may be 86,400 seconds').default(parserDefaults.seconds),
});
export type OwnParser = z.output<typeof ownParserSchema>;

export function lineFor(item: Item, input: OwnParser['input']): string {
  return (input === 'text' ? item.text : wordsOf(item).join(' ')).replace(/[\s\p{Cc}]+/gu, ' ').trim();
}

/** The forms in which a record may repeat the sentence sent. */
export function skeletonsOf(entry: Entry): string[] {
  return [entry.item.text, surfaceOf(entry)].map(skeleton);
}

export interface Matched {
  /** For each sentence, its record if it has one. */
  readonly answers: readonly (Entry | undefined)[];
  /** The records that are of no sentence sent. */
  readonly strays: readonly Entry[];
}

/**
 * A record belongs to the sentence whose letters it repeats, and repeats go in order. Graphs that come without their
 * sentences go by position, but only if all are `whole` and there is one for each.
 */
export function matchAnswers(lines: readonly string[], records: readonly Entry[], whole: boolean): Matched {
  const isBare = ({ item }: Entry): boolean => !!item.meta?.standIn;
  if (whole && records.length === lines.length && records.every(isBare)) return { answers: records, strays: [] };
  const waiting = new Map<string, number[]>();
  lines.map(skeleton).forEach((key, at) => waiting.get(key)?.push(at) ?? waiting.set(key, [at]));
  const answers = lines.map((): Entry | undefined => undefined);
  const strays: Entry[] = [];
  for (const record of records) {
    const queues = isBare(record) ? [] : skeletonsOf(record).map((key) => waiting.get(key));
    const at = queues.find((queue) => queue?.length)?.shift();
    if (at === undefined) strays.push(record);
    else answers[at] = record;
  }
  return { answers, strays };
}
