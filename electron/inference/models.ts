/** Finding models: a model is a folder with a manifest.json. */
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { z } from 'zod';
import { manifestSchema, type Model } from '../../core/parse/model.ts';
import { editionPath } from '../files/edition.ts';
import { UserError } from '../files/faults.ts';
import { resourcePath } from '../files/resources.ts';

/** A JSON file of a model, or an error that says what is wrong with it. */
export function readModelFile<T>(path: string, schema: z.ZodType<T>): T {
  let data: unknown;
  try {
    data = JSON.parse(readFileSync(path, 'utf8').trim());
  } catch (error) {
    throw new UserError(`${path} is missing or damaged (${(error as Error).message})`);
  }
  const parsed = schema.safeParse(data);
  if (parsed.success) return parsed.data;
  const [{ path: field, message }] = parsed.error.issues;
  throw new UserError(`${path} does not fit this version of Clauseworks (${field.join('.')}: ${message})`);
}

export function unknownKind({ name, manifest: { kind } }: Model): UserError {
  return new UserError(`${name} is a model of the kind ${kind}, which this version of Clauseworks cannot run`);
}

export function modelAt(path: string): Model {
  const folder = resolve(statSync(path).isFile() ? dirname(path) : path);
  if (!existsSync(join(folder, 'manifest.json')) || (statSync(path).isFile() && basename(path) !== 'manifest.json')) {
    throw new UserError(`${path} is not a model; a model is a folder with a manifest.json`);
  }
  return { name: basename(folder), folder, manifest: readModelFile(join(folder, 'manifest.json'), manifestSchema) };
}

/** The models in the folders under `parent`. One that cannot be read is left out, and passed to `skipped`. */
export function modelsIn(parent: string, skipped?: (cause: string) => void): Model[] {
  const names = existsSync(parent) ? readdirSync(parent).sort() : [];
  return names
    .filter((name) => !name.startsWith('.') && existsSync(join(parent, name, 'manifest.json')))
    .flatMap((name) => {
      try {
        return modelAt(join(parent, name));
      } catch (error) {
        if (!skipped || !(error instanceof UserError)) throw error;
        skipped(error.message);
        return [];
      }
    });
}

/** A team edition's models come first, and are the default for their task and language. */
export function shippedModels(): Model[] {
  const teams = modelsIn(editionPath('models'))
    .sort((a, b) => Number(!a.manifest.default) - Number(!b.manifest.default))
    .map((model) => ({ ...model, manifest: { ...model.manifest, default: true } }));
  return [...teams, ...modelsIn(resourcePath('models')).filter(({ name }) => teams.every((own) => own.name !== name))];
}

/** A shipped model by its name, or else the model at a path. */
export function findModel(nameOrPath: string): Model {
  const shipped = shippedModels();
  const named = shipped.find(({ name }) => name === nameOrPath.toLowerCase());
  if (named) return named;
  if (existsSync(nameOrPath)) return modelAt(nameOrPath);
  const names = shipped.map(({ name }) => name).join(', ');
  throw new UserError(`there is no model ${nameOrPath}; give a model's folder or one of ${names}`);
}
