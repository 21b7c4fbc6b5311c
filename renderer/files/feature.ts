import { counted } from '../../core/text/count.ts';
import { app } from '../app/app.svelte.ts';
import type { Feature } from '../app/feature.ts';
import { mayLeaveProject } from '../app/leaving.ts';
import { notify } from '../app/notices.svelte.ts';
import type { Command } from '../commands/command.ts';
import { call } from '../host/workspace.ts';
import { ask } from '../ui/question.svelte.ts';
import FilesOverlay from './FilesOverlay.svelte';
import { chooseFolderToImport, chooseToImport, newProject, openProject } from './opening.ts';

const hasProject = (): boolean => !!app.project;

async function compact(): Promise<void> {
  const text = 'Forget the undo steps between accepted and flagged versions? Every current tree stays as it is.';
  if (await ask({ title: 'Compact the project', text, action: 'Compact' }))
    notify(`${counted(await call('compact'), 'byte')} freed.`);
}

const commands: readonly Command[] = [
  { id: 'new-project', group: 'File', title: 'New project…', run: newProject },
  { id: 'open-project', group: 'File', title: 'Open project…', keys: ['$mod+o'], run: openProject },
  {
    id: 'open-sample',
    group: 'File',
    title: 'Open the sample',
    run: async () => (await mayLeaveProject()) && call('openSample'),
  },
  { id: 'import', group: 'File', title: 'Import…', keys: ['$mod+i'], when: hasProject, run: chooseToImport },
  { id: 'import-folder', group: 'File', title: 'Import a folder…', when: hasProject, run: chooseFolderToImport },
  {
    id: 'export',
    group: 'File',
    title: 'Export…',
    keys: ['$mod+e'],
    when: hasProject,
    run: () => (app.dialog = 'export'),
  },
  {
    id: 'compact',
    group: 'File',
    title: 'Compact the project…',
    when: hasProject,
    run: compact,
  },
  { id: 'close-project', group: 'File', title: 'Close project', when: hasProject, run: () => call('closeProject') },
];

export const filesFeature: Feature = { commands, overlay: FilesOverlay };
