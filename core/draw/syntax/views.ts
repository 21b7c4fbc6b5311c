import type { View } from '../view.ts';

export const syntaxViews: readonly View[] = [];
