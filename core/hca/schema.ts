import { z } from 'zod';
import { indexSchema, spanSchema } from '../text/schema.ts';
import { coordinations, longestLabel, markerRoles, subordinations } from './relations.ts';
import type { ClauseTree } from './tree.ts';

const label = z
  .string()
  .min(1)
  .max(longestLabel)
  .optional()
  .describe('A project’s own label, which refines the built-in one');
const link = z.object({ parent: indexSchema, relation: z.enum([...subordinations, 'member']), label }).optional();

export const clauseTreeSchema: z.ZodType<ClauseTree> = z.object({
  nodes: z.array(
    z.union([
      z.object({ ranges: z.array(spanSchema), link }),
      z.object({ coordination: z.enum(coordinations), label, link }),
    ]),
  ),
  markers: z.array(z.object({ range: spanSchema, role: z.enum(markerRoles) })),
});
