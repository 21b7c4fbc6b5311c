import { z } from 'zod';
import { indexSchema, spanSchema } from '../text/schema.ts';
import { coordinations, markerRoles, subordinations } from './relations.ts';
import type { ClauseTree } from './tree.ts';

const link = z.object({ parent: indexSchema, relation: z.enum([...subordinations, 'member']) }).optional();

export const clauseTreeSchema: z.ZodType<ClauseTree> = z.object({
  nodes: z.array(
    z.union([z.object({ ranges: z.array(spanSchema), link }), z.object({ coordination: z.enum(coordinations), link })]),
  ),
  markers: z.array(z.object({ range: spanSchema, role: z.enum(markerRoles) })),
});
