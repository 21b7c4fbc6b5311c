/** Corrections as plain data. */
import { z } from 'zod';
import { faultOfName, relations } from '../../../hca/relations.ts';
import { fromSteps, inSteps, restoreLinear, storedLinearSchema, storeLinear } from '../../discourse/stored.ts';
import { classesOf, type Corrections } from './corrected.ts';
import type { Residual } from './residual.ts';

const ownLabel = z.object({ name: z.string().refine((name) => !faultOfName(name)), refines: z.enum(relations) });

const storedSchema = z.object({
  added: z.array(z.union([z.literal('Adverbial'), ownLabel])),
  parts: z.record(z.string(), storedLinearSchema.extend({ dense: storedLinearSchema.shape.weights })),
});

export function storeCorrections({ added, parts }: Corrections): unknown {
  const stored = Object.entries(parts).map(
    ([name, { sparse, dense }]) => [name, { ...storeLinear(sparse), dense: inSteps(dense) }] as const,
  );
  return { added, parts: Object.fromEntries(stored) };
}

/** Undefined if a part is missing or has the wrong shape. */
export function restoreCorrections(data: unknown): Corrections | undefined {
  const stored = storedSchema.safeParse(data).data;
  if (!stored) return undefined;
  const parts: Record<string, Residual> = {};
  for (const [name, classes] of Object.entries(classesOf(stored.added))) {
    const sparse = restoreLinear(stored.parts[name], classes);
    if (!sparse) return undefined;
    parts[name] = { sparse, dense: fromSteps(stored.parts[name].dense) };
  }
  return { added: stored.added, parts: parts as Corrections['parts'] };
}

/** What holds over any base: the weights of words and of the base's own tree, without those of its vectors. */
export function withoutVectors({ added, parts }: Corrections): Corrections {
  const bare = Object.entries(parts).map(([name, { sparse }]) => [name, { sparse, dense: new Float32Array() }]);
  return { added, parts: Object.fromEntries(bare) as Corrections['parts'] };
}
