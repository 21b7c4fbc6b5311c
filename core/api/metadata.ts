/** Calls that list, import and change the fields of items and documents. */
import { z } from 'zod';
import { counted } from '../text/count.ts';
import type { FieldCount } from '../text/metadata.ts';
import { conditionsSchema } from '../text/schema.ts';
import { takes } from './call.ts';
import type { Diagnostics } from './files.ts';

export interface TableSummary {
  /** How many rows match something, and how many do not. */
  readonly rows: number;
  readonly unmatched: number;
  /** How many gain or change a field, and which fields. */
  readonly items: number;
  readonly documents: number;
  readonly fields: readonly string[];
}

export function describeTable({ rows, unmatched, items, documents, fields }: TableSummary): string {
  const matched = `${rows.toLocaleString('en')} of ${counted(rows + unmatched, 'row')} matched`;
  const described = [items > 0 && counted(items, 'item'), documents > 0 && counted(documents, 'document')];
  if (fields.length === 0) return `${matched}, with nothing that the project lacks`;
  return `${matched}: ${fields.join(', ')} for ${described.filter(Boolean).join(' and ')}`;
}

const table = z.object({ path: z.string().min(1), encoding: z.string().optional() });

export const metadataCalls = {
  /** Only the commonest values of each field. */
  fieldCounts: takes(z.undefined()).gives<FieldCount[]>(),
  /** The ids of the items that meet some conditions. */
  itemsWhere: takes(z.object({ where: conditionsSchema })).gives<string[]>(),
  /** One action in the history. An empty value removes its field. */
  setFields: takes(
    z.object({ item: z.string(), of: z.enum(['item', 'document']), fields: conditionsSchema.min(1) }),
  ).gives(),
  /** None if the file is no table. */
  tableColumns: takes(table).gives<string[]>(),
  /** There is no summary if the table is bad or matches nothing. */
  importFields: takes(
    table.extend({ choices: z.record(z.string(), z.string().optional()), dryRun: z.boolean().optional() }),
  ).gives<{ summary?: TableSummary; diagnostics: Diagnostics }>(),
};
