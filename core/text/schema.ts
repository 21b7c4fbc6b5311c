import { z } from 'zod';
import { type Analysis, analysisKinds, type Item } from './item.ts';

export const indexSchema = z.int().nonnegative();
export const spanSchema = z.tuple([indexSchema, indexSchema]).readonly();

export const itemSchema = z.object({
  id: z.string().min(1),
  kind: z.enum(['sentence', 'document']),
  text: z.string(),
  tokens: z.array(spanSchema).readonly(),
  document: z.string().optional(),
  fields: z.record(z.string(), z.string()).optional(),
  documentFields: z.record(z.string(), z.string()).optional(),
  meta: z.record(z.string(), z.string()).optional(),
}) satisfies z.ZodType<Item>;

export const conditionsSchema = z
  .array(z.object({ name: z.string().max(200), value: z.string().max(10_000) }))
  .max(200);

export const analysisSchema = z.object({
  kind: z.enum(analysisKinds),
  name: z.string(),
  format: z.string(),
  source: z.string(),
}) satisfies z.ZodType<Analysis>;
