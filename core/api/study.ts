/** Calls that set a corpus's clause trees against its graphs. */
import { z } from 'zod';
import { type Ruling, rulingSchema } from '../graph/repair/agreement.ts';
import type { Decisions } from '../graph/repair/chance.ts';
import type { Study } from '../graph/study/matrix.ts';
import { conditionsSchema } from '../text/schema.ts';
import { takes } from './call.ts';

export interface GraphLayer {
  readonly layer: string;
  readonly framework: string;
}

export interface StudyChoices {
  /** The layers with clause trees, and those with graphs; the fullest first. */
  readonly trees: readonly string[];
  readonly graphs: readonly GraphLayer[];
}

export interface LayerStudy extends Study {
  /** The graphs left out, for want of a clause tree of the same text. */
  readonly withoutTree: readonly string[];
}

export const studyCalls = {
  studyChoices: takes(z.undefined()).gives<StudyChoices>(),
  /** `by` names a field to split by. */
  relationEdges: takes(
    z.object({
      trees: z.string(),
      graphs: z.string(),
      framework: z.string(),
      by: z.string().optional(),
      where: conditionsSchema.optional(),
    }),
  ).gives<LayerStudy>(),
  edgeRulings: takes(z.undefined()).gives<Ruling[]>(),
  /** Without `agrees`, the built-in table decides again. */
  ruleOnEdge: takes(rulingSchema.partial({ agrees: true })).gives<Ruling[]>(),
  repairDecisions: takes(z.undefined()).gives<Decisions>(),
};
