import type { Feature } from '../app/feature.ts';

export const discourseFeature: Feature = {};
