/** Text as the encoder reads it. resources/training/discourse/pieces.py does the same. */
import type { Span } from '../../text/span.ts';
import { windowsOver } from '../windows.ts';
import type { Passage } from './passage.ts';

/** The encoder and its heads, wherever they run. */
export interface Network {
  /** The length of a piece's state. */
  readonly width: number;
  /** The names of the boundary outputs, in order. */
  readonly segmenters: readonly string[];
  /** The labels of each head, by the name of their relation set. */
  readonly heads: Readonly<Record<string, readonly string[]>>;
  /** The most pieces that the encoder reads at once, and the ids that go before and after them. */
  readonly window: { readonly pieces: number; readonly opening: number; readonly closing: number };
  /** Whether its heads see sentences and paragraphs, as those of resources/training/general do. */
  readonly readsDocuments?: boolean;
  piecesOf(spelling: string): readonly number[];
  /** The spellings of the pieces of a run of Han, if a unit can start at any of them. */
  partsOf?(run: string): string[];
  /** Gives states [pieces][width], and the logits that a unit starts, [pieces][segmenters]. */
  encode(ids: readonly number[]): Promise<{ states: Float32Array; boundaries: Float32Array }>;
  /**
   * Takes the states of the passage's units, [n][3 × width], and [p][2] of head and dependent. Gives arc scores [p], or
   * relation logits [p][labels] with the layer under those, [p][hidden].
   */
  score(
    head: string,
    passage: Passage,
    units: Float32Array,
    pairs: readonly number[],
    wanted: 'arcs' | 'relations',
  ): Promise<PairScores>;
}

export interface PairScores {
  readonly arcs: Float32Array;
  readonly relations: Float32Array;
  readonly hidden: Float32Array;
}

export interface Chunk {
  readonly start: number;
  readonly spelling: string;
}

const chunk = new RegExp(
  String.raw`\p{Script=Han}{1,400}|[[\p{L}\p{N}\p{M}]--\p{Script=Han}]{1,400}|[^\s\p{Cf}]`,
  'gv',
);
const opensWord = new RegExp(String.raw`^[[\p{L}\p{N}\(\[]--\p{Script=Han}]`, 'v');
const joinsNext = /[-'/([\p{Script=Han}]$/u;

/**
 * Runs of Han, runs of other letters, and single marks. Spaces are put back by rule, so text gives the same
 * pieces whether or not it was tokenised.
 */
export function chunksOf(text: string): Chunk[] {
  let before = '';
  return Array.from(text.matchAll(chunk), ({ 0: written, index: start }) => {
    const plain = written.normalize('NFKC').replace('’', "'");
    const spaced = opensWord.test(plain) && !joinsNext.test(before);
    before = plain;
    return { start, spelling: spaced ? `▁${plain}` : plain };
  });
}

/** The pieces of some chunks, and where each chunk's begin. */
export function piecesOf(network: Network, chunks: readonly Chunk[]): { ids: number[]; firsts: number[] } {
  const ids: number[] = [];
  const firsts = chunks.map(({ spelling }) => {
    const own = network.piecesOf(spelling);
    return ids.push(...own) - own.length;
  });
  return { ids, firsts };
}

const context = 16;

/** Encodes any number of pieces in overlapping windows. Each piece is given once, from a window with context around it. */
export async function* encodeAll(
  network: Network,
  ids: readonly number[],
): AsyncGenerator<{ range: Span; states: Float32Array; boundaries: Float32Array }> {
  const { pieces, opening, closing } = network.window;
  const lengths = ids.map(() => 1);
  for (const { seen, kept } of windowsOver(lengths, pieces, 2 * context)) {
    const { states, boundaries } = await network.encode([opening, ...ids.slice(...seen), closing]);
    const own = (values: Float32Array, size: number): Float32Array =>
      values.subarray((kept[0] - seen[0] + 1) * size, (kept[1] - seen[0] + 1) * size);
    yield { range: kept, states: own(states, network.width), boundaries: own(boundaries, network.segmenters.length) };
  }
}
