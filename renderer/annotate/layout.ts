import { Preference } from '../store/preference.svelte.ts';

export const listShown = new Preference('list', true);

/** Whether a sentence is shown in its passage, rather than between its two neighbours. */
export const contextWide = new Preference('context-wide', false);

/** The side panel: whether it is open, its tab, and its share of the width. */
export const panelChoice = new Preference<{ shown: boolean; id?: string; share: number }>('panel', {
  shown: true,
  share: 0.42,
});

/** The panel's share if it needs little, or stands beside a document, whose editor has more to fit in. */
export const narrowShare = new Preference('document-share', 0.24);
