import { z } from 'zod';
import type { Frame, Usage } from '../graph/edit/vocabulary.ts';
import { taskSchema } from '../project/tasks.ts';
import { takes } from './call.ts';

/** The frames that the user has pointed at, and where they were read from. */
export interface PropBank {
  readonly source: string;
  readonly frames: readonly Frame[];
}

export const vocabularyCalls = {
  /** How often the graphs of a task that the annotator may see have each concept and each role. */
  graphUsage: takes(z.object({ task: taskSchema })).gives<Record<keyof Usage, [string, number][]>>(),
  propBank: takes(z.object({})).gives<PropBank | null>(),
  /** Reads a folder or an archive of frame files, for every project of this installation. Null forgets them. */
  choosePropBank: takes(z.object({ path: z.string().nullable() })).gives<{
    propBank: PropBank | null;
    unread: string[];
  }>(),
};
