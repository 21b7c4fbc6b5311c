/** Calls that set up and run the user's own parsers. These are settings of the installation, and of no project. */
import { z } from 'zod';
import { type OwnParser, ownParserSchema } from '../parse/own-parser.ts';
import { counted } from '../text/count.ts';
import { takes } from './call.ts';
import type { Diagnostics } from './files.ts';

export interface ParserRun {
  /** Sentences that the parser answered, those that it did not, and those that it had done before. */
  readonly parsed: number;
  readonly unanswered: number;
  readonly skipped: number;
  readonly graphs: number;
  readonly parses: number;
  readonly silverTrees: number;
  readonly cancelled: boolean;
  /** Why the run ended early. What was parsed before is kept. */
  readonly fault?: string;
  /** The end of what the command wrote to its standard error. */
  readonly errorOutput: string;
}

export type ParserReport = ParserRun & { readonly diagnostics: Diagnostics };

export function describeRun({
  parsed,
  unanswered,
  skipped,
  graphs,
  parses,
  silverTrees,
  cancelled,
}: ParserRun): string {
  const gained = Object.entries({ parse: parses, 'silver tree': silverTrees, graph: graphs })
    .filter(([, count]) => count > 0)
    .map(([what, count]) => counted(count, what));
  return [
    `${cancelled ? 'Stopped after' : 'Parsed'} ${counted(parsed, 'sentence')}${gained.length > 0 ? `: ${gained.join(', ')}` : ''}.`,
    unanswered > 0 && `${counted(unanswered, 'sentence')} got no answer.`,
    skipped > 0 && `${counted(skipped, 'sentence')} had been parsed before.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export const parserJob = (name: string): string => `Parsing with ${name}`;

export const ownParserCalls = {
  ownParsers: takes(z.undefined()).gives<OwnParser[]>(),
  /** Adds one, or puts it in the place of the one named by `replaces`. */
  saveOwnParser: takes(z.object({ parser: ownParserSchema, replaces: z.string().optional() })).gives(),
  removeOwnParser: takes(z.object({ name: z.string() })).gives(),
  /** Parses one `item`; or every sentence that this parser has not done, and with `again` those too. */
  runOwnParser: takes(
    z.object({ name: z.string(), item: z.string().optional(), again: z.boolean().optional() }),
  ).gives<ParserReport>(),
};
