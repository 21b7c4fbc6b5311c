import { type BrowserWindow, dialog, type OpenDialogOptions } from 'electron';
import type { PathRequest } from '../../core/api/files.ts';

const properties: Record<'files' | 'file' | 'folder', OpenDialogOptions['properties']> = {
  files: ['openFile', 'multiSelections'],
  file: ['openFile'],
  folder: ['openDirectory', 'createDirectory'],
};

export async function choosePaths(window: BrowserWindow, { kind, title, name }: PathRequest): Promise<string[]> {
  if (kind === 'save' || kind === 'new-folder') {
    const buttonLabel = kind === 'save' ? undefined : 'Create';
    const { canceled, filePath } = await dialog.showSaveDialog(window, {
      title,
      defaultPath: name,
      buttonLabel,
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    });
    return canceled ? [] : [filePath];
  }
  const { canceled, filePaths } = await dialog.showOpenDialog(window, { title, properties: properties[kind] });
  return canceled ? [] : filePaths;
}
