import Sparkles from '@lucide/svelte/icons/sparkles';
import { editing } from '../annotate/editing.svelte.ts';
import { app } from '../app/app.svelte.ts';
import type { Feature } from '../app/feature.ts';
import type { Command } from '../commands/command.ts';
import DeviceStatus from './DeviceStatus.svelte';
import { models } from './models.svelte.ts';
import ModelsScreen from './ModelsScreen.svelte';
import SuggestionBanner from './SuggestionBanner.svelte';
import { suggestions } from './suggestions.svelte.ts';

const idle = (): boolean => editing.active() && !editing.editor?.busy();
const ready = (): boolean => idle() && !suggestions.waiting;
const hasItems = (): boolean => !!app.project?.itemCount;

const commands: Command[] = [
  { id: 'suggest', title: 'Suggest a tree', keys: ['Shift+t'], when: ready, run: () => suggestions.suggest() },
  {
    id: 'reparse',
    title: 'Parse again, keeping the boundaries',
    keys: ['Shift+p'],
    when: ready,
    run: () => suggestions.reparse(),
  },
  {
    id: 'next-doubt',
    title: 'Next doubtful decision',
    keys: ['d'],
    when: () => idle() && suggestions.doubts.length > 0,
    run: () => suggestions.visitNext(),
  },
  {
    id: 'preannotate',
    title: 'Pre-annotate the project',
    when: () => hasItems() && !models.preannotating,
    run: () => models.preannotate(),
  },
  { id: 'doubt-queue', title: 'Review the most doubtful first', when: hasItems, run: () => models.reviewByDoubt() },
].map((command) => ({ group: 'Suggestions', ...command }));

export const suggestFeature: Feature = {
  commands,
  screens: [{ id: 'models', title: 'Models', icon: Sparkles, component: ModelsScreen }],
  banner: SuggestionBanner,
  status: DeviceStatus,
};
