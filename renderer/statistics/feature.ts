import ChartColumn from '@lucide/svelte/icons/chart-column';
import type { Feature } from '../app/feature.ts';
import StatisticsScreen from './StatisticsScreen.svelte';

export const statisticsFeature: Feature = {
  screens: [{ id: 'statistics', title: 'Statistics', icon: ChartColumn, component: StatisticsScreen }],
};
