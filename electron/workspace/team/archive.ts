/**
 * A work package on disk: a zip of a few files with fixed names, and their checksums. It is read into memory
 * and checked whole before anything is written, and no name in it is ever used as a path.
 */
import { readFileSync, statSync } from 'node:fs';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { z } from 'zod';
import { clauseLabelsName } from '../../../core/formats/clause-labels.ts';
import { BadInput } from '../../../core/formats/format.ts';
import { readText } from '../../../core/formats/in-memory.ts';
import { limits } from '../../../core/limits.ts';
import { type ItemRevision, itemRevisionSchema } from '../../../core/project/item-revision.ts';
import { annotatorFault, layerKinds, type LayerName } from '../../../core/project/layer.ts';
import { fateSchema, repeatSchema } from '../../../core/project/removals.ts';
import { type Revision, revisionSchema } from '../../../core/project/revision.ts';
import { type TeamRecord, teamRecordSchema } from '../../../core/team/records.ts';
import type { Analysis } from '../../../core/text/item.ts';
import { analysisSchema } from '../../../core/text/schema.ts';
import { UserError } from '../../files/faults.ts';
import { type Guard, writeText } from '../../files/output.ts';
import { relationSetsName } from '../relation-sets.ts';
import { checksumsName, readChecksums, sha256, writeChecksums } from './checksums.ts';
import { upgradePackage } from './package-format-1.ts';
import { rulingsName } from '../study/rulings.ts';
import { guidelinesName } from './texts.ts';

export const precedentsName = 'precedents.json';
export const contextName = 'context.json';
export const modelsName = 'models.json';
/** What the lead has set for everybody. */
const carriedNames = [
  guidelinesName,
  relationSetsName,
  clauseLabelsName,
  precedentsName,
  contextName,
  rulingsName,
  modelsName,
] as const;

const version = 2;
const logNames = ['items.jsonl', 'analyses.jsonl', 'trees.jsonl', 'records.jsonl'];
/** Format 1 has items.hca in place of the first two logs. */
const names = ['cwpack.json', ...logNames, 'items.hca', ...carriedNames, checksumsName];
const sizeLimit = `${limits.wholeFileBytes / 1024 ** 2} MB`;

const headerSchema = z.object({
  /** `work` goes to the annotator, and `return` comes back. */
  kind: z.enum(['work', 'return']),
  project: z.object({ id: z.string().min(1).max(200), name: z.string() }),
  annotator: z.string().refine((name) => !annotatorFault(name)),
  /** Counts the packages made for this annotator. */
  number: z.int(),
  /** The key of each id in the package, since the receiver may call the item otherwise. */
  keys: z.array(z.tuple([z.string(), z.string()])).default([]),
  /** The annotator's name in their first package, if they may have been renamed since. */
  formerly: z.string().optional(),
  /** What the lead has removed or renamed. */
  fates: z.array(fateSchema).optional(),
  repeats: z.array(repeatSchema).optional(),
});
const analysesSchema = z.object({ item: z.string(), analyses: z.array(analysisSchema) });
const treeSchema = z.object({ name: z.string().trim().min(1), kind: z.enum(layerKinds), revision: revisionSchema });

export interface WorkPackage extends z.output<typeof headerSchema> {
  /** On the way out, each item's whole history; on the way back, only what has become of it since it was imported. */
  readonly items: readonly ItemRevision[];
  readonly analyses: readonly { readonly item: string; readonly analyses: readonly Analysis[] }[];
  readonly trees: readonly (LayerName & { readonly revision: Revision })[];
  readonly records: readonly TeamRecord[];
  readonly files: Partial<Record<(typeof carriedNames)[number], string>>;
}

const jsonLines = (values: readonly unknown[]): string => values.map((value) => `${JSON.stringify(value)}\n`).join('');

