import { app } from '../app/app.svelte.ts';

export const place = $state({ tab: 'Contents' });

export function openCorpus(tab: string): void {
  place.tab = tab;
  app.screen = 'corpus';
}
