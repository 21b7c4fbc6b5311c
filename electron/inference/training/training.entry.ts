/** The process that trains one model for the app. */
import { constants, setPriority } from 'node:os';
import type { LearningReport } from '../../../core/parse/clauses/learn/report.ts';
import type { TrainingReport } from '../../../core/parse/discourse/card.ts';
import { explainFault } from '../../files/faults.ts';
import { parentChannel } from '../../workspace/host.ts';
import { type ClauseOrder, trainClauseModel } from './clauses.ts';
import { type TrainingOrder, trainModel } from './training.ts';
import { Runtime } from '../runtime/runtime.ts';

export type Order = TrainingOrder | ClauseOrder;
export type ReportOf<O extends Order> = O extends ClauseOrder ? LearningReport : TrainingReport;

export type TrainingNews =
  { readonly share: number } | { readonly report: ReportOf<Order> } | { readonly fault: string };

const parent = parentChannel();
const tell = (news: TrainingNews): void => parent.send(news);

function train(order: Order): Promise<ReportOf<Order>> {
  // One thread, behind every other program, so that annotating stays quick.
  const runtime = new Runtime('auto', 1);
  try {
    setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
  } catch {
    // It is lower already, and may not be raised.
  }
  const progress = (_: string, share: number): void => tell({ share });
  return order.parser === 'clauses' ? trainClauseModel(order, runtime, progress) : trainModel(order, runtime, progress);
}

parent.onMessage((order) => {
  train(order as Order).then(
    (report) => tell({ report }),
    (error: unknown) => tell({ fault: explainFault(error) ?? `Training failed: ${String(error)}` }),
  );
});
