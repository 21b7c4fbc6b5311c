/** Calls for the abbreviations that a project adds to the built-in ones. */
import { z } from 'zod';
import { takes } from './call.ts';

export interface ProjectAbbreviations {
  readonly abbreviations: readonly string[];
  /** The versions that the list comes from, for a save to name. */
  readonly heads: readonly string[];
}

export const abbreviationCalls = {
  abbreviations: takes(z.undefined()).gives<ProjectAbbreviations>(),
  /** `list` is as typed, and replaces the versions `seen`. */
  saveAbbreviations: takes(
    z.object({ list: z.string().max(100_000), seen: z.array(z.string()).optional() }),
  ).gives<ProjectAbbreviations>(),
};
