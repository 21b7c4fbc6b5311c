/** Learns a clause model, tests it and writes its folder, for the command line and the app alike. */
import { learnClauses, type LearningOptions } from '../../../core/parse/clauses/learn/learn.ts';
import { type Example, keyOf } from '../../../core/parse/clauses/learn/lessons.ts';
import { type LearningReport, takesOver } from '../../../core/parse/clauses/learn/report.ts';
import type { ClauseReader } from '../../../core/parse/clauses/reader.ts';
import type { Model } from '../../../core/parse/model.ts';
import { UserError } from '../../files/faults.ts';
import { correctionsOf, examplesOf, writeLearnt } from '../clauses/learnt.ts';
import { loadReader } from '../clauses/parser.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { checkModelFolder } from '../trained-folder.ts';

export interface ClauseOrder extends Pick<LearningOptions, 'seed' | 'holdOut' | 'bareAdverbial'> {
  readonly parser: 'clauses';
  readonly examples: readonly Example[];
  /** Trees that were past the limit, and are not among the examples. */
  readonly leftOut?: number;
  /** Not itself a learnt model. */
  readonly base: Model;
  readonly folder: string;
  readonly title: string;
  /** Nothing is written unless the report says that it `takesOver`. */
  readonly onlyIfBetter?: boolean;
  /** The learnt model to compare it with, whose base is the same. */
  readonly rival?: Model;
}

async function rivalOf(model: Model, base: ClauseReader): Promise<LearningOptions['rival']> {
  const corrections = await correctionsOf(model, base);
  const seen = new Set(examplesOf(model).map(keyOf));
  return corrections && { name: model.name, corrections, hasSeen: (example) => seen.has(keyOf(example)) };
}

export async function trainClauseModel(
  order: ClauseOrder,
  runtime: Runtime,
  progress: (stage: string, share: number) => void,
): Promise<LearningReport> {
  const { examples, base, folder, title } = order;
  checkModelFolder(folder);
  if (examples.length === 0) throw new UserError('there is no clause tree to learn from');
  const reader = await loadReader(base, runtime);
  const rival = order.rival && (await rivalOf(order.rival, reader));
  const learning = await learnClauses(reader, examples, { ...order, rival, progress });
  const leftOut = learning.report.leftOut + (order.leftOut ?? 0);
  const training = { parser: 'clauses', base: base.name, ...learning.report, leftOut } as const;
  if (!order.onlyIfBetter || takesOver(training)) await writeLearnt(folder, learning, { base, title, training });
  return training;
}
