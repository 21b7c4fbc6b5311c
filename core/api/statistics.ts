/** Calls that count and score a layer. */
import { z } from 'zod';
import type { Chart } from '../score/charts.ts';
import type { Table } from '../score/table.ts';
import { conditionsSchema } from '../text/schema.ts';
import { takes } from './call.ts';

export interface LayerStatistics {
  readonly tables: readonly Table[];
  readonly charts: readonly Chart[];
}

export interface LayerScores {
  /** None if the layers share no item. */
  readonly tables: readonly Table[];
  /** The ids of the items whose trees are not the same, and of those that only one layer has. */
  readonly differing: readonly string[];
  readonly onlyGold: readonly string[];
  readonly onlyPredicted: readonly string[];
}

/** Only the items that meet `where` count. `by` names a field, whose values get a column each in further tables. */
const grouping = { where: conditionsSchema.optional(), by: z.string().optional() };

export const statisticsCalls = {
  layerStatistics: takes(z.object({ layer: z.string(), ...grouping })).gives<LayerStatistics>(),
  layerScores: takes(z.object({ gold: z.string(), predicted: z.string(), ...grouping })).gives<LayerScores>(),
};
