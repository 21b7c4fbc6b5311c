import type { ClauseTree } from '../../../core/hca/tree.ts';
import { type ClauseReader, parseClauses } from '../../../core/parse/clauses/reader.ts';
import type { Model } from '../../../core/parse/model.ts';
import type { Parser } from '../parser.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { loadNetwork } from './network.ts';

/** Loaders by a manifest's `kind`. */
const readers: Readonly<Record<string, (model: Model, runtime: Runtime) => Promise<ClauseReader>>> = {
  'clause-spans': loadNetwork,
};

export const clauseKinds = Object.keys(readers);

export async function loadClauseParser(model: Model, runtime: Runtime): Promise<Parser<ClauseTree>> {
  const reader = await readers[model.manifest.kind](model, runtime);
  return { device: reader.device, parse: (requests) => parseClauses(reader, requests) };
}
