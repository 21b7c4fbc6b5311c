import Shuffle from '@lucide/svelte/icons/shuffle';
import { editing } from '../annotate/editing.svelte.ts';
import { app } from '../app/app.svelte.ts';
import type { Feature } from '../app/feature.ts';
import { editorCommands } from './commands.ts';
import ConvertScreen from './convert/ConvertScreen.svelte';
import ImportedDocument from './convert/ImportedDocument.svelte';
import { discourseEditor } from './editor.svelte.ts';
import SetsOverlay from './sets/SetsOverlay.svelte';
import { relationSets } from './sets/sets.svelte.ts';
import { discourseTaskEditor } from './task-editor.ts';

export const discourseFeature: Feature = {
  commands: [
    ...editorCommands,
    {
      id: 'relation-sets',
      group: 'Units and arcs',
      title: 'Edit the relation sets…',
      when: () => !!app.project,
      run: () => relationSets.edit(editing.active('discourse') ? discourseEditor.set.name : 'hit-cdtb'),
    },
  ],
  editors: { discourse: discourseTaskEditor },
  screens: [{ id: 'convert', title: 'Convert', icon: Shuffle, component: ConvertScreen }],
  preview: { applies: ({ trees }) => !!trees.discourse && !trees.clauses, component: ImportedDocument },
  overlay: SetsOverlay,
};
