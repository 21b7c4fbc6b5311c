import { z } from 'zod';
import { counted } from '../text/count.ts';

export const importsTopic = 'imports';

/** One file or folder that was imported. Each item, source and revision that it brought names its id. */
export const importRecordSchema = z.object({
  id: z.string(),
  /** Of the file or folder, without the place that it was in. */
  name: z.string(),
  format: z.string().optional(),
  /** The layer that was asked for. */
  layer: z.string().optional(),
  choices: z.record(z.string(), z.string().optional()).optional(),
  encoding: z.string().optional(),
  /** Set if it corrected an earlier import. Its changes to items are one action, which has its id. */
  updates: z.boolean().optional(),
  /** The import that an update corrected, if that was recorded. */
  follows: z.string().optional(),
  time: z.string(),
});
export type ImportRecord = z.output<typeof importRecordSchema>;

export interface ImportSummary {
  readonly added: number;
  readonly joined: number;
  /** How many trees each layer gained. */
  readonly trees: Readonly<Record<string, number>>;
  readonly graphs: Readonly<Record<string, number>>;
  readonly cancelled: boolean;
}

export function describeImport({ added, joined, trees, graphs }: ImportSummary): string {
  const gains = (counts: ImportSummary['trees'], noun: string): string[] =>
    Object.entries(counts).map(([layer, count]) => `${counted(count, noun)} in ${layer}`);
  const items = [`${counted(added, 'item')} added`, `${joined.toLocaleString('en')} joined`];
  return [...items, ...gains(trees, 'tree'), ...gains(graphs, 'graph')].join(', ');
}
