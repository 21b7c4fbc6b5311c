/** What a project says of its clause labels: its own ones, with their keys and definitions, and whether a bare Adverbial will do. */
import { z } from 'zod';
import type { Conventions } from './checks.ts';
import { faultOfName, isCoordination, type OwnLabel, type Relation, relations } from './relations.ts';

/** The keys that the clause editor leaves free. Browsers keep Alt with D, E and F for themselves. */
export const labelKeys: readonly string[] = [
  ...[...'HKOZ'].map((letter) => `Shift+${letter}`),
  ...";'=-",
  ...[...'ABCGHIJKLMNOPQRSTUVWXYZ'].map((letter) => `Alt+${letter}`),
];

const among = (known: readonly string[], typed: string): string =>
  known.find((word) => word.toLowerCase() === typed.trim().toLowerCase()) ?? typed;

export const ownLabelSchema = z.object({
  name: z.string().trim().normalize().max(200),
  refines: z
    .string()
    .transform((typed) => among(relations, typed))
    .pipe(z.enum(relations)),
});

export const definedLabelSchema = ownLabelSchema.extend({
  key: z
    .string()
    .max(200)
    .transform((typed) => among(labelKeys, typed))
    .optional(),
  definition: z.string().trim().max(1000).default(''),
  /** Brackets may hold the clause that the label describes. */
  example: z.string().trim().max(500).optional(),
});
export type DefinedLabel = z.output<typeof definedLabelSchema>;

export interface LabelList extends Conventions {
  readonly labels: readonly DefinedLabel[];
}

/** Tells own labels apart: two copies of a project may give one name to labels that refine different ones. */
export const labelId = ({ name, refines }: OwnLabel): string => `${name} (${refines})`;

/** In the order of the relations that they refine, and then by name. */
export function byRefined(a: OwnLabel, b: OwnLabel): number {
  return relations.indexOf(a.refines) - relations.indexOf(b.refines) || a.name.localeCompare(b.name, 'en');
}

/** Why a label cannot stand beside the others, if it cannot. */
export function faultOfLabel({ name, key }: DefinedLabel, others: readonly DefinedLabel[]): string | undefined {
  if (name === '') return 'a label needs a name';
  const twin = others.find((other) => other.name.toLowerCase() === name.toLowerCase());
  if (twin) return `there is a label “${twin.name}” already`;
  const holder = key && others.find((other) => other.key === key);
  if (holder) return `${key} is the key of ${holder.name}`;
  if (key && !labelKeys.includes(key)) return `the key “${key}” is not free; choose from ${labelKeys.join(' ')}`;
  return faultOfName(name);
}

/** Whether a link can take one label in place of the other without a change of the tree's shape. */
export const sameShape = (a: Relation, b: Relation): boolean => isCoordination(a) === isCoordination(b);
