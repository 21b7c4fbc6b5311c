import Network from '@lucide/svelte/icons/network';
import type { Task } from '../../core/project/tasks.ts';
import { app } from '../app/app.svelte.ts';
import type { Feature } from '../app/feature.ts';
import { advise } from '../app/notices.svelte.ts';
import type { Command } from '../commands/command.ts';
import AnnotateScreen from './AnnotateScreen.svelte';
import { editing } from './editing.svelte.ts';
import { followWorkspace } from './following.ts';
import { contextWide, listShown, panelChoice } from './layout.ts';
import { session } from './session.svelte.ts';

const annotating = (): boolean => app.screen === 'annotate' && !!app.project;
const when = (): boolean => editing.active() && !editing.editor?.busy();

async function accept(): Promise<void> {
  const { editor } = editing;
  if (!editor || !session.task) return;
  const obstacle = editor.obstacle();
  if (obstacle) advise(`${obstacle}. Finish the tree, or flag it with F.`);
  else await session.accept<Task>(session.task, editor.tree());
}

function turnLayer(step: number): void {
  const labels = [...session.versions.map(({ label }) => label), null];
  session.show(labels.at((labels.indexOf(session.shown?.label ?? null) + step) % labels.length));
}

function search(): void {
  listShown.value = true;
  requestAnimationFrame(() => document.querySelector<HTMLInputElement>('#item-search')?.select());
}

const commands: Command[] = [
  { id: 'accept', title: 'Accept and move on', keys: ['Enter'], when, run: accept },
  { id: 'next-item', title: 'Next item', keys: ['PageDown', '.'], repeats: true, when, run: () => session.step(1) },
  {
    id: 'previous-item',
    title: 'Previous item',
    keys: ['PageUp', ','],
    repeats: true,
    when,
    run: () => session.step(-1),
  },
  { id: 'undo', title: 'Undo', keys: ['$mod+z', 'z'], when, run: () => session.restore('undo') },
  { id: 'redo', title: 'Redo', keys: ['$mod+Shift+z', 'y', '$mod+y'], when, run: () => session.restore('redo') },
  { id: 'flag', title: 'Flag with a comment', keys: ['f'], when, run: () => (editing.flagging = true) },
  { id: 'next-layer', title: 'Show the next layer', keys: ['q'], when, run: () => turnLayer(1) },
  { id: 'previous-layer', title: 'Show the previous layer', keys: ['Shift+q'], when, run: () => turnLayer(-1) },
  { id: 'blank', title: 'Start from blank', keys: ['Shift+b'], when, run: () => session.show(null) },
  {
    id: 'search',
    title: 'Search the items',
    keys: ['[Shift]+/'],
    when: annotating,
    run: search,
  },
  {
    id: 'find',
    title: 'Search the items',
    keys: ['$mod+f'],
    keyOnly: true,
    help: false as const,
    // A document has a search of its own.
    when: () => annotating() && !editing.active('discourse'),
    run: search,
  },
  {
    id: 'toggle-list',
    title: 'Show or hide the list',
    keys: ['$mod+b'],
    when,
    run: () => (listShown.value = !listShown.value),
  },
  {
    id: 'toggle-context',
    title: 'Show more or less of the document',
    keys: ['$mod+d'],
    when: () => when() && !!session.view?.context,
    run: () => (contextWide.value = !contextWide.value),
  },
  {
    id: 'toggle-panel',
    title: 'Show or hide the side panel',
    keys: ['$mod+j'],
    when,
    run: () => (panelChoice.value = { ...panelChoice.value, shown: !panelChoice.value.shown }),
  },
].map((command) => ({ group: 'Items', ...command }));

export const annotateFeature: Feature = {
  commands,
  start: followWorkspace,
  awaited: { arrival: () => session.loading, giveUp: () => session.stay() },
  screens: [{ id: 'annotate', title: 'Annotate', icon: Network, component: AnnotateScreen }],
};
