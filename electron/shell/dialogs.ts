import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, extname, resolve } from 'node:path';
import { type BrowserWindow, dialog, type FileFilter, type OpenDialogOptions } from 'electron';
import type { JobState } from '../../core/api/app.ts';
import type { PathRequest } from '../../core/api/files.ts';
import { leavingQuestion } from '../../core/api/leaving.ts';
import { changeSettings, readSettings } from '../workspace/settings.ts';

const properties: Record<'files' | 'file' | 'folder', OpenDialogOptions['properties']> = {
  files: ['openFile', 'multiSelections'],
  file: ['openFile'],
  folder: ['openDirectory', 'createDirectory'],
};

/** Where the last choice was made. Electron does not remember that. */
function startingFolder(): string {
  const { dialogFolder } = readSettings();
  return typeof dialogFolder === 'string' && existsSync(dialogFolder) ? dialogFolder : homedir();
}

/** A file to save is of the type of its proposed name. Any file can still be chosen. */
function filtersOf({ kind, name = '', extensions }: PathRequest): FileFilter[] | undefined {
  if (kind === 'folder' || kind === 'new-folder') return undefined;
  const offered = (extensions ?? [extname(name)]).filter((extension) => extension !== '');
  if (offered.length === 0) return undefined;
  return [
    {
      name: offered.length > 3 ? 'Supported files' : `${offered.join(', ')} files`,
      extensions: offered.map((extension) => extension.slice(1)),
    },
    { name: 'All files', extensions: ['*'] },
  ];
}

async function show(window: BrowserWindow, request: PathRequest): Promise<string[]> {
  const { kind, title, name = '' } = request;
  const options = { title, defaultPath: resolve(startingFolder(), name), filters: filtersOf(request) };
  if (kind === 'save' || kind === 'new-folder') {
    const { canceled, filePath } = await dialog.showSaveDialog(window, {
      ...options,
      buttonLabel: kind === 'save' ? undefined : 'Create',
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    });
    return canceled ? [] : [filePath];
  }
  const { canceled, filePaths } = await dialog.showOpenDialog(window, { ...options, properties: properties[kind] });
  return canceled ? [] : filePaths;
}

export async function choosePaths(window: BrowserWindow, request: PathRequest): Promise<string[]> {
  const paths = await show(window, request);
  if (paths.length > 0) changeSettings({ dialogFolder: dirname(paths[0]) });
  return paths;
}

/** For a project that the system asks us to open, of which the page knows nothing. */
export async function mayLeaveProject(window: BrowserWindow, jobs: readonly JobState[]): Promise<boolean> {
  const question = leavingQuestion(jobs);
  if (!question) return true;
  const { response } = await dialog.showMessageBox(window, {
    type: 'question',
    message: question.title,
    detail: question.text,
    buttons: [question.action, 'Cancel'],
    defaultId: 1,
    cancelId: 1,
  });
  return response === 0;
}
