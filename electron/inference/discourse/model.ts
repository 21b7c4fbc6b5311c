/** A discourse model's folder: manifest.json, weights.json.gz, and a card. */
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { z } from 'zod';
import { cardOf, reportSchema } from '../../../core/parse/discourse/card.ts';
import type { Learnt } from '../../../core/parse/discourse/parsers.ts';
import {
  featuresVersion,
  fromStored,
  type ParserKind,
  parserKinds,
  storedSchema,
  toStored,
} from '../../../core/parse/discourse/stored.ts';
import { manifestSchema } from '../../../core/parse/model.ts';
import { UserError } from '../../files/faults.ts';
import { writeWhole } from '../../files/output.ts';
import { makeFolder } from '../../files/staging.ts';
import { readModelFile } from '../models.ts';

export const discourseManifest = z.object({
  ...manifestSchema.shape,
  kind: z.enum(parserKinds),
  features: z.literal(featuresVersion, 'it was trained on other features; train it again'),
  /** Which of the shared network's segmenters finds the units of raw text. */
  segmenter: z.string(),
  /** For an `encoder` model, the network and the head that it was trained on. */
  network: z.object({ fingerprint: z.string(), head: z.string() }).optional(),
  training: reportSchema,
  /** Of the weights as JSON, so that another model's are noticed. */
  sha256: z.string(),
});

export type DiscourseManifest = z.infer<typeof discourseManifest>;

const weightsFile = 'weights.json.gz';
const mostBytes = 400 * 1024 ** 2;

const sha256Of = (json: string): string => createHash('sha256').update(json).digest('hex');

export function readDiscourseModel(folder: string): { manifest: DiscourseManifest; learnt: Learnt<ParserKind> } {
  const manifest = readModelFile(join(folder, 'manifest.json'), discourseManifest);
  const path = join(folder, weightsFile);
  let json: string;
  let data: unknown;
  try {
    json = gunzipSync(readFileSync(path), { maxOutputLength: mostBytes }).toString();
    data = JSON.parse(json);
  } catch (error) {
    throw new UserError(`${path} is missing or damaged (${(error as Error).message})`);
  }
  const stored = storedSchema.safeParse(data).data;
  const learnt = stored && fromStored(stored);
  if (!learnt) throw new UserError(`${path} does not hold the weights of a discourse parser`);
  if (learnt.parser !== manifest.kind || sha256Of(json) !== manifest.sha256) {
    throw new UserError(`${path} belongs to another model than its manifest describes`);
  }
  return { manifest, learnt };
}

/** Refuses a path that holds anything but an earlier model, so that no file of the user's is written over. */
export function checkModelFolder(folder: string): void {
  if (!existsSync(folder) || existsSync(join(folder, weightsFile))) return;
  if (!statSync(folder).isDirectory()) throw new UserError(`${folder} is a file; a model is a folder`);
  if (readdirSync(folder).every((name) => name.startsWith('.'))) return;
  throw new UserError(`${folder} holds other files; a model needs a folder of its own`);
}

export async function writeDiscourseModel(
  folder: string,
  learnt: Learnt<ParserKind>,
  about: Pick<DiscourseManifest, 'language' | 'title' | 'segmenter' | 'network' | 'training'>,
): Promise<void> {
  const json = JSON.stringify(toStored(learnt));
  const kind = { formatVersion: 1, kind: learnt.parser, task: 'discourse', features: featuresVersion } as const;
  const manifest: DiscourseManifest = { ...kind, ...about, sha256: sha256Of(json) };
  await makeFolder(folder);
  await writeWhole(join(folder, weightsFile), gzipSync(json));
  await writeWhole(join(folder, 'README.md'), [cardOf(about.training)]);
  // Last, since a manifest is what makes a folder a model.
  await writeWhole(join(folder, 'manifest.json'), [`${JSON.stringify(manifest, null, 2)}\n`]);
}
