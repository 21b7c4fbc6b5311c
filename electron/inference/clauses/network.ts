/** The clause model of resources/training/clauses: a tagger, run once a sentence, and a scorer of spans. */
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { z } from 'zod';
import { parsedRelations } from '../../../core/parse/clauses/labels.ts';
import type { Strategy } from '../../../core/parse/clauses/parsers.ts';
import type { Query, SpanScores } from '../../../core/parse/clauses/queries.ts';
import type { Batch, ClauseReader } from '../../../core/parse/clauses/reader.ts';
import { trustSchema, withRules } from '../../../core/parse/clauses/with-rules.ts';
import type { Model } from '../../../core/parse/model.ts';
import { decodeSyntax, inventorySchema } from '../../../core/parse/syntax/decode.ts';
import { batchesByLength } from '../../../core/parse/windows.ts';
import { wordsOf } from '../../../core/text/item.ts';
import { UserError } from '../../files/faults.ts';
import { ClauseTagger, type Tagged } from './tagger.ts';
import { readModelFile } from '../models.ts';
import { loadPieces, piecesSchema } from '../pieces.ts';
import { integers, isGpu, type Runtime, type Session } from '../runtime/runtime.ts';

const ownFields = z.object({
  pieces: piecesSchema,
  window: z.int().min(16),
  /** The CRC-32 of tagger.weights, whose damage the runtime would not notice. */
  checksum: z.string(),
  relations: z.array(z.string()).refine((names) => names.join() === parsedRelations.join(), 'another set of relations'),
  /** How far the silver rules, run on the model's own parse, sway its decisions. */
  rules: trustSchema.optional(),
});

/** Pieces that are tagged and decoded together. A CPU is fastest while they fit in its cache. */
const batchPieces = { cpu: 384, gpu: 4096 };

async function scoreSpans(
  session: Session,
  { edges, firstRows }: Tagged,
  asked: readonly { owner: number; query: Query }[],
): Promise<SpanScores[]> {
  const rows = asked.flatMap(({ owner, query: { left, right, other } }) =>
    [left, right, other].flatMap((span) =>
      span ? [firstRows[owner] + span[0], firstRows[owner] + span[1] - 1] : [-1, -1],
    ),
  );
  const scores = await session.run({ edges, queries: integers(rows, [asked.length, 3, 2]) });
  return asked.map((_, at) => {
    const row = (name: string): Float32Array => {
      const { data, dims } = scores[name];
      return data.subarray(at * dims[1], (at + 1) * dims[1]);
    };
    return {
      join: scores.join.data[at],
      split: scores.split.data[at],
      reduce: scores.reduce.data[at],
      topDown: { nuclearity: row('split_nuclearity'), relation: row('split_relation') },
      bottomUp: { nuclearity: row('reduce_nuclearity'), relation: row('reduce_relation') },
    };
  });
}

async function checkWeights(path: string, checksum: string): Promise<void> {
  const found = await readFile(path).then(crc32, () => undefined);
  if (found !== parseInt(checksum, 16)) throw new UserError(`${path} is missing or damaged`);
}

export async function loadNetwork({ folder, manifest }: Model, runtime: Runtime): Promise<ClauseReader> {
  const { pieces, window, checksum, rules } = readModelFile(join(folder, 'manifest.json'), ownFields);
  await checkWeights(join(folder, 'tagger.weights'), checksum);
  const strategy: Strategy = manifest.strategy === 'bottom-up' ? 'bottom-up' : 'top-down';
  const inventory = manifest.syntax && readModelFile(join(folder, 'syntax.json'), inventorySchema);
  const piecesOf = loadPieces(join(folder, 'tokenizer.json'), pieces);
  const tagger = await ClauseTagger.open(runtime, join(folder, 'tagger'), pieces, window);
  const spans = await runtime.openOnCpu(join(folder, 'spans.onnx'));
  const size = batchPieces[isGpu(tagger.device) ? 'gpu' : 'cpu'];
  return {
    device: tagger.device,
    strategy,
    async *read(items) {
      const sentences = items.map((item, place) => {
        const words = wordsOf(item);
        const ids = words.map(piecesOf);
        return { place, words, ids, length: ids.reduce((sum, own) => sum + own.length, 2) };
      });
      for (const batch of batchesByLength(sentences, ({ length }) => length, size)) {
        const tagged = await tagger.tag(batch, size);
        const { data, dims } = tagged.edges;
        const readings = batch.map(({ place, words }, at) => {
          const first = tagged.firstRows[at];
          const vectors = data.subarray(first * dims[1], (first + words.length) * dims[1]) as Float32Array;
          const syntax = inventory && tagged.syntax ? decodeSyntax(words, tagged.syntax[at], inventory) : undefined;
          return { place, scores: tagged.scores[at], vectors, syntax };
        });
        const read: Batch = { readings, score: (asked) => scoreSpans(spans, tagged, asked) };
        yield rules ? withRules(read, rules) : read;
      }
    },
  };
}
