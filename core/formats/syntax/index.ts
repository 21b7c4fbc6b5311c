import type { Format } from '../format.ts';

export const syntaxFormats: readonly Format[] = [];
