import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Diagnostic } from '../../core/formats/format.ts';
import { readSources } from '../../core/formats/pipeline.ts';
import { diskContext } from '../../electron/files/source.ts';

export const root = resolve(import.meta.dirname, '../..');
const named = process.env.CLAUSEWORKS_CORPORA;
const corpora = resolve(root, named || '../shared/corpora');

export const hasCorpora = existsSync(corpora);
if (named && !hasCorpora) throw new Error(`CLAUSEWORKS_CORPORA names ${corpora}, which does not exist.`);

export const corpus = (...parts: string[]) => join(corpora, ...parts);
export const fixture = (...parts: string[]) => join(root, 'test/fixtures', ...parts);

export function readPath(path: string, choices = {}) {
  const diagnostics: Diagnostic[] = [];
  const context = diskContext(choices, (diagnostic) => diagnostics.push(diagnostic));
  return { entries: [...readSources(context.open(path), context)], diagnostics };
}
