/** Calls that find, read and annotate items. */
import { z } from 'zod';
import type { LayerName } from '../project/layer.ts';
import { type Revision, revisionSchema } from '../project/revision.ts';
import { type Status, statuses } from '../project/status.ts';
import { type Task, taskSchema } from '../project/tasks.ts';
import type { SentenceContext } from '../text/context.ts';
import type { Analysis, Item } from '../text/item.ts';
import { conditionsSchema, itemSchema } from '../text/schema.ts';
import { takes } from './call.ts';

export const itemFilters = [
  'all',
  'to-do',
  'done',
  'blank',
  ...statuses,
  'conflict',
  'to-check',
  'not-carried',
] as const;
export type ItemFilter = (typeof itemFilters)[number];

export interface ItemRow {
  readonly position: number;
  readonly id: string;
  readonly kind: Item['kind'];
  /** Only the beginning of a long text. */
  readonly text: string;
  /** The document that it is or belongs to. */
  readonly document?: { readonly id: string; readonly sentenceCount: number };
  /** What the status is of: the item's tree, unless the annotator is given only a graph of it. */
  readonly task: Task;
  /** The annotator's own status; `suggested` if only another layer has a tree; absent if none has. */
  readonly status?: Status;
  readonly conflict: boolean;
  /** A correction touched its tree, which awaits a look. */
  readonly check?: boolean;
}

export interface LayerRevisions extends LayerName {
  /** Of every task: the whole history for the annotator's own layer, and the heads for any other. */
  readonly revisions: readonly Revision[];
}

export interface ItemView {
  readonly position: number;
  readonly item: Item;
  /** The version of the item's text, which each edit names. */
  readonly textVersion: string;
  /** The other ids that it came under, and the other items that came under one of its own. */
  readonly aliases: readonly string[];
  readonly namesakes: readonly string[];
  /** Set if the item has been changed, split or joined. */
  readonly revised?: boolean;
  readonly conflict?: boolean;
  readonly context?: SentenceContext;
  readonly analyses: readonly Analysis[];
  readonly layers: readonly LayerRevisions[];
}

/** The one whose statuses are meant. If absent, each item's default task. */
const task = taskSchema.optional();

export const itemCalls = {
  /** The positions of the matching items. With `ids`, only of those, in that order; else `grouped` keeps each document together. */
  findItems: takes(
    z.object({
      text: z.string(),
      filter: z.enum(itemFilters),
      ids: z.array(z.string()).optional(),
      task,
      kind: itemSchema.shape.kind.optional(),
      where: conditionsSchema.optional(),
      grouped: z.boolean().optional(),
    }),
  ).gives<number[]>(),
  /** How many items there are of each kind. */
  itemKinds: takes(z.undefined()).gives<Record<Item['kind'], number>>(),
  itemRows: takes(z.object({ positions: z.array(z.int()).max(1000), task })).gives<ItemRow[]>(),
  itemView: takes(z.union([z.object({ id: z.string() }), z.object({ position: z.int() })])).gives<
    ItemView | undefined
  >(),
  /** Answers once the revisions are on disk; those already there are ignored. Gives the ones that can never be saved. */
  save: takes(z.object({ project: z.string(), layer: z.string().min(1), revisions: z.array(revisionSchema) })).gives<{
    refused: { id: string; reason: string }[];
  }>(),
};
