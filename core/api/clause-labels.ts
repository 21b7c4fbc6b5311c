/** Calls for a project's own clause labels. */
import { z } from 'zod';
import { type DefinedLabel, definedLabelSchema, type LabelList, ownLabelSchema } from '../hca/label-list.ts';
import { type OwnLabel, relations } from '../hca/relations.ts';
import { takes } from './call.ts';
import { seen, type Versions } from './versions.ts';

export interface ProjectLabel extends DefinedLabel {
  readonly versions: Versions<DefinedLabel>;
  /** What clashes with a label that another copy of the project added. A key that clashes is left to the other. */
  readonly clash?: string;
}

export interface ProjectLabels extends LabelList {
  readonly labels: readonly ProjectLabel[];
}

/** How often trees have a label, whether the project lists it or not. */
export interface LabelUse extends OwnLabel {
  readonly uses: number;
  readonly layers: readonly string[];
}

/** What a change to a label did to the trees. Those with conflicting versions are skipped. */
export interface LabelOutcome {
  readonly uses: number;
  readonly trees: number;
  readonly skipped: number;
}

const labelChange = z.object({ label: definedLabelSchema, was: ownLabelSchema.optional(), seen });
export type LabelChange = z.output<typeof labelChange>;

export const clauseLabelCalls = {
  clauseLabels: takes(z.undefined()).gives<ProjectLabels>(),
  /** In the layers that the annotator sees. `restriction` says why they may not change the labels, if they may not. */
  clauseLabelUses: takes(z.undefined()).gives<{ used: LabelUse[]; restriction?: string }>(),
  /** Adds a label, or changes the one that it `was`, in the trees too. */
  saveClauseLabel: takes(labelChange).gives<LabelOutcome>(),
  /** The trees get `heir` in its place: by default the relation that it refines. */
  removeClauseLabel: takes(
    z.object({ label: ownLabelSchema, heir: z.union([z.enum(relations), ownLabelSchema]).optional() }),
  ).gives<LabelOutcome>(),
  acceptBareAdverbial: takes(z.object({ accepted: z.boolean() })).gives<void>(),
};
