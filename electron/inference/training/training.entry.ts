/** The process that trains one discourse parser for the app. */
import type { TrainingReport } from '../../../core/parse/discourse/card.ts';
import { explainFault } from '../../files/faults.ts';
import { parentChannel } from '../../workspace/host.ts';
import { type TrainingOrder, trainModel } from './training.ts';
import { Runtime } from '../runtime/runtime.ts';

export type TrainingNews =
  { readonly share: number } | { readonly report: TrainingReport } | { readonly fault: string };

const parent = parentChannel();
const tell = (news: TrainingNews): void => parent.send(news);

parent.onMessage((order) => {
  // One thread, so that annotating stays quick.
  trainModel(order as TrainingOrder, new Runtime('auto', 1), (_, share) => tell({ share })).then(
    (report) => tell({ report }),
    (error: unknown) => tell({ fault: explainFault(error) ?? `Training failed: ${String(error)}` }),
  );
});
