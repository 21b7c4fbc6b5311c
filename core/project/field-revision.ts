/**
 * Files give fields, and people change them. The changes to an item or a document have a history of their own, apart
 * from its text, so that describing a sentence never conflicts with correcting it.
 *
 *     the file   genre: news, year: 2012
 *     r1         { genre: bio }                     genre: bio, year: 2012
 *     r2         { genre: bio, year: "" }           genre: bio
 */
import type { Fields } from '../text/item.ts';
import type { Revision } from './revision.ts';

/** An item by its key, or a document by its id, which need not be an item's. */
export type Described = `item ${string}` | `document ${string}`;

/** All that people have changed so far. */
export interface FieldRevision extends Pick<Revision, 'id' | 'parents' | 'step' | 'action' | 'author' | 'time'> {
  readonly about: Described;
  readonly fields: Fields;
}

/** What a table said of an item or a document, or a file of a document. */
export interface GivenFields extends Pick<Revision, 'import'> {
  /** A table's values stand over those of files, whichever came first. */
  readonly table?: true;
  readonly about: Described;
  readonly fields: Fields;
}
