/** Calls for relation sets and for converting discourse corpora. */
import { z } from 'zod';
import { type RelationSet, relationSetSchema } from '../discourse/relations/relation-set.ts';
import type { Unmapped } from '../formats/discourse/conversion.ts';
import type { Entry } from '../formats/format.ts';
import type { ClauseTree } from '../hca/tree.ts';
import type { Item } from '../text/item.ts';
import { takes } from './call.ts';
import { type Diagnostics, inputSchema } from './files.ts';
import { seen, type Versions } from './versions.ts';

export interface ProjectSet extends RelationSet {
  /** Whether the project has its own version of it. */
  readonly own: boolean;
  /** How many arcs of the project have each label, whether or not the set lists it. */
  readonly uses: readonly (readonly [label: string, count: number])[];
  readonly versions?: Versions<RelationSet>;
}

export interface ConversionReport {
  /** What the conversion says of the whole run. */
  readonly notes: readonly string[];
  readonly diagnostics: Diagnostics;
  readonly unmapped: readonly Unmapped[];
}

export interface ConversionPreview extends ConversionReport {
  readonly documents: readonly { readonly id: string; readonly units: number; readonly toReview: number }[];
  /** False if the preview stopped before the end of a large input. */
  readonly complete: boolean;
}

export interface ClauseSentence {
  readonly item: Item;
  readonly layer: string;
  readonly tree: ClauseTree;
}

/** The trees come from `layer` if it is given, and else from `paths`. */
const conversionSchema = inputSchema.extend({
  paths: z.array(z.string()),
  layer: z.string().optional(),
  /** Supplies the target units, in place of the choice `units`. */
  unitsLayer: z.string().optional(),
  /** Reads the subfolders of `paths` too, and keeps them apart in the files that are written. */
  keepFolders: z.boolean().optional(),
});
export type ConversionRequest = z.output<typeof conversionSchema>;

/** False asks before anything is replaced. */
const replace = z.boolean().optional();
const destinationSchema = z.union([
  z.object({ layer: z.string().trim().min(1), replace }),
  z.object({ format: z.string(), path: z.string().min(1), replace }),
]);
export type Destination = z.output<typeof destinationSchema>;

const setChangeSchema = z.object({
  name: z.string(),
  set: relationSetSchema.optional(),
  renamed: z.array(z.tuple([z.string(), z.string().trim()])).optional(),
  seen,
});
export type SetChange = z.output<typeof setChangeSchema>;

export interface Renaming {
  readonly arcs: number;
  readonly trees: number;
  /** Trees that keep the old label, since they have conflicting versions. */
  readonly skipped: number;
}

export const discourseCalls = {
  /** Counting the uses reads every tree. */
  relationSets: takes(z.object({ uses: z.boolean() }).optional()).gives<ProjectSet[]>(),
  /** Without `set`, drops the project's own version. Labels that are `renamed` change on their arcs too, as one bulk change. */
  saveRelationSet: takes(setChangeSchema).gives<Renaming>(),
  /** The name of the set that a new tree gets, if the project has chosen one. */
  defaultRelationSet: takes(z.undefined()).gives<Versions<string> & { name?: string }>(),
  saveDefaultRelationSet: takes(z.object({ name: z.string().min(1).optional(), seen })).gives(),
  /** The project's sentences with clause trees that occur in a document, in its order. */
  clauseSentences: takes(z.object({ document: z.string() })).gives<ClauseSentence[]>(),
  previewConversion: takes(conversionSchema).gives<ConversionPreview>(),
  /** One document of the last preview. */
  previewedDocument: takes(z.object({ at: z.int() })).gives<{ source: Entry; result: Entry } | undefined>(),
  convert: takes(conversionSchema.extend({ to: destinationSchema })).gives<ConversionReport & { documents: number }>(),
};
