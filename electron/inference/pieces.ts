/** Words to word pieces, one word at a time, as resources/training/shared/pieces.py does it. */
import { Tokenizer } from '@huggingface/tokenizers';
import { z } from 'zod';
import { UserError } from '../files/faults.ts';
import { readModelFile } from './models.ts';

/** The `pieces` of a manifest: the ids of the special pieces, and the most that one word may have. */
export const piecesSchema = z.object({ opening: z.int(), closing: z.int(), unknown: z.int(), most: z.int().min(1) });

const mostRemembered = 100_000;

/** Gives at least one piece for any word. */
export function loadPieces(path: string, { unknown, most }: z.infer<typeof piecesSchema>): (word: string) => number[] {
  const definition = readModelFile(path, z.looseObject({}));
  let tokenizer: Tokenizer;
  try {
    tokenizer = new Tokenizer(definition, {});
  } catch (error) {
    throw new UserError(`${path} is damaged (${(error as Error).message})`);
  }
  const known = new Map<string, number[]>();
  return (word) => {
    let ids = known.get(word);
    if (!ids) {
      ids = tokenizer.encode(` ${word}`, { add_special_tokens: false }).ids.slice(0, most);
      if (ids.length === 0) ids = [unknown];
      if (known.size === mostRemembered) known.clear();
      // A copy, since a slice of a string keeps the whole of the text that it was cut from in memory.
      known.set(structuredClone(word), ids);
    }
    return ids;
  };
}
