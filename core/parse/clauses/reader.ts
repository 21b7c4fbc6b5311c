/** What every clause model is to the decoder: a network, a set of rules, or corrections learnt over either. */
import type { Word } from '../../formats/conllu/sentence.ts';
import type { ClauseTree } from '../../hca/tree.ts';
import type { Item } from '../../text/item.ts';
import type { Suggestion } from '../suggestion.ts';
import { decodeClauses } from './decode.ts';
import type { Strategy } from './parsers.ts';
import { decodeTogether, type Query, type SpanScores } from './queries.ts';
import type { TokenScores } from './segment.ts';

export interface Reading {
  /** The sentence's place among those that were to be read. */
  readonly place: number;
  readonly scores: TokenScores;
  /** [words, 3 * width]: each word as the first of a span, as the last, and a running sum that gives a span's mean. */
  readonly vectors?: Float32Array;
  /** Its UD parse. */
  readonly syntax?: readonly Word[];
  /** The tree that rules give the sentence. */
  readonly verdict?: ClauseTree;
}

/** Sentences that were read together. */
export interface Batch {
  readonly readings: readonly Reading[];
  /** `owner` is a place in `readings`. */
  readonly score: (asked: readonly { owner: number; query: Query }[]) => Promise<readonly SpanScores[]>;
}

export interface ClauseReader {
  /** What it runs on, in words for the user. */
  readonly device: string;
  readonly strategy: Strategy;
  /** Reads each sentence once, in whatever order and batches suit it. */
  read(items: readonly Item[]): AsyncIterable<Batch> | Iterable<Batch>;
}

/** A suggestion for each request, in order. The clauses of `units` are kept. */
export async function parseClauses(
  reader: ClauseReader,
  requests: readonly { readonly item: Item; readonly units?: ClauseTree; readonly syntax?: boolean }[],
): Promise<Suggestion<ClauseTree>[]> {
  const suggestions = new Array<Suggestion<ClauseTree>>(requests.length);
  for await (const { readings, score } of reader.read(requests.map(({ item }) => item))) {
    const decodings = readings.map(({ place, scores }) =>
      decodeClauses(scores, reader.strategy, requests[place].units),
    );
    const decoded = await decodeTogether(decodings, score);
    readings.forEach(({ place, syntax }, at) => {
      suggestions[place] = requests[place].syntax ? { ...decoded[at], syntax } : decoded[at];
    });
  }
  return suggestions;
}
