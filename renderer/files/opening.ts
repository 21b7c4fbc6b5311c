import { app } from '../app/app.svelte.ts';
import { features } from '../app/feature.ts';
import { mayLeaveProject } from '../app/leaving.ts';
import { call } from '../host/workspace.ts';
import { choosePaths } from './choose.svelte.ts';

export async function newProject(): Promise<boolean> {
  if (!(await mayLeaveProject())) return false;
  const [path] = await choosePaths({ kind: 'new-folder', title: 'New project', name: 'My corpus' });
  if (path) await call('createProject', { path });
  return !!path;
}

export async function openProject(): Promise<void> {
  if (!(await mayLeaveProject())) return;
  const [path] = await choosePaths({ kind: 'folder', title: 'Open project' });
  if (!path) return;
  await call('openProject', { path });
  app.screen = 'annotate';
}

/** Takes files that were chosen, dropped or opened with the app. Data needs a project to go into. */
export async function openPaths(paths: readonly string[]): Promise<void> {
  if (paths.length === 0) return;
  for (const feature of features) if (await feature.open?.(paths)) return;
  if (app.project || (await newProject())) app.importing = paths;
}

export async function chooseToImport(): Promise<void> {
  await openPaths(await choosePaths({ kind: 'files', title: 'Import' }));
}

export async function chooseFolderToImport(): Promise<void> {
  await openPaths(await choosePaths({ kind: 'folder', title: 'Import a folder' }));
}
