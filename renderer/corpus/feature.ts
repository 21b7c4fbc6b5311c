import Library from '@lucide/svelte/icons/library';
import { editing } from '../annotate/editing.svelte.ts';
import { session } from '../annotate/session.svelte.ts';
import type { Feature } from '../app/feature.ts';
import CorpusScreen from './CorpusScreen.svelte';
import { exclusion } from './exclusion.svelte.ts';
import ExclusionBar from './ExclusionBar.svelte';

export const corpusFeature: Feature = {
  commands: [
    {
      id: 'exclude-item',
      group: 'Items',
      title: 'Exclude this item…',
      keys: ['$mod+Backspace', '$mod+Delete'],
      when: () => editing.active() && !editing.editor?.busy() && !session.draft,
      run: () => exclusion.begin(),
    },
  ],
  banner: ExclusionBar,
  screens: [{ id: 'corpus', title: 'Corpus', icon: Library, component: CorpusScreen }],
};
