/** Calls that count and score a layer. */
import { z } from 'zod';
import type { LinkedTable } from '../compare/linked-table.ts';
import type { Task } from '../project/tasks.ts';
import type { Chart } from '../score/charts.ts';
import type { Metric } from '../score/scorer.ts';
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
  /** A task in which the first of `differing` differs: a tree's, if any is. */
  readonly task?: Task;
}

/** Several layers against gold, in one kind of annotation. */
export interface LayerComparison {
  readonly task: Task;
  readonly title: string;
  /** The layers that have it. */
  readonly systems: readonly string[];
  /** Of the items that they all have, which the tables' cells point at. With none, there are no tables. */
  readonly ids: readonly string[];
  /** Those that can be tested, and the key of the one that was. */
  readonly metrics: readonly Metric[];
  readonly metric: string;
  readonly tables: readonly LinkedTable[];
}

/** Only the items that meet `where` count. `by` names a field, whose values get a column each in further tables. */
const grouping = { where: conditionsSchema.optional(), by: z.string().optional() };

const contest = z.object({ gold: z.string(), systems: z.array(z.string()), ...grouping });

export const statisticsCalls = {
  layerStatistics: takes(z.object({ layer: z.string(), ...grouping })).gives<LayerStatistics>(),
  layerScores: takes(z.object({ gold: z.string(), predicted: z.string(), ...grouping })).gives<LayerScores>(),
  compareLayers: takes(contest.extend({ metric: z.string().optional() })).gives<LayerComparison[]>(),
  /** A row for each error of each system. */
  layerErrors: takes(contest).gives<Table>(),
};
