import type { Format, Step } from '../format.ts';
import { dep } from './dep.ts';
import { rsd } from './rsd.ts';

export const discourseFormats: readonly Format[] = [dep, rsd];
export const discourseSteps: readonly Step[] = [];
