/** A second opinion for a network that parses syntax: what the silver rules make of its own parse. */
import { z } from 'zod';
import { BadInput } from '../../formats/format.ts';
import type { ClauseTree } from '../../hca/tree.ts';
import { assemble } from '../../silver/assemble.ts';
import { outlineDependencies } from '../../silver/from-dependencies.ts';
import type { Batch, Reading } from './reader.ts';
import { type Trust, Verdict } from './verdict.ts';

const weight = z.number().min(0);
export const trustSchema: z.ZodType<Trust> = z.object({
  boundary: weight,
  noBoundary: weight,
  marker: weight,
  join: weight,
  attachment: weight,
  label: weight,
});

/** Longer text is no sentence, and its parse is no evidence. */
const mostWords = 200;

function treeOf(syntax: Reading['syntax']): ClauseTree | undefined {
  if (!syntax || syntax.length > mostWords) return undefined;
  try {
    return assemble(outlineDependencies(syntax), false);
  } catch (error) {
    // The rules refuse a parse that is too deep; the network then decides alone.
    if (error instanceof BadInput) return undefined;
    throw error;
  }
}

export function withRules({ readings, score }: Batch, trust: Trust): Batch {
  const trees = readings.map(({ syntax }) => treeOf(syntax));
  const verdicts = trees.map((tree) => tree && new Verdict(tree, trust));
  return {
    readings: readings.map((reading, at) => ({
      ...reading,
      scores: verdicts[at]?.tokenScores(reading.scores) ?? reading.scores,
      verdict: trees[at],
    })),
    score: async (asked) =>
      (await score(asked)).map((own, at) => verdicts[asked[at].owner]?.spanScores(asked[at].query, own) ?? own),
  };
}
