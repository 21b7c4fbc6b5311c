/**
 * Trees with offsets and no text, for a corpus whose text is licensed. A record holds a checksum of its
 * text without what tokenisers change, and where those changes stand, so the text is found and rebuilt
 * exactly however the licence holder's copy is tokenised or named.
 *
 *     "We re @-@ read"     letters "Were-read"     layout [2, " ", 2, " ", "@-@", " ", 4]
 */
import { z } from 'zod';
import type { DiscourseTree } from '../discourse/tree.ts';
import { BadInput, type Entry } from '../formats/format.ts';
import { rulesOf } from '../project/tasks.ts';
import { skeleton } from '../text/skeleton.ts';
import { indexSchema, itemSchema, spanSchema } from '../text/schema.ts';

export const standoffFormat = 'standoff';
export const standoffExtension = '.standoff';

export const standoffSchema = itemSchema.pick({ id: true, kind: true, tokens: true, document: true }).extend({
  sha256: z.string(),
  layout: z.array(z.union([indexSchema, z.string()])),
  clauses: rulesOf('clauses').schema.optional(),
  discourse: rulesOf('discourse').schema.optional(),
  /** Where each unit's connective stands, by the unit's index. One that is not in the text stays in the tree. */
  connectives: z.record(z.string(), spanSchema).optional(),
});
export type Standoff = z.output<typeof standoffSchema>;

const spellings = /(\s+|(?<!\S)(?:@[-:/_]@?|[-:/_]@)(?!\S)|-[LR][RSC]B-|``|''|[“”‘’`])/g;

export const lettersOf = (text: string): string => text.replace(spellings, skeleton);

/** Comments, source analyses and other fields may quote the text, so they are left out. */
export function toStandoff({ item, trees }: Entry, checksum: (letters: string) => string): Standoff {
  const { id, kind, text, tokens, document } = item;
  const layout = text.split(spellings).flatMap((run, at) => (run === '' ? [] : [at % 2 === 1 ? run : run.length]));
  const connectives: NonNullable<Standoff['connectives']> = {};
  const discourse: DiscourseTree | undefined = trees.discourse && {
    ...trees.discourse,
    units: trees.discourse.units.map((unit, at) => {
      const start = unit.connective ? text.indexOf(unit.connective) : -1;
      if (start < 0) return unit;
      connectives[at] = [start, start + unit.connective!.length];
      return { ...unit, connective: undefined };
    }),
  };
  const record = { id, kind, document, sha256: checksum(lettersOf(text)), layout, tokens, clauses: trees.clauses };
  return discourse ? { ...record, discourse, connectives } : record;
}

/** `letters` are those whose checksum the record has. */
export function fromStandoff(record: Standoff, letters: string): Entry {
  let at = 0;
  const spell = (run: string | number): string => {
    if (typeof run === 'number') return letters.slice(at, (at += run));
    at += skeleton(run).length;
    return run;
  };
  const text = record.layout.map(spell).join('');
  const { id, kind, tokens, document, clauses, connectives } = record;
  const item = { id, kind, text, tokens, document };
  const units = record.discourse?.units.map((unit, index) => {
    const span = connectives?.[index];
    return span ? { ...unit, connective: text.slice(...span) } : unit;
  });
  const discourse = units && rulesOf('discourse').canonical({ ...record.discourse!, units });
  const fault =
    (at !== letters.length || tokens.some(([, end]) => end > text.length)
      ? 'its offsets do not fit its text'
      : undefined) ??
    (clauses && rulesOf('clauses').fault(clauses, item)) ??
    (discourse && rulesOf('discourse').fault(discourse, item));
  if (fault) throw new BadInput(`${id}: ${fault}`);
  return { item, analyses: [], trees: { ...(clauses && { clauses }), ...(discourse && { discourse }) } };
}
