/** Calls that correct texts, and review the corrections. `restore` takes one back. */
import { z } from 'zod';
import { limits } from '../limits.ts';
import { type Action, revisionSchema } from '../project/revision.ts';
import type { Task, Tree } from '../project/tasks.ts';
import type { Excerpt } from '../text/excerpt.ts';
import type { Item } from '../text/item.ts';
import { indexSchema, spanSchema } from '../text/schema.ts';
import { takes } from './call.ts';
import type { ItemView } from './items.ts';

export interface Correction {
  readonly action: Action;
  /** The item as it was called then, and the one that has its words now, if any has. */
  readonly item: string;
  readonly heir?: string;
  readonly excerpt: Excerpt;
  /** `covered` while a later change of the item is in the way of taking it back. */
  readonly state: 'standing' | 'covered' | 'undone' | 'conflict';
}

export interface Corrected {
  /** The item to show: the one corrected, the first part of a split, or the joined sentence. */
  readonly view: ItemView;
  /** The items that were changed, and those that should have followed and could not. */
  readonly changed: readonly string[];
  readonly left: readonly string[];
}

/** A tree that does not fit its item's text any more, with the text that it was made on. */
export interface LostTree {
  readonly layer: string;
  readonly task: Task;
  readonly item: Item;
  readonly tree: Tree;
}

/** One of an item's texts that are in conflict, as a change of the text that they all began with. */
export interface Rival {
  readonly revision: string;
  readonly by?: string;
  /** Set if it excludes the item. */
  readonly removed?: string;
  readonly excerpt: Excerpt;
}

/** What corrections have left for a person to see to. */
export interface TextNotes {
  /** The corrections that are in conflict, if any are, and whether they can all be kept. */
  readonly rivals: readonly Rival[];
  readonly mergeable: boolean;
  readonly lost: readonly LostTree[];
  /** The names of the parses that were made on an earlier text, and could not follow. */
  readonly outdated: readonly string[];
}

/** `version` is that of the text which the person saw. */
const change = z.object({
  project: z.string(),
  item: z.string(),
  version: z.string(),
  action: revisionSchema.shape.action.unwrap(),
});

export const correctionCalls = {
  /** Gives an item another text or other tokens. A `revision` is the annotator's tree over them, in the same action. */
  correctText: takes(
    change.extend({
      text: z.string().max(limits.documentCharacters),
      tokens: z.array(spanSchema).readonly(),
      revision: revisionSchema.optional(),
    }),
  ).gives<Corrected>(),
  /** The second sentence begins with the token. */
  splitSentence: takes(change.extend({ token: indexSchema })).gives<Corrected>(),
  joinSentences: takes(change).gives<Corrected>(),
  /** Keeps one of the `rivals`; with none named, all of them. */
  settleText: takes(change.extend({ revision: z.string().optional() })).gives<Corrected>(),
  textNotes: takes(z.object({ item: z.string() })).gives<TextNotes>(),
  /** The latest first. */
  corrections: takes(z.undefined()).gives<Correction[]>(),
};
