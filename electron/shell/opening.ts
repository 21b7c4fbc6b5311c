import { existsSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { packageRoot } from '../files/resources.ts';
import { isProject, manifestName } from '../workspace/store/manifest.ts';

export interface Opening {
  readonly project?: string;
  /** For the page to import, or to open as a work package. */
  readonly files: readonly string[];
}

/** What a command line or the system asks the app to open. */
export function whatToOpen(args: readonly string[], folder: string): Opening {
  const paths = args
    .filter((arg) => !arg.startsWith('-'))
    // Linux file managers may give URLs.
    .map((arg) => (arg.startsWith('file:///') ? fileURLToPath(arg) : resolve(folder, arg)))
    .map((path) => (basename(path) === manifestName ? dirname(path) : path))
    // Run from source, Electron's own first argument is the app's folder.
    .filter((path) => path !== packageRoot && existsSync(path));
  return { project: paths.find(isProject), files: paths.filter((path) => !isProject(path)) };
}
