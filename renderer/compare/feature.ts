import { editing } from '../annotate/editing.svelte.ts';
import { session } from '../annotate/session.svelte.ts';
import type { Feature } from '../app/feature.ts';
import type { Command } from '../commands/command.ts';
import { against } from './against.svelte.ts';
import AgainstBanner from './AgainstBanner.svelte';

const idle = (): boolean => editing.active() && !editing.editor?.busy();
const comparing = (): boolean => idle() && against.layer !== undefined;

const commands: Command[] = [
  {
    id: 'against',
    title: 'Show or hide the differences from another layer',
    keys: ['Shift+v'],
    when: () => comparing() || (idle() && session.versions.some((version) => version !== session.shown)),
    run: () => against.toggle(),
  },
  {
    id: 'next-difference',
    title: 'Next difference',
    keys: ['Shift+n', 'F7'],
    when: comparing,
    run: () => against.step(1),
  },
  {
    id: 'previous-difference',
    title: 'Previous difference',
    keys: ['Shift+F7'],
    when: comparing,
    run: () => against.step(-1),
  },
].map((command) => ({ group: 'Items', ...command }));

export const compareFeature: Feature = { commands, banner: AgainstBanner };
