import type { View } from '../view.ts';

export const graphViews: readonly View[] = [];
