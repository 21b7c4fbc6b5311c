import { z } from 'zod';
import type { Calls, Handlers, Reply } from '../../core/api/call.ts';
import { contract } from '../../core/api/contract.ts';
import { explainFault, Unconfirmed } from '../files/faults.ts';
import { abbreviationHandlers } from './calls/abbreviations.ts';
import { appHandlers } from './calls/app.ts';
import { clauseLabelHandlers } from './calls/clause-labels.ts';
import { corpusHandlers } from './calls/corpus.ts';
import { correctionHandlers } from './calls/corrections.ts';
import { discourseHandlers } from './calls/discourse.ts';
import { fileHandlers } from './calls/files.ts';
import { graphHandlers } from './calls/graph.ts';
import { vocabularyHandlers } from './calls/vocabulary.ts';
import { historyHandlers } from './calls/history.ts';
import { itemHandlers } from './calls/items.ts';
import { learnHandlers } from './calls/learn.ts';
import { metadataHandlers } from './calls/metadata.ts';
import { ownParserHandlers } from './calls/own-parser.ts';
import { statisticsHandlers } from './calls/statistics.ts';
import { studyHandlers } from './calls/study.ts';
import { suggestHandlers } from './calls/suggest.ts';
import { teamHandlers } from './calls/team.ts';
import { trainHandlers } from './calls/train.ts';
import { updateHandlers } from './calls/update.ts';
import type { Workspace } from './workspace.ts';

export type Dispatch = (name: unknown, params: unknown) => Promise<Reply>;

/** The one door into the workspace, for both hosts. It checks each call against the contract, and never rejects. */
export function createDispatch(workspace: Workspace): Dispatch {
  const handlers: Handlers<typeof contract> = {
    ...appHandlers(workspace),
    ...itemHandlers(workspace),
    ...historyHandlers(workspace),
    ...correctionHandlers(workspace),
    ...fileHandlers(workspace),
    ...updateHandlers(workspace),
    ...corpusHandlers(workspace),
    ...abbreviationHandlers(workspace),
    ...clauseLabelHandlers(workspace),
    ...metadataHandlers(workspace),
    ...statisticsHandlers(workspace),
    ...studyHandlers(workspace),
    ...graphHandlers(workspace),
    ...vocabularyHandlers(workspace),
    ...discourseHandlers(workspace),
    ...suggestHandlers(workspace),
    ...ownParserHandlers(workspace),
    ...trainHandlers(workspace),
    ...learnHandlers(workspace),
    ...teamHandlers(workspace),
  };
  return async (name, params) => {
    if (typeof name !== 'string' || !Object.hasOwn(contract, name))
      return { ok: false, message: 'There is no such call' };
    const parsed = (contract as Calls)[name].params.safeParse(params);
    if (!parsed.success) return { ok: false, message: `${name} was called wrongly: ${z.prettifyError(parsed.error)}` };
    try {
      return { ok: true, result: await (handlers as unknown as Handlers<Calls>)[name](parsed.data) };
    } catch (error) {
      if (error instanceof Unconfirmed) return { ok: false, message: error.message, question: error.question };
      const cause = (error as Error).name === 'AbortError' ? 'Cancelled' : explainFault(error);
      if (!cause) console.error(error);
      return { ok: false, message: cause ?? `Clauseworks has a fault: ${String(error)}` };
    }
  };
}
