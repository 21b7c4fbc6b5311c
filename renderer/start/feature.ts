import { app } from '../app/app.svelte.ts';
import type { Feature } from '../app/feature.ts';
import NameOverlay from './NameOverlay.svelte';
import StartScreen from './StartScreen.svelte';

export const startFeature: Feature = {
  commands: [{ id: 'annotator', group: 'File', title: 'Change annotator…', run: () => (app.dialog = 'name') }],
  home: StartScreen,
  overlay: NameOverlay,
};
