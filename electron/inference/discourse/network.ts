/** The encoder of resources/training/discourse, with its heads. All the discourse models share it. */
import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import type { Network } from '../../../core/parse/discourse/pieces.ts';
import { UserError } from '../../files/faults.ts';
import { resourcePath } from '../../files/resources.ts';
import { readModelFile } from '../models.ts';
import { loadPieces } from '../pieces.ts';
import { integers, type Runtime } from '../runtime/runtime.ts';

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
});

async function verify(path: string, sha256: string): Promise<void> {
  const hash = createHash('sha256');
  for await (const bytes of createReadStream(path)) hash.update(bytes as Buffer);
  if (hash.digest('hex') !== sha256) throw new UserError(`${path} is damaged; install Clauseworks again`);
}

export async function loadNetwork(
  runtime: Runtime,
  folder = resourcePath('models', 'discourse-encoder'),
): Promise<LoadedNetwork> {
  const { sha256, ...shape } = readModelFile(join(folder, 'network.json'), description);
  for (const [name, sum] of Object.entries(sha256)) await verify(join(folder, name), sum);
  const encoder = await runtime.open(join(folder, 'encoder'), { ids: integers([0, 4, 2], [1, 3]) });
  // Raw text is encoded to find its units, and again at once to parse them.
  let last: { key: string; encoded: Awaited<ReturnType<Network['encode']>> } | undefined;
  return {
    ...shape,
    device: encoder.device,
    fingerprint: createHash('sha256').update(Object.values(sha256).join()).digest('hex').slice(0, 16),
    piecesOf: loadPieces(join(folder, 'tokenizer.json'), { opening: 0, closing: 2, unknown: 3, most: 1000 }),
    async encode(ids) {
      const key = ids.join();
      if (last?.key === key) return last.encoded;
      const { states, boundaries } = await encoder.run({ ids: integers(ids, [1, ids.length]) });
      last = { key, encoded: { states: states.data, boundaries: boundaries.data } };
      return last.encoded;
    },
    async score(head, units, edges, pairs) {
      const session = await runtime.openOnCpu(join(folder, `${head}.onnx`));
      const { arcs, relations, hidden } = await session.run({
        units: { data: units, dims: [edges.length, 3 * shape.width] },
        edges: integers(edges, [edges.length]),
        pairs: integers(pairs, [pairs.length / 3, 3]),
      });
      return { arcs: arcs.data, relations: relations.data, hidden: hidden.data };
    },
  };
}

const opened = new WeakMap<Runtime, LoadedNetwork>();

/** The shipped network, loaded once for all the models on a runtime. */
export async function networkOn(runtime: Runtime): Promise<LoadedNetwork> {
  if (!opened.has(runtime)) opened.set(runtime, await loadNetwork(runtime));
  return opened.get(runtime)!;
}
