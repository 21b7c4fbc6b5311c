import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The folder that holds package.json, whether this runs from source or from the bundle. */
export const packageRoot: string = (() => {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, 'package.json')) && folder !== dirname(folder)) folder = dirname(folder);
  return folder;
})();

/** An installed app keeps its resources beside its archive, where native code can read them. */
const resources = packageRoot.endsWith('.asar') ? dirname(packageRoot) : join(packageRoot, 'resources');

export function resourcePath(...parts: string[]): string {
  return join(resources, ...parts);
}

/** A built entry point: `electron/inference/process/inference.entry.ts` is `entryPath('inference')`. */
export function entryPath(name: string): string {
  return join(packageRoot, 'dist', 'node', `${name}.js`);
}

export const rendererRoot = join(packageRoot, 'dist', 'renderer');
