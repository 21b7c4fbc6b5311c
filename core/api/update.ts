/** Calls that take in a corrected version of an imported file. */
import type { Diagnostics } from './files.ts';
import { inputSchema } from './files.ts';
import { takes } from './call.ts';
import { z } from 'zod';
import type { UpdateSummary } from '../project/updates.ts';

const updateSchema = inputSchema.extend({ layer: z.string().trim().min(1).optional() });

export const updateCalls = {
  /** Changes nothing. Undefined if no file of these names has been imported. */
  previewUpdate: takes(updateSchema).gives<UpdateSummary | undefined>(),
  update: takes(updateSchema).gives<UpdateSummary & { diagnostics: Diagnostics }>(),
};
