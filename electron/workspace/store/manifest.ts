import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { z } from 'zod';
import { copyEditionFiles } from '../../files/edition.ts';
import { UserError } from '../../files/faults.ts';
import { writeWhole } from '../../files/output.ts';

export const formatVersion = 2;
export const manifestName = 'clauseworks.json';

const manifestSchema = z.object({ formatVersion: z.int().positive(), id: z.string().min(1), name: z.string() });
export type Manifest = z.output<typeof manifestSchema>;

export function isProject(path: string): boolean {
  return existsSync(join(path, manifestName));
}

export function readManifest(path: string): Manifest {
  if (!isProject(path)) {
    throw new UserError(
      existsSync(path)
        ? `${path} is not a Clauseworks project: it has no ${manifestName}`
        : `There is no project at ${path}`,
    );
  }
  const text = new TextDecoder().decode(readFileSync(join(path, manifestName)));
  let data: Partial<Manifest> | undefined;
  try {
    data = JSON.parse(text) as Partial<Manifest>;
  } catch {
    // Reported below, like any other damage.
  }
  if ((data?.formatVersion ?? 0) > formatVersion) {
    throw new UserError(
      `${path} was saved by a later Clauseworks (format ${data?.formatVersion}; this one reads ${formatVersion}). Update Clauseworks to open it.`,
    );
  }
  const manifest = manifestSchema.safeParse(data);
  if (!manifest.success) throw new UserError(`${join(path, manifestName)} is damaged; restore it from git or a backup`);
  return manifest.data;
}

/** Makes a folder a project. It may hold other files, unless they would be taken for the project's own. */
export async function createManifest(
  path: string,
  identity: Partial<Pick<Manifest, 'id' | 'name'>> = {},
): Promise<void> {
  if (isProject(path)) throw new UserError(`${path} is a project already`);
  const taken = existsSync(path)
    ? readdirSync(path).find((name) => /^(?:items|analyses|layers|records)$/i.test(name))
    : undefined;
  if (taken) throw new UserError(`${path} has a “${taken}” of its own; choose a new or empty folder for the project`);
  const manifest: Manifest = { formatVersion, id: identity.id ?? randomUUID(), name: identity.name ?? basename(path) };
  await copyEditionFiles(path);
  await writeManifest(path, manifest);
}

function writeManifest(path: string, manifest: Manifest): Promise<unknown> {
  return writeWhole(join(path, manifestName), [`${JSON.stringify(manifest, null, 2)}\n`]);
}

/** Keeps an earlier Clauseworks out of a project that is about to get logs which it would misread. */
export async function raiseFormat(path: string): Promise<void> {
  const manifest = readManifest(path);
  if (manifest.formatVersion < formatVersion) await writeManifest(path, { ...manifest, formatVersion });
}
