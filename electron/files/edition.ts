/** A team edition carries a team's guidelines, relation sets and models, laid out as in a project's folder. */
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { writeWhole } from './output.ts';
import { packageRoot, resourcePath } from './resources.ts';

/** What every new project starts with. */
export const editionFiles = ['guidelines.md', 'relation-sets.json'] as const;

/** `CLAUSEWORKS_EDITION` names a folder to use in place of a built-in one. */
export function editionPath(...parts: string[]): string {
  return resolve(process.env.CLAUSEWORKS_EDITION || resourcePath('edition'), ...parts);
}

/** The team's name, which the build writes into the app's package.json. */
export function editionName(): string | undefined {
  return (JSON.parse(readFileSync(join(packageRoot, 'package.json'), 'utf8')) as { edition?: string }).edition;
}

/** Copies, so that the project means the same to someone without this edition. A file already there is kept. */
export async function copyEditionFiles(project: string): Promise<void> {
  for (const name of editionFiles) {
    const [from, to] = [editionPath(name), join(project, name)];
    if (existsSync(from) && !existsSync(to)) await writeWhole(to, readFileSync(from));
  }
}
