import SearchIcon from '@lucide/svelte/icons/search';
import { app } from '../app/app.svelte.ts';
import type { Feature } from '../app/feature.ts';
import SearchScreen from './SearchScreen.svelte';

export const searchFeature: Feature = {
  screens: [{ id: 'search', title: 'Search', icon: SearchIcon, component: SearchScreen }],
  commands: [
    {
      id: 'search-trees',
      group: 'Team',
      title: 'Search the trees',
      keys: ['$mod+Shift+f'],
      when: () => !!app.project,
      run: () => (app.screen = 'search'),
    },
  ],
};
