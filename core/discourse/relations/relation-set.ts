import { z } from 'zod';

export interface DiscourseRelation {
  readonly label: string;
  /** The guideline that the editor shows. */
  readonly description?: string;
  /** Its label in the unified set. */
  readonly unified?: string;
  /** In a PDTB-style set, the argument that becomes the head; Arg1 if absent. */
  readonly head?: 'arg1' | 'arg2';
}

/** `ROOT` belongs to every set and is listed in none. */
export interface RelationSet {
  readonly name: string;
  readonly title: string;
  readonly relations: readonly DiscourseRelation[];
}

export const relationSetSchema = z.object({
  name: z.string().trim().min(1),
  title: z.string(),
  relations: z
    .array(
      z.object({
        label: z.string().trim().min(1),
        description: z.string().optional(),
        unified: z.string().optional(),
        head: z.enum(['arg1', 'arg2']).optional(),
      }),
    )
    .readonly(),
}) satisfies z.ZodType<RelationSet>;

/** Rows of `label | unified | description`, and `| arg2` where that argument is the head. */
export function relationTable(name: string, title: string, table: string): RelationSet {
  const rows = table.trim().split('\n');
  const relations = rows.map((row): DiscourseRelation => {
    const [label, unified, description, head] = row.split('|').map((cell) => cell.trim());
    return { label, unified, description, ...(head === 'arg2' && { head }) };
  });
  return { name, title, relations };
}

const keyOf = (label: string): string => label.toLowerCase().replace(/_[rm]$|\+(?:belief|speechact)/g, '');
const indexes = new WeakMap<RelationSet, Map<string, DiscourseRelation | undefined>>();

/**
 * The set's entry for a label, whatever its letter case or its `_r` or `_m` suffix. A dotted sense
 * that is not listed falls back on the level above it.
 */
export function relationIn(set: RelationSet, label: string): DiscourseRelation | undefined {
  let index = indexes.get(set);
  if (!index) {
    const loose = set.relations.map((relation) => [keyOf(relation.label), relation] as const).reverse();
    index = new Map([...loose, ...set.relations.map((relation) => [relation.label, relation] as const)]);
    indexes.set(set, index);
  }
  let found = index.get(label);
  if (found || index.has(label)) return found;
  for (let key = keyOf(label); key && !found; key = key.slice(0, Math.max(0, key.lastIndexOf('.')))) {
    found = index.get(key);
  }
  index.set(label, found);
  return found;
}
