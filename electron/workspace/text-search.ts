/**
 * The one search of items' texts. In words, case, spacing and escapes do not count: “don't” finds “do n't”.
 * A query between slashes is a regular expression.
 */
import { runInNewContext } from 'node:vm';
import { patternOf } from '../../core/text/find.ts';
import { skeleton } from '../../core/text/skeleton.ts';
import { cleanSpelling } from '../../core/text/spelling.ts';
import { UserError } from '../files/faults.ts';
import type { Project } from './project.ts';
import type { ItemHead } from './store/items.ts';
import { keptFor } from './team/cache.ts';

/** By position, each beside the text that it is of. */
const noSkeletons = (): { texts: string[]; skeletons: string[] } => ({ texts: [], skeletons: [] });

/** Gives the skeleton of any item's text, which is worked out once. */
export function skeletonsIn(project: Project): (item: ItemHead) => string {
  const { texts, skeletons } = keptFor(project, noSkeletons);
  return ({ position, text }) => {
    if (texts[position] !== text) {
      texts[position] = text;
      skeletons[position] = skeleton(text);
    }
    return skeletons[position];
  };
}

function readPattern(query: string): RegExp | undefined {
  try {
    return patternOf(query);
  } catch (error) {
    const cause = (error as SyntaxError).message.split(': ').at(-1)!;
    throw new UserError(`The pattern ${query.trim()} cannot be read: ${cause[0].toLowerCase()}${cause.slice(1)}`);
  }
}

const patternMilliseconds = 2000;

/** Nothing else can interrupt a regular expression that backtracks without end, hence `node:vm`. */
function patternTest(project: Project, pattern: RegExp): (item: ItemHead) => boolean {
  const { heads } = project.items;
  const texts = heads.map(({ text }) => cleanSpelling(text));
  const scan = (): ItemHead[] => heads.filter((_, at) => pattern.test(texts[at]));
  try {
    const found = runInNewContext('scan()', { scan }, { timeout: patternMilliseconds }) as ItemHead[];
    const positions = new Set(found.map(({ position }) => position));
    return ({ position }) => positions.has(position);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw new UserError(
      'The pattern takes too long, and was stopped. Avoid a repeat within a repeat, such as (\\w+ ?)+',
    );
  }
}

/** Whether an item's text has the words, or matches the pattern. Always, if the query is empty. */
export function textTest(project: Project, words: string): (item: ItemHead) => boolean {
  const pattern = readPattern(words);
  if (pattern) return patternTest(project, pattern);
  const wanted = skeleton(words);
  const skeletonOf = skeletonsIn(project);
  return (item) => !wanted || skeletonOf(item).includes(wanted);
}
