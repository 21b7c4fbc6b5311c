/** The networks that the discourse models share: an encoder, its segmenters and its heads. */
import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import type { EncoderName } from '../../../core/parse/discourse/corpora.ts';
import type { Network } from '../../../core/parse/discourse/pieces.ts';
import { UserError } from '../../files/faults.ts';
import { resourcePath } from '../../files/resources.ts';
import { readModelFile } from '../models.ts';
import { loadPieces, piecesSchema } from '../pieces.ts';
import { integers, type Runtime } from '../runtime/runtime.ts';
import { documentInputs, passageInputs } from './heads.ts';

export interface LoadedNetwork extends Network {
  readonly device: string;
  /** Tells this network from any other, since a model that was trained on one is of no use on another. */
  readonly fingerprint: string;
}

const description = z.object({
  width: z.int().positive(),
  segmenters: z.array(z.string()),
  heads: z.record(z.string(), z.array(z.string())),
  sha256: z.record(z.string(), z.string()),
  /** The folder of the encoder and its tokeniser, from the network's own. */
  encoder: z.string().default('.'),
  window: z.int().positive().default(384),
  pieces: piecesSchema.default({ opening: 0, closing: 2, unknown: 3, most: 1000 }),
  /** The size of an uncased vocabulary. An id is then a piece plus its word's case times this. */
  cases: z.int().positive().optional(),
  /** Whether a unit can start inside a run of Han. */
  cutsRuns: z.boolean().optional(),
});

/** A document is encoded to find its units, to parse them, and again after each correction. This holds about 25 MB. */
const rememberedPieces = 16_000;

async function verify(path: string, sha256: string): Promise<void> {
  const hash = createHash('sha256');
  for await (const bytes of createReadStream(path)) hash.update(bytes as Buffer);
  if (hash.digest('hex') !== sha256) throw new UserError(`${path} is damaged; install Clauseworks again`);
}

function remembering(encode: Network['encode']): Network['encode'] {
  const known = new Map<string, { pieces: number; encoded: Awaited<ReturnType<Network['encode']>> }>();
  let held = 0;
  return async (ids) => {
    const key = ids.join();
    const window = known.get(key) ?? { pieces: ids.length, encoded: await encode(ids) };
    if (!known.delete(key)) held += window.pieces;
    known.set(key, window);
    for (const [oldest, { pieces }] of known) {
      if (held <= rememberedPieces) break;
      known.delete(oldest);
      held -= pieces;
    }
    return window.encoded;
  };
}

function withCases(piecesOf: Network['piecesOf'], size: number): Network['piecesOf'] {
  return (spelling) => {
    const word = spelling.replace(/^▁/, '');
    const capitals = /^\p{Lu}{0,2}/u.exec(word)![0];
    return piecesOf(word).map((piece) => piece + size * [...capitals].length);
  };
}

/** Characters that the vocabulary lacks stay with the piece before them. */
function runCutter(path: string, piecesOf: Network['piecesOf']): Network['partsOf'] {
  const schema = z.object({ model: z.object({ vocab: z.array(z.tuple([z.string(), z.number()])) }) });
  const { vocab } = readModelFile(path, schema).model;
  return (run) => {
    const starts = new Set([0]);
    let end = 0;
    for (const piece of piecesOf(run)) {
      const start = run.indexOf(vocab[piece][0], end);
      if (start < 0) continue;
      starts.add(start);
      end = start + vocab[piece][0].length;
    }
    return [...starts].map((start, at, all) => run.slice(start, all[at + 1]));
  };
}

export async function loadNetwork(runtime: Runtime, folder: string): Promise<LoadedNetwork> {
  const described = readModelFile(join(folder, 'network.json'), description);
  const { width, segmenters, heads, sha256, pieces, cases } = described;
  for (const [name, sum] of Object.entries(sha256)) await verify(join(folder, name), sum);
  const trial = { ids: integers([pieces.opening, 4, pieces.closing], [1, 3]) };
  const encoder = await runtime.open(join(folder, described.encoder, 'encoder'), trial);
  const tokeniser = join(folder, described.encoder, 'tokenizer.json');
  const piecesOf = loadPieces(tokeniser, pieces);
  // The networks of resources/training/general have a layer above the encoder, and heads that read whole documents.
  const top = 'top.onnx' in sha256 ? await runtime.openOnCpu(join(folder, 'top.onnx')) : undefined;
  return {
    width,
    segmenters,
    heads,
    window: { pieces: described.window, opening: pieces.opening, closing: pieces.closing },
    readsDocuments: top !== undefined,
    device: encoder.device,
    fingerprint: createHash('sha256').update(Object.values(sha256).join()).digest('hex').slice(0, 16),
    piecesOf: cases ? withCases(piecesOf, cases) : piecesOf,
    partsOf: described.cutsRuns ? runCutter(tokeniser, piecesOf) : undefined,
    encode: remembering(async (ids) => {
      const encoded = await encoder.run({ ids: integers(ids, [1, ids.length]) });
      const { states, boundaries } = top ? await top.run({ encoded: encoded.states }) : encoded;
      return { states: states.data, boundaries: boundaries.data };
    }),
    async score(head, passage, units, pairs, wanted) {
      const session = await runtime.openOnCpu(join(folder, `${head}.onnx`));
      const { arcs, relations, hidden } = await session.run({
        units: { data: units, dims: [passage.length, 3 * width] },
        ...(top ? documentInputs(passage, pairs, wanted) : passageInputs(passage, pairs)),
      });
      return { arcs: arcs.data, relations: relations.data, hidden: hidden.data };
    },
  };
}

const opened = new WeakMap<Runtime, Map<EncoderName, LoadedNetwork>>();

/** A shipped network, loaded once for all the models on a runtime. */
export async function networkOn(runtime: Runtime, name: EncoderName): Promise<LoadedNetwork> {
  const networks = opened.get(runtime) ?? new Map<EncoderName, LoadedNetwork>();
  opened.set(runtime, networks);
  if (!networks.has(name)) networks.set(name, await loadNetwork(runtime, resourcePath('models', name)));
  return networks.get(name)!;
}
