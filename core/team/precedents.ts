/** How gold has labelled each connective. */
import { z } from 'zod';
import { treeTaskSchema } from '../project/tasks.ts';

/** One label of one marker, with some of the links that have it. */
export const precedentSchema = z.object({
  task: treeTaskSchema,
  marker: z.string(),
  relation: z.string(),
  count: z.int(),
  examples: z.array(z.object({ item: z.string(), head: z.string(), dependent: z.string() })),
});
export type Precedent = z.output<typeof precedentSchema>;

export const examplesOfPrecedent = 3;
