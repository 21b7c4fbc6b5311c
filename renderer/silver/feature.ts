import { isParse } from '../../core/draw/syntax/parse.ts';
import type { Feature } from '../app/feature.ts';
import DifferenceBanner from './DifferenceBanner.svelte';
import SyntaxPanel from './SyntaxPanel.svelte';

export const silverFeature: Feature = {
  panels: [
    {
      id: 'syntax',
      title: 'Syntax',
      applies: ({ item, analyses }) => item.kind === 'sentence' && analyses.some(isParse),
      component: SyntaxPanel,
    },
  ],
  banner: DifferenceBanner,
};
