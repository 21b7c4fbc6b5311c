/** The file of a project's clause labels, as its folder, a work package and a release have it. */
import { z } from 'zod';
import { definedLabelSchema, faultOfLabel, type LabelList } from '../hca/label-list.ts';
import { readJson } from './discourse/json.ts';
import { BadInput, type Source } from './format.ts';

export const clauseLabelsName = 'clause-labels.json';

const fileSchema = z.object({
  labels: z.array(definedLabelSchema).max(500).readonly().default([]),
  bareAdverbial: z.boolean().optional(),
});

export function writeLabelList(list: LabelList): string {
  return `${JSON.stringify(fileSchema.parse(list), null, 2)}\n`;
}

export function readLabelList(source: Source): LabelList {
  const list = readJson(source.text(), fileSchema);
  list.labels.forEach((label, at) => {
    const fault = faultOfLabel(label, list.labels.slice(0, at));
    if (fault) throw new BadInput(`label ${at + 1}: ${fault}`);
  });
  return list;
}
