import type { Census, Scorer } from './scorer.ts';

export const discourseScorers: readonly Scorer[] = [];

export const discourseCensuses: readonly (() => Census)[] = [];
