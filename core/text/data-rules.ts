import type { z } from 'zod';
import type { Item } from './item.ts';
import type { Span } from './span.ts';

/** What storage, import and validation need to know of one kind of annotation. */
export interface DataRules<T> {
  readonly schema: z.ZodType<T>;
  /** Why data of the right shape cannot be held as an annotation of the item, if it cannot. */
  fault(tree: T, item: Item): string | undefined;
  /** The form in which equal annotations are equal JSON. */
  canonical(tree: T): T;
  /** What is unfinished or ill-formed in an annotation that can be held. A project's `choices` may accept some of it. */
  warnings(tree: T, item: Item, choices?: Readonly<Record<string, string | undefined>>): string[];
  /** The annotation over another spelling or tokenisation of its text; undefined if the text differs. */
  carry(tree: T, from: Item, to: Item): T | undefined;
  /** Whether it attaches anything. */
  attaches(tree: T): boolean;
  /** Whether it has pieces to attach, and attaches none of them. */
  isSegmentation(tree: T): boolean;
  /** Whether a rule has put something in it that a person should look at. */
  awaitsReview(tree: T): boolean;
  /** The characters that its decisions rest on: the words at a boundary, a marker, or an anchored node. */
  landmarks(tree: T, item: Item): Span[];
}
