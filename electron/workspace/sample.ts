import { existsSync, readdirSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { describeDiagnostic, type Diagnostic } from '../../core/formats/format.ts';
import { resourcePath } from '../files/resources.ts';
import { renameOver } from '../files/staging.ts';
import { importFiles } from './import.ts';
import { Project } from './project.ts';
import { homePath } from './settings.ts';

/** Imports resources/sample, the sentences first. The graphs of gold.amr go to gold. */
export async function importSample(project: Project): Promise<Diagnostic[]> {
  const diagnostics: Diagnostic[] = [];
  const names = readdirSync(resourcePath('sample')).filter((name) => !/\.md$/.test(name));
  const rank = (name: string): number => (name === 'sentences.features' ? 0 : 1);
  for (const name of names.sort((a, b) => rank(a) - rank(b) || (a < b ? -1 : 1))) {
    const layer = name === 'gold.amr' ? 'gold' : undefined;
    await importFiles(project, { paths: [resourcePath('sample', name)], layer, choices: {} }, (found) =>
      diagnostics.push(found),
    );
  }
  return diagnostics;
}

/** The user's own copy of the sample, made on first use. */
export async function openSample(): Promise<Project> {
  const path = homePath('Sample');
  if (!existsSync(path)) {
    const partial = homePath('Sample.partial');
    await rm(partial, { recursive: true, force: true });
    const project = await Project.openOrCreate(partial, { name: 'Sample' });
    for (const diagnostic of await importSample(project)) console.error(describeDiagnostic(diagnostic));
    await project.close();
    await renameOver(partial, path);
  }
  return new Project(path);
}
