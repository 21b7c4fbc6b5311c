import { z } from 'zod';

/** A sentence of a document, as its neighbours' annotator reads it. */
export const passageSentenceSchema = z.object({
  /** Its place in the document, from 1. */
  number: z.int(),
  text: z.string(),
  opensParagraph: z.boolean(),
});
export type PassageSentence = z.output<typeof passageSentenceSchema>;

/** Where a sentence stands in its document. It holds text only, so it gives no annotation away. */
export interface SentenceContext {
  readonly document: string;
  /** Whether the document is an item too. */
  readonly hasItem: boolean;
  readonly sentenceCount: number;
  /** The sentence and those around it, in order. One that is in the project has an `id`. */
  readonly passage: readonly (PassageSentence & { readonly id?: string })[];
}
