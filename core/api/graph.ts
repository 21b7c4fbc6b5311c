import { z } from 'zod';
import { graphKinds } from '../graph/graph.ts';
import { takes } from './call.ts';

export const graphCalls = {
  /** The ids of the sentences with a repair to decide, the likeliest first. `chosen` names the graph of each kind that is on show; `among` limits the search. */
  sentencesToRepair: takes(
    z.object({ chosen: z.partialRecord(z.enum(graphKinds), z.string()), among: z.array(z.string()).optional() }),
  ).gives<string[]>(),
};
