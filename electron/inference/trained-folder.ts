/** The folder of a model that Clauseworks has trained: manifest.json, weights.json.gz, and texts such as its card. */
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import type { Manifest } from '../../core/parse/model.ts';
import { UserError } from '../files/faults.ts';
import { writeWhole } from '../files/output.ts';
import { makeFolder } from '../files/staging.ts';

const weightsFile = 'weights.json.gz';
const mostBytes = 400 * 1024 ** 2;

const sha256Of = (json: string): string => createHash('sha256').update(json).digest('hex');

export function foreignWeights(folder: string): UserError {
  return new UserError(`${join(folder, weightsFile)} belongs to another model than its manifest describes`);
}

/** `sha256` is the manifest's. `restore` gives nothing for data that are not the weights of `what`. */
export function readWeights<T>(
  folder: string,
  sha256: string,
  what: string,
  restore: (data: unknown) => T | undefined,
): T {
  const path = join(folder, weightsFile);
  let json: string;
  let data: unknown;
  try {
    json = gunzipSync(readFileSync(path), { maxOutputLength: mostBytes }).toString();
    data = JSON.parse(json);
  } catch (error) {
    throw new UserError(`${path} is missing or damaged (${(error as Error).message})`);
  }
  const restored = restore(data);
  if (restored === undefined) throw new UserError(`${path} does not hold the weights of ${what}`);
  if (sha256Of(json) !== sha256) throw foreignWeights(folder);
  return restored;
}

/** Refuses a path that holds anything but an earlier model, so that no file of the user's is written over. */
export function checkModelFolder(folder: string): void {
  if (!existsSync(folder) || existsSync(join(folder, weightsFile))) return;
  if (!statSync(folder).isDirectory()) throw new UserError(`${folder} is a file; a model is a folder`);
  if (readdirSync(folder).every((name) => name.startsWith('.'))) return;
  throw new UserError(`${folder} holds other files; a model needs a folder of its own`);
}

/** The manifest gains the `sha256` of the weights as JSON, so that another model's are noticed. */
export async function writeTrainedModel(
  folder: string,
  manifest: Manifest,
  weights: unknown,
  texts: Readonly<Record<string, string>>,
): Promise<void> {
  const json = JSON.stringify(weights);
  await makeFolder(folder);
  await writeWhole(join(folder, weightsFile), gzipSync(json));
  for (const [name, text] of Object.entries(texts)) await writeWhole(join(folder, name), [text]);
  // Last, since a manifest is what makes a folder a model.
  const whole = { ...manifest, sha256: sha256Of(json) };
  await writeWhole(join(folder, 'manifest.json'), [`${JSON.stringify(whole, null, 2)}\n`]);
}
