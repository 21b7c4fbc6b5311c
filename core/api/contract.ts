/** Everything that the renderer may ask of the workspace, and everything that it hears. Both hosts carry just this. */
import type { z } from 'zod';
import { abbreviationCalls } from './abbreviations.ts';
import { appCalls, type JobState } from './app.ts';
import type { Reply, ResultOf } from './call.ts';
import { clauseLabelCalls } from './clause-labels.ts';
import { corpusCalls } from './corpus.ts';
import { correctionCalls } from './corrections.ts';
import { discourseCalls } from './discourse.ts';
import { fileCalls } from './files.ts';
import { graphCalls } from './graph.ts';
import { vocabularyCalls } from './vocabulary.ts';
import { historyCalls } from './history.ts';
import { itemCalls } from './items.ts';
import { learnCalls } from './learn.ts';
import { metadataCalls } from './metadata.ts';
import { ownParserCalls } from './own-parser.ts';
import { statisticsCalls } from './statistics.ts';
import { studyCalls } from './study.ts';
import { suggestCalls } from './suggest.ts';
import { teamCalls } from './team.ts';
import { trainCalls } from './train.ts';
import { updateCalls } from './update.ts';

export const contract = {
  ...appCalls,
  ...itemCalls,
  ...historyCalls,
  ...correctionCalls,
  ...fileCalls,
  ...updateCalls,
  ...corpusCalls,
  ...abbreviationCalls,
  ...clauseLabelCalls,
  ...metadataCalls,
  ...statisticsCalls,
  ...studyCalls,
  ...graphCalls,
  ...vocabularyCalls,
  ...discourseCalls,
  ...suggestCalls,
  ...ownParserCalls,
  ...trainCalls,
  ...learnCalls,
  ...teamCalls,
};

export type CallName = keyof typeof contract;
export type Params<Name extends CallName> = z.input<(typeof contract)[Name]['params']>;
export type Result<Name extends CallName> = ResultOf<(typeof contract)[Name]>;

export type WorkspaceEvent =
  /** The annotator or the open project is another. */
  | { readonly type: 'state' }
  /** Revisions of these items were added; without `items`, anything in the project may have changed. With `revisions`, those are all that changed. */
  | { readonly type: 'changed'; readonly items?: readonly string[]; readonly revisions?: readonly string[] }
  | { readonly type: 'records'; readonly topic: string }
  | { readonly type: 'job'; readonly job: JobState }
  /** From the host: a menu command was chosen, or a file was opened with the app. */
  | { readonly type: 'command'; readonly id: string }
  | { readonly type: 'open'; readonly paths: readonly string[] };

/** How a host carries the contract. */
export interface Bridge {
  call(name: string, params: unknown): Promise<Reply>;
  listen(listener: (event: WorkspaceEvent) => void): void;
}
