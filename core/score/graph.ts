import type { Census, Scorer } from './scorer.ts';

export const graphScorers: readonly Scorer[] = [];

export const graphCensuses: readonly (() => Census)[] = [];
