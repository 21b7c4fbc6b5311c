/** The small text files that a team keeps in its project's folder, or names to a command. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, describeDiagnostic, type Report } from '../../../core/formats/format.ts';
import { UserError } from '../../files/faults.ts';
import { fileSource } from '../../files/source.ts';
import type { Project } from '../project.ts';

export const guidelinesName = 'guidelines.md';

/** Runs a reader of one file, turning its bad input into a refusal. */
export function refusing<T>(file: string, read: () => T): T {
  const refuse: Report = (diagnostic) => {
    throw new UserError(describeDiagnostic({ ...diagnostic, file }).replace(' error:', ''));
  };
  return attempt(refuse, undefined, read)!;
}

const textAt = (path: string): string => refusing(path, () => fileSource(path).text());

/** The text of a file in the project's folder, if it is there. */
export function projectText(project: Project, name: string): string | undefined {
  const path = join(project.path, name);
  return existsSync(path) ? textAt(path) : undefined;
}
