import Library from '@lucide/svelte/icons/library';
import type { Feature } from '../app/feature.ts';
import CorpusScreen from './CorpusScreen.svelte';

export const corpusFeature: Feature = {
  screens: [{ id: 'corpus', title: 'Corpus', icon: Library, component: CorpusScreen }],
};
