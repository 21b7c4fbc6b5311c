import type { Format, Step } from '../format.ts';

export const discourseFormats: readonly Format[] = [];
export const discourseSteps: readonly Step[] = [];
