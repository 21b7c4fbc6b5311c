/** A model's classifiers as plain data. */
import { z } from 'zod';
import type { Learnt } from './lesson.ts';
import type { Linear } from './linear.ts';
import { Rows } from './rows.ts';

export const parserKinds = ['graph', 'transition', 'two-stage', 'encoder'] as const;
export type ParserKind = (typeof parserKinds)[number];

/** Raised whenever a change to the features would make stored weights mean something else. */
export const featuresVersion = 1;

/** Weights are kept as whole numbers of this step. */
const step = 1 / 1024;

const integers = z.custom<number[]>((value) => Array.isArray(value) && value.every(Number.isInteger));

export const storedLinearSchema = z.object({ classes: z.int().positive(), keys: integers, weights: integers });
type StoredLinear = z.infer<typeof storedLinearSchema>;

export const storedSchema = z.object({
  parser: z.enum(parserKinds),
  relationSet: z.string(),
  relations: z.array(z.string()).min(1),
  parts: z.record(z.string(), storedLinearSchema),
});

export type Stored = z.infer<typeof storedSchema>;

export const inSteps = (weights: ArrayLike<number>): number[] =>
  Array.from(weights, (weight) => Math.round(weight / step));
export const fromSteps = (steps: readonly number[]): Float32Array => {
  const weights = new Float32Array(steps);
  for (let at = 0; at < weights.length; at++) weights[at] *= step;
  return weights;
};

export function storeLinear({ classes, rows, weights }: Linear): StoredLinear {
  const part = { classes, keys: [] as number[], weights: [] as number[] };
  const own = new Array<number>(classes).fill(0);
  for (const [key, row] of rows) {
    for (let k = 0; k < classes; k++) own[k] = Math.round(weights[row * classes + k] / step) | 0;
    if (own.every((weight) => weight === 0)) continue;
    part.keys.push(key);
    part.weights.push(...own);
  }
  return part;
}

/** Undefined if it is missing or has the wrong shape. */
export function restoreLinear(part: StoredLinear | undefined, classes: number): Linear | undefined {
  if (part?.classes !== classes || part.weights.length !== part.keys.length * classes) return undefined;
  return { classes, rows: new Rows(part.keys), weights: fromSteps(part.weights) };
}

export function toStored({ parser, relationSet, relations, parts }: Learnt<ParserKind>): Stored {
  const packed = Object.entries(parts).map(([name, part]) => [name, storeLinear(part)] as const);
  return { parser, relationSet, relations: [...relations], parts: Object.fromEntries(packed) };
}

/** Undefined if a classifier that the parser needs is missing or has the wrong shape. */
export function fromStored(stored: Stored): Learnt<ParserKind> | undefined {
  const labels = stored.relations.length;
  const needed = {
    graph: { arcs: 1, labels },
    transition: { moves: 2 + 2 * labels },
    'two-stage': { moves: 4, labels },
    encoder: { arcs: 1, moves: 4, labels, output: labels },
  }[stored.parser];
  const parts: Record<string, Linear> = {};
  const optional = Object.entries(stored.parts).flatMap(([name, { classes }]): [string, number][] =>
    name === 'corpora' ? [[name, classes] as const] : name.startsWith('boundaries') ? [[name, 1] as const] : [],
  );
  for (const [name, classes] of [...Object.entries(needed), ...optional]) {
    const part = restoreLinear(stored.parts[name], classes);
    if (!part) return undefined;
    parts[name] = part;
  }
  return { ...stored, parts };
}
