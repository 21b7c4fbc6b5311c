import type { View } from '../view.ts';

export const discourseViews: readonly View[] = [];