export function zipPackage({ items, analyses, trees, records, files, ...header }: WorkPackage): Uint8Array {
  const texts = {
    'cwpack.json': jsonLines([{ cwpack: version, ...header }]),
    'items.jsonl': jsonLines(items),
    'analyses.jsonl': jsonLines(analyses),
    'trees.jsonl': jsonLines(trees),
    'records.jsonl': jsonLines(records),
    ...files,
  };
  const contents = Object.entries(texts).map(([name, text]) => [name, strToU8(text)] as const);
  if (contents.some(([, bytes]) => bytes.length > limits.wholeFileBytes))
    throw new UserError(
      `${header.annotator}'s package would pass the limit of ${sizeLimit}; plan fewer items at a time`,
    );
  const sums = strToU8(writeChecksums(contents.map(([name, bytes]) => [name, sha256(bytes)])));
  return zipSync({ ...Object.fromEntries(contents), [checksumsName]: sums });
}

export async function writePackage(path: string, pack: WorkPackage, guard: Guard = {}): Promise<void> {
  await writeText(path, zipPackage(pack), guard);
}

/** A file is never unpacked beyond the size that it declares, and that is checked first. */
function unzip(path: string): Record<string, Uint8Array | undefined> {
  if (statSync(path).size > limits.wholeFileBytes) throw new BadInput(`it is larger than the limit of ${sizeLimit}`);
  const [bytes, seen] = [readFileSync(path), new Set<string>()];
  const filter = ({ name, originalSize }: { name: string; originalSize: number }): boolean => {
    if (!names.includes(name) || seen.has(name))
      throw new BadInput(`it holds ${JSON.stringify(name.slice(0, 80))}, which has no place in a work package`);
    if (originalSize > limits.wholeFileBytes)
      throw new BadInput(`its ${name} is larger than the limit of ${sizeLimit}`);
    return !!seen.add(name);
  };
  try {
    return unzipSync(bytes, { filter });
  } catch (error) {
    throw error instanceof BadInput ? error : new BadInput('it is cut short, or is no work package');
  }
}

function parsed<T>(name: string, text: string, schema: z.ZodType<T>): T[] {
  return text
    .split('\n')
    .filter(Boolean)
    .map((line, at) => {
      try {
        return schema.parse(JSON.parse(line));
      } catch {
        throw new BadInput(`line ${at + 1} of its ${name} cannot be read`);
      }
    });
}

/** Throws `BadInput` unless every file is there, is as it was written, and is well formed. */
export function readPackage(path: string): WorkPackage {
  const files = unzip(path);
  const text = (name: string): string => {
    if (!files[name]) throw new BadInput(`its ${name} is missing`);
    return new TextDecoder().decode(files[name]);
  };
  const sums = readChecksums(text(checksumsName));
  for (const name of names.filter((own) => own !== checksumsName && (files[own] || sums.has(own)))) {
    if (!files[name] || sha256(files[name]) !== sums.get(name))
      throw new BadInput(`its ${name} is not what was packed`);
  }
  const [{ cwpack } = {}] = parsed('cwpack.json', text('cwpack.json'), z.object({ cwpack: z.int() }));
  if (cwpack !== 1 && cwpack !== version)
    throw new BadInput('it is from another version of Clauseworks; update to read it');
  const log = <T>(name: string, schema: z.ZodType<T>): T[] => parsed(name, text(name), schema);
  const pack = {
    ...log('cwpack.json', headerSchema)[0],
    trees: log('trees.jsonl', treeSchema),
    records: log('records.jsonl', teamRecordSchema),
    files: Object.fromEntries(carriedNames.filter((name) => files[name]).map((name) => [name, text(name)])),
  };
  if (cwpack === version)
    return { ...pack, items: log('items.jsonl', itemRevisionSchema), analyses: log('analyses.jsonl', analysesSchema) };
  const { entries, diagnostics } = readText(text('items.hca'), { format: 'hca' });
  const fault = diagnostics.find(({ severity }) => severity === 'error');
  if (fault) throw new BadInput(`line ${fault.line} of its items.hca: ${fault.message}`);
  return { ...pack, ...upgradePackage(entries, pack.trees) };
}
