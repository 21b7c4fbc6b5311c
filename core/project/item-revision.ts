/**
 * An item is known by a key, and each of its texts by a version, which begins with that key. An id is only a name.
 *
 *     version            id  parents  text
 *     KKKKKKKKKKKKaaaaaa  –   –        "We lft"      imported; its id is its version
 *     KKKKKKKKKKKKbbbbbb  r1  [that]   "We left"     corrected
 *     KKKKKKKKKKKKbbbbbb  r2  [r1]     "We left"     removed
 *
 * A version follows from the text and tokens alone, so taking a correction back gives the earlier version again.
 */
import { z } from 'zod';
import type { Item } from '../text/item.ts';
import { itemSchema } from '../text/schema.ts';
import { type Revision, revisionSchema } from './revision.ts';

export const keyLength = 12;
export const versionLength = 18;

/** The key of the item that a version is of. A key is its own. */
export function keyOf(version: string): string {
  return version.slice(0, keyLength);
}

/** A split or a join: the versions of the sentences that it takes, and of those that it gives. Their tokens are the same. */
export interface Recut {
  readonly from: readonly string[];
  readonly into: readonly string[];
}

/** One line of the items' log: a whole item at one moment. */
export interface ItemRevision
  extends Omit<Item, 'id'>, Pick<Revision, 'id' | 'parents' | 'step' | 'action' | 'author' | 'time' | 'import'> {
  readonly version: string;
  /** The id that the item was given. A project in which two items have one adds `~2` to the later. */
  readonly name: string;
  /** Why the item has left the project, if it has. It may be empty. */
  readonly removed?: string;
  /** In a first revision, the recut that gave the item; in a later one, the recut that takes it. */
  readonly recut?: Recut;
  /** In a first revision, the item that it stands next to. Without this it comes after all that there are. */
  readonly beside?: { readonly key: string; readonly side: 'before' | 'after' };
}

/** What a revision that brings another back takes from it. */
export function itemContentOf(revision: ItemRevision): Pick<ItemRevision, 'text' | 'tokens' | 'removed' | 'recut'> {
  const { text, tokens, removed, recut, parents } = revision;
  return { text, tokens, removed, recut: parents.length > 0 ? recut : undefined };
}

/** Another id, or more fields, that a file gave an item. Mentions only add, so they never conflict. */
export interface Mention
  extends Pick<Item, 'document' | 'meta' | 'fields' | 'documentFields'>, Pick<Revision, 'import'> {
  /** The item's key. */
  readonly of: string;
  readonly name: string;
}

const versionSchema = z.string().length(versionLength);

export const itemRevisionSchema = itemSchema.extend({
  ...revisionSchema.pick({ id: true, parents: true, step: true, action: true, author: true, time: true, import: true })
    .shape,
  version: versionSchema,
  name: itemSchema.shape.id,
  removed: z.string().optional(),
  recut: z.object({ from: z.array(versionSchema).min(1), into: z.array(versionSchema).min(1) }).optional(),
  beside: z.object({ key: z.string().length(keyLength), side: z.enum(['before', 'after']) }).optional(),
}) satisfies z.ZodType<ItemRevision>;
