import type { Format } from '../format.ts';

export const graphFormats: readonly Format[] = [];
