/** Calls that list what a project holds, and remove, restore or rename a part of it. */
import { z } from 'zod';
import type { LayerName } from '../project/layer.ts';
import type { RemovalEffect, TreeCounts } from '../project/removal-effect.ts';
import { takes } from './call.ts';

/** An import goes by its id or its name, and a removed layer may go by its id too. */
export const partSchema = z.union([
  z.object({ import: z.string() }),
  z.object({ items: z.array(z.string()).min(1).readonly() }),
  z.object({ document: z.string() }),
  z.object({ layer: z.string() }),
]);
export type Part = z.output<typeof partSchema>;

export interface ImportRow {
  readonly id: string;
  /** With a number, where imports share one. */
  readonly name: string;
  readonly format?: string;
  readonly time: string;
  readonly updates: boolean;
  readonly added: number;
  readonly joined: number;
  /** Of what it brought, that which nothing has replaced. */
  readonly layers: readonly TreeCounts[];
  readonly removable: boolean;
}

export interface LayerRow extends LayerName, Omit<TreeCounts, 'layer'> {
  readonly done: number;
  /** Set while copies of the project have renamed or removed it in different ways. */
  readonly conflict: boolean;
  readonly removable: boolean;
}

export interface DocumentRow {
  readonly id: string;
  /** The item to open. */
  readonly first: string;
  readonly opening: string;
  readonly sentences: number;
  /** Whether its whole text is an item too. */
  readonly whole: boolean;
}

export interface RemovedRow {
  readonly part: Part;
  readonly kind: 'import' | 'layer' | 'items';
  readonly name: string;
  /** The opening of its first item. */
  readonly text?: string;
  readonly reason?: string;
  readonly by?: string;
  readonly time?: string;
}

export interface CorpusContents {
  readonly imports: readonly ImportRow[];
  /** How many items came with no import that was recorded, as in a project of format 1. */
  readonly unrecorded: number;
  readonly layers: readonly LayerRow[];
  /** The latest first. */
  readonly removed: readonly RemovedRow[];
  /** Why this person may not remove what others share, if they may not. */
  readonly restriction?: string;
}

export const longestReason = 500;

export const corpusCalls = {
  corpusContents: takes(z.undefined()).gives<CorpusContents>(),
  /** The first of those whose id or opening has the text. */
  corpusDocuments: takes(z.object({ text: z.string(), most: z.int().positive() })).gives<{
    readonly total: number;
    readonly found: number;
    readonly removable: boolean;
    readonly rows: readonly DocumentRow[];
  }>(),
  previewRemoval: takes(partSchema).gives<RemovalEffect>(),
  /** This and the next two say what they did. */
  remove: takes(z.object({ part: partSchema, reason: z.string().max(longestReason).optional() })).gives<string>(),
  bringBack: takes(partSchema).gives<string>(),
  renameLayer: takes(z.object({ layer: z.string(), name: z.string() })).gives<string>(),
};
