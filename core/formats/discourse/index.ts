import type { Format, Step } from '../format.ts';
import { cdtb } from './cdtb.ts';
import { conversion } from './conversion.ts';
import { dep } from './dep.ts';
import { dis } from './dis.ts';
import { hitCdtb } from './hit-cdtb.ts';
import { pdtb } from './pdtb.ts';
import { rs3 } from './rs3.ts';
import { rsd } from './rsd.ts';

export const discourseFormats: readonly Format[] = [dep, rsd, cdtb, rs3, dis, pdtb, hitCdtb];
export const discourseSteps: readonly Step[] = [conversion];
