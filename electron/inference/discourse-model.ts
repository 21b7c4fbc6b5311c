/** A discourse model's folder: manifest.json, weights.json.gz, and a card. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { writeFile } from 'atomically';
import { z } from 'zod';
import type { Learnt } from '../../core/parse/discourse/parsers.ts';
import {
  featuresVersion,
  fromStored,
  type ParserKind,
  parserKinds,
  storedSchema,
  toStored,
} from '../../core/parse/discourse/stored.ts';
import { manifestSchema } from '../../core/parse/model.ts';
import { UserError } from '../files/faults.ts';
import { readModelFile } from './models.ts';

const discourseManifest = manifestSchema.extend({
  kind: z.enum(parserKinds),
  features: z.literal(featuresVersion, 'it was trained on other features; train it again'),
  relationSet: z.string(),
  /** Which of the shared network's segmenters finds the units of raw text. */
  segmenter: z.string(),
  /** For an `encoder` model, the network and the head that it was trained on. */
  network: z.object({ fingerprint: z.string(), head: z.string() }).optional(),
});

export type DiscourseManifest = z.infer<typeof discourseManifest>;

export interface DiscourseModel {
  readonly manifest: DiscourseManifest;
  readonly learnt: Learnt<ParserKind>;
}

const weightsFile = 'weights.json.gz';
const mostBytes = 400 * 1024 ** 2;

export function readDiscourseModel(folder: string): DiscourseModel {
  const manifest = readModelFile(join(folder, 'manifest.json'), discourseManifest);
  const path = join(folder, weightsFile);
  let data: unknown;
  try {
    data = JSON.parse(gunzipSync(readFileSync(path), { maxOutputLength: mostBytes }).toString());
  } catch (error) {
    throw new UserError(`${path} is missing or damaged (${(error as Error).message})`);
  }
  const stored = storedSchema.safeParse(data).data;
  const learnt = stored && fromStored(stored);
  if (!learnt) throw new UserError(`${path} does not hold the weights of a discourse parser`);
  if (learnt.parser !== manifest.kind || learnt.relationSet !== manifest.relationSet) {
    const [has, wants] = [`${learnt.parser}, ${learnt.relationSet}`, `${manifest.kind}, ${manifest.relationSet}`];
    throw new UserError(`${path} belongs to another model (${has}) than its manifest describes (${wants})`);
  }
  return { manifest, learnt };
}

/** Refuses a path that holds anything but an earlier model, so that no file of the user's is written over. */
export function checkModelFolder(folder: string): void {
  if (!existsSync(folder) || existsSync(join(folder, weightsFile)) || readdirSync(folder).length === 0) return;
  throw new UserError(`${folder} holds other files; a model needs a folder of its own`);
}

export async function writeDiscourseModel(folder: string, model: DiscourseModel, card: string): Promise<void> {
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, weightsFile), gzipSync(JSON.stringify(toStored(model.learnt))));
  await writeFile(join(folder, 'README.md'), card);
  // Last, since a manifest is what makes a folder a model.
  await writeFile(join(folder, 'manifest.json'), `${JSON.stringify(model.manifest, null, 2)}\n`);
}
