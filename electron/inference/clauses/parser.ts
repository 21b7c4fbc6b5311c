import type { ClauseTree } from '../../../core/hca/tree.ts';
import { type ClauseReader, parseClauses } from '../../../core/parse/clauses/reader.ts';
import type { Model } from '../../../core/parse/model.ts';
import { unknownKind } from '../models.ts';
import type { Parser } from '../parser.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { loadLearnt, learntKind } from './learnt.ts';
import { loadNetwork } from './network.ts';
import { loadRules } from './rules.ts';

/** Loaders by a manifest's `kind`. */
const readers: Readonly<Record<string, (model: Model, runtime: Runtime) => Promise<ClauseReader>>> = {
  'clause-spans': loadNetwork,
  'clause-rules': loadRules,
  [learntKind]: (model, runtime) => loadLearnt(model, (base) => loadReader(base, runtime)),
};

export const clauseKinds = Object.keys(readers);

export function loadReader(model: Model, runtime: Runtime): Promise<ClauseReader> {
  const { kind } = model.manifest;
  if (!Object.hasOwn(readers, kind)) throw unknownKind(model);
  return readers[kind](model, runtime);
}

export async function loadClauseParser(model: Model, runtime: Runtime): Promise<Parser<ClauseTree>> {
  const reader = await loadReader(model, runtime);
  return { device: reader.device, parse: (requests) => parseClauses(reader, requests) };
}
