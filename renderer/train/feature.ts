import GraduationCap from '@lucide/svelte/icons/graduation-cap';
import type { Feature } from '../app/feature.ts';
import TrainScreen from './TrainScreen.svelte';

export const trainFeature: Feature = {
  screens: [{ id: 'train', title: 'Train', icon: GraduationCap, component: TrainScreen }],
};
