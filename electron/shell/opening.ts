import { existsSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { packageRoot } from '../files/resources.ts';
import { isProject, manifestName } from '../workspace/store/manifest.ts';

/** What a command line or the system asks the app to open: a project, and files for the page to take. */
export function whatToOpen(args: readonly string[], folder: string): { project?: string; files: string[] } {
  const paths = args
    .filter((arg) => !arg.startsWith('-'))
    .map((arg) => resolve(folder, arg))
    .map((path) => (basename(path) === manifestName ? dirname(path) : path))
    // Run from source, Electron's own first argument is the app's folder.
    .filter((path) => path !== packageRoot && existsSync(path));
  return { project: paths.find(isProject), files: paths.filter((path) => !isProject(path)) };
}
