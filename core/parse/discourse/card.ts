/** What a user is told about a trained model. */
import { z } from 'zod';
import type { Table } from '../../score/table.ts';
import { counted } from '../../text/count.ts';
import { cardWith } from '../card.ts';
import { heldOutSchema } from './held-out.ts';
import { parserKinds } from './stored.ts';

export const reportSchema = z.object({
  parser: z.enum(parserKinds),
  relationSet: z.string(),
  relations: z.int(),
  documents: z.int(),
  units: z.int(),
  seed: z.number(),
  /** From a first model, trained without those documents. */
  heldOut: heldOutSchema.optional(),
  /** Those documents were given apart, and the scores are the final model's. */
  development: z.boolean().optional(),
});

export type TrainingReport = Readonly<z.infer<typeof reportSchema>>;

export function trainedOn({ documents, units, relations, relationSet }: TrainingReport): string {
  return `${counted(documents, 'document')}, ${counted(units, 'unit')}, ${counted(relations, 'relation')} (${relationSet})`;
}

export const encoderCaution =
  'The encoder has seen the training splits of CDTB, SciDTB, GUM and GCDT, so it scores too high on those.';

export function heldOutTable({ parser, heldOut, development }: TrainingReport): Table | undefined {
  if (!heldOut) return undefined;
  const notes = [
    development
      ? 'The model did not learn from these documents.'
      : 'Scored before the final training, which uses every document.',
    heldOut.units < 200 && 'So few units give only a rough figure.',
    parser === 'encoder' && encoderCaution,
  ];
  return {
    title: `Held out: ${counted(heldOut.documents, 'document')}, ${counted(heldOut.units, 'unit')}`,
    columns: ['', 'UAS', 'LAS'],
    rows: [
      [parser, heldOut.uas.toFixed(1), heldOut.las.toFixed(1)],
      ['previous unit', heldOut.baseline.toFixed(1), ''],
    ],
    note: notes.filter(Boolean).join(' '),
  };
}

/** The README.md of the model's folder. */
export function cardOf(report: TrainingReport): string {
  const about = `Trained by Clauseworks with seed ${report.seed} on ${trainedOn(report)}.`;
  return cardWith(`Discourse parser (${report.parser})`, about, heldOutTable(report));
}
