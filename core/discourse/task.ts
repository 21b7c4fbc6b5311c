import { z } from 'zod';
import type { DataRules } from '../text/data-rules.ts';
import { indexSchema, spanSchema } from '../text/schema.ts';
import type { Span } from '../text/span.ts';
import { carrySpans } from './carry.ts';
import { faultOf, problemsOf } from './checks.ts';
import { awaitsReview, type DiscourseTree, hasArcs, origins, withArc } from './tree.ts';

export const discourseTask: DataRules<DiscourseTree> = {
  schema: z.object({
    relationSet: z.string(),
    units: z
      .array(
        z.object({
          span: spanSchema,
          head: indexSchema.nullable(),
          relation: z.string(),
          origin: z.enum(origins),
          connective: z.string().optional(),
          original: z.string().optional(),
          endsSentence: z.literal(true).optional(),
        }),
      )
      .readonly(),
  }),
  fault: (tree, item) => faultOf(tree, item.text.length),
  canonical: ({ relationSet, units }) => ({ relationSet, units: units.map((unit) => withArc(unit, unit)) }),
  // Units with no arcs at all are a segmentation, which is a whole annotation of its kind.
  warnings: (tree) => (hasArcs(tree) ? problemsOf(tree).map(({ message }) => message) : []),
  attaches: hasArcs,
  isSegmentation: (tree) => !hasArcs(tree),
  awaitsReview: (tree) => tree.units.some(awaitsReview),
  landmarks: ({ units }) =>
    units.slice(1).flatMap(({ span: [start] }, at): Span[] => [
      [units[at].span[1] - 1, units[at].span[1]],
      [start, start + 1],
    ]),
  carry(tree, from, to) {
    const spans = carrySpans(
      tree.units.map((unit) => unit.span),
      from.text,
      to.text,
    );
    return spans && { ...tree, units: tree.units.map((unit, at) => ({ ...unit, span: spans[at] })) };
  },
};
