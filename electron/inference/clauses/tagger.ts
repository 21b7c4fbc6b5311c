/** Runs the clause model's encoder, in overlapping windows where a sentence is longer than it can read at once. */
import type { TokenScores } from '../../../core/parse/clauses/segment.ts';
import type { SyntaxScores } from '../../../core/parse/syntax/decode.ts';
import { batchesByLength, windowsOver } from '../../../core/parse/windows.ts';
import { integers, type Runtime, type Session, type Tensor } from '../runtime/runtime.ts';

interface Words {
  readonly words: readonly string[];
  /** The pieces of each word. */
  readonly ids: readonly (readonly number[])[];
}

interface Ends {
  readonly opening: number;
  readonly closing: number;
}

export interface Tagged {
  readonly scores: readonly TokenScores[];
  /** From a model that parses syntax. */
  readonly syntax?: readonly SyntaxScores[];
  /** A row for each word of the batch, as the span scorer reads it: `running_edges` in network.py. */
  readonly edges: Tensor;
  readonly firstRows: readonly number[];
}

const letters = 3;

/** `letters_of` in network.py. */
function lettersOf(word: string): number[] {
  const codes = Array.from(word, (character) => Math.min(character.codePointAt(0)!, 127));
  const blanks = new Array<number>(Math.max(0, letters - codes.length)).fill(0);
  return [...codes.slice(0, letters), ...blanks, ...blanks, ...codes.slice(-letters)];
}

function padded(rows: readonly (readonly number[])[], depth = 1): Tensor {
  const width = Math.max(...rows.map((row) => row.length));
  const values = rows.flatMap((row) => row.concat(new Array<number>(width - row.length).fill(0)));
  return integers(values, depth === 1 ? [rows.length, width] : [rows.length, width / depth, depth]);
}

function feedsOf(rows: readonly Words[], { opening, closing }: Ends): Record<string, Tensor> {
  const ids = rows.map((row) => [opening].concat(...row.ids, closing));
  const starts = rows.map((row) => {
    let next = 1;
    return row.ids.map(({ length }) => (next += length) - length);
  });
  return {
    ids: padded(ids),
    mask: padded(ids.map((row) => row.map(() => 1))),
    starts: padded(starts),
    letters: padded(
      rows.map(({ words }) => words.flatMap(lettersOf)),
      2 * letters,
    ),
  };
}

export class ClauseTagger {
  readonly device: string;
  readonly #session: Session;
  readonly #ends: Ends;
  readonly #window: number;

  private constructor(session: Session, ends: Ends, window: number) {
    this.device = session.device;
    this.#session = session;
    this.#ends = ends;
    this.#window = window;
  }

  static async open(runtime: Runtime, stem: string, ends: Ends, window: number): Promise<ClauseTagger> {
    const trial = feedsOf([{ words: ['a', 'b'], ids: [[ends.closing], [ends.closing]] }], ends);
    return new ClauseTagger(await runtime.open(stem, trial), ends, window);
  }

  async tag(sentences: readonly Words[], batchPieces: number): Promise<Tagged> {
    let count = 0;
    const firstRows = sentences.map(({ words }) => (count += words.length) - words.length);
    const windows = sentences.flatMap(({ words, ids }, sentence) =>
      windowsOver(
        ids.map(({ length }) => length),
        this.#window - 2,
      ).map(({ seen, kept }) => ({
        words: words.slice(...seen),
        ids: ids.slice(...seen),
        skipped: kept[0] - seen[0],
        kept: kept[1] - kept[0],
        target: firstRows[sentence] + kept[0],
      })),
    );
    const joined: Record<string, Float32Array> = {};
    for (const batch of batchesByLength(windows, ({ ids }) => ids.flat().length + 2, batchPieces)) {
      for (const [name, { data, dims }] of Object.entries(await this.#session.run(feedsOf(batch, this.#ends)))) {
        const [, length, width] = dims;
        joined[name] ??= new Float32Array(count * width);
        batch.forEach(({ skipped, kept, target }, row) => {
          const from = (row * length + skipped) * width;
          joined[name].set(data.subarray(from, from + kept * width), target * width);
        });
      }
    }
    const { edges } = joined;
    const rowsOf = (name: string, sentence: number): Float32Array => {
      const size = joined[name].length / count;
      return joined[name].subarray(size * firstRows[sentence], size * (firstRows[sentence + 1] ?? count));
    };
    const width = edges.length / count;
    const scores = firstRows.map((first, sentence) => {
      const end = firstRows[sentence + 1] ?? count;
      for (let row = first + 1; row < end; row++) {
        for (let at = (row + 1) * width - width / 3; at < (row + 1) * width; at++) edges[at] += edges[at - width];
      }
      return { boundary: rowsOf('boundary', sentence), marker: rowsOf('marker', sentence) };
    });
    const syntax =
      joined.heads &&
      sentences.map((_, at) => ({
        tags: rowsOf('tags', at),
        lemmas: rowsOf('lemmas', at),
        labels: rowsOf('labels', at),
        heads: rowsOf('heads', at),
      }));
    return { scores, syntax, edges: { data: edges, dims: [count, width] }, firstRows };
  }
}
