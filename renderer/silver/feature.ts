import ChartColumn from '@lucide/svelte/icons/chart-column';
import { isParse } from '../../core/draw/syntax/parse.ts';
import type { Feature } from '../app/feature.ts';
import DifferenceBanner from './DifferenceBanner.svelte';
import StatisticsScreen from './StatisticsScreen.svelte';
import SyntaxPanel from './SyntaxPanel.svelte';

export const silverFeature: Feature = {
  screens: [{ id: 'statistics', title: 'Statistics', icon: ChartColumn, component: StatisticsScreen }],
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
