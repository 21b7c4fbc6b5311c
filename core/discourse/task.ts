import { z } from 'zod';
import type { TaskRules } from '../project/task-rules.ts';
import { indexSchema, spanSchema } from '../text/schema.ts';
import { type DiscourseTree, origins } from './tree.ts';

export const discourseTask: TaskRules<DiscourseTree> = {
  schema: z.object({
    relationSet: z.string(),
    units: z.array(
      z.object({
        span: spanSchema,
        head: indexSchema.nullable(),
        relation: z.string(),
        origin: z.enum(origins),
        connective: z.string().optional(),
        original: z.string().optional(),
      }),
    ),
  }),
  fault: (tree, item) =>
    tree.units.some(({ span }) => span[1] > item.text.length) ? 'a unit reaches past the text' : undefined,
  canonical: (tree) => tree,
  warnings: (tree) => tree.units.flatMap((unit, at) => (unit.head === null ? [`unit ${at + 1} has no head`] : [])),
  carry: (tree, from, to) => (from.text === to.text ? tree : undefined),
};
