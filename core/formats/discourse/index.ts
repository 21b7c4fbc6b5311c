import type { Format, Step } from '../format.ts';
import { cdtb } from './cdtb.ts';
import { conversion } from './conversion.ts';
import { dep } from './dep.ts';
import { dis } from './dis.ts';
import { hitCdtb } from './hit-cdtb.ts';
import { pdtb } from './pdtb.ts';
import { rels } from './disrpt/index.ts';
import { rs3 } from './rs3.ts';
import { writeRs3 } from './rs3-write.ts';
import { rsd } from './rsd.ts';

export const discourseFormats: readonly Format[] = [
  dep,
  rels,
  rsd,
  cdtb,
  { ...rs3, write: writeRs3 },
  dis,
  pdtb,
  hitCdtb,
];
export const discourseSteps: readonly Step[] = [conversion];
