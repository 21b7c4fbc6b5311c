import type { Command } from '../commands/command.ts';
import { app } from './app.svelte.ts';
import { switchTheme } from './theme.svelte.ts';

export const appCommands: readonly Command[] = [
  { id: 'palette', group: 'View', title: 'All commands…', keys: ['$mod+k'], run: () => (app.dialog = 'palette') },
  {
    id: 'help',
    group: 'View',
    title: 'Keys and relations',
    keys: ['[Shift]+?', 'F1'],
    run: () => (app.dialog = 'help'),
  },
  { id: 'theme', group: 'View', title: 'Switch between light and dark', run: switchTheme },
  { id: 'start', group: 'View', title: 'Projects', run: () => (app.screen = 'start') },
];
