/** What a user is told about a learnt clause model. */
import { z } from 'zod';
import type { Table } from '../../../score/table.ts';
import { counted } from '../../../text/count.ts';
import { cardWith } from '../../card.ts';

/** F1s from tokens; without `marker` or `full` where the trees have no markers or no attachments. */
export const scoresSchema = z.object({
  boundary: z.number(),
  marker: z.number().optional(),
  full: z.number().optional(),
  /** The percentage of trees that are wholly right, markers aside. */
  whole: z.number(),
  /** A tree's mean number of boundaries, markers and Parseval nodes that are missed or wrongly added. */
  errors: z.number(),
});

export type Scores = z.infer<typeof scoresSchema>;

export const learningReportSchema = z.object({
  parser: z.literal('clauses'),
  /** The name of the model that it corrects. */
  base: z.string(),
  trees: z.int(),
  /** Trees past the limit on words. */
  leftOut: z.int(),
  /** Labels that the base lacks. */
  added: z.array(z.string()),
  seed: z.number(),
  /** From models trained without those trees. */
  heldOut: z
    .object({
      trees: z.int(),
      /** By the number of trees learnt from. The first point, at 0, is the base. */
      curve: z.array(scoresSchema.extend({ taught: z.int() })).min(2),
      /** It makes fewer errors than the base, by more than chance would readily give. */
      better: z.boolean(),
      /** The learnt model that was in use, on those of the trees that it has not seen either: errors a tree. */
      rival: z
        .object({ name: z.string(), trees: z.int(), errors: z.number(), new: z.number(), base: z.number() })
        .optional(),
    })
    .optional(),
});

export type LearningReport = Readonly<z.infer<typeof learningReportSchema>>;

/** Whether the new model has shown itself better than the base, and than the model in use. */
export function takesOver({ heldOut }: LearningReport): boolean {
  return !!heldOut?.better && (!heldOut.rival || heldOut.rival.new < heldOut.rival.errors);
}

export function learntFrom({ trees, leftOut, base, added }: LearningReport): string {
  const limit = leftOut > 0 ? ` (${leftOut.toLocaleString('en')} more were past the limit)` : '';
  const labels = added.length > 0 ? `, adding ${added.join(', ')}` : '';
  return `${counted(trees, 'tree')}${limit} over ${base}${labels}`;
}

export const scoreTitles = { boundary: 'Boundary', marker: 'Marker', full: 'Full', whole: 'Wholly right' } as const;

/** The learning curve. */
export function curveTable({ base, heldOut }: LearningReport): Table | undefined {
  if (!heldOut) return undefined;
  const { curve, trees } = heldOut;
  const keys = (['boundary', 'marker', 'full', 'whole'] as const).filter((key) => curve[0][key] !== undefined);
  const notes = [
    'F1 from tokens, on trees that were set aside; the final model learns from those too.',
    trees < 100 && 'So few trees give only a rough figure.',
  ];
  return {
    title: `Held out: ${counted(trees, 'tree')}`,
    columns: ['Learnt from', ...keys.map((key) => scoreTitles[key]), 'Errors a tree'],
    rows: curve.map((point) => [
      point.taught === 0 ? `none (${base})` : counted(point.taught, 'tree'),
      ...keys.map((key) => point[key]!.toFixed(1) + (key === 'whole' ? '%' : '')),
      point.errors.toFixed(2),
    ]),
    note: notes.filter(Boolean).join(' '),
  };
}

/** The README.md of the model's folder. */
export function cardOf(report: LearningReport): string {
  const about = `Learnt by Clauseworks with seed ${report.seed} from ${learntFrom(report)}.`;
  const trees = '`trees.hca` holds those trees and their text, so share this folder only as you would share them.';
  return cardWith('Clause model', `${about} ${trees}`, curveTable(report));
}
