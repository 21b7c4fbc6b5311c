/** The one search for words in items. Case, spacing and escapes do not count: “don't” finds “do n't”. */
import { skeleton } from '../../core/text/skeleton.ts';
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

/** Whether an item's text has the words. Always, if there are none. */
export function textTest(project: Project, words: string): (item: ItemHead) => boolean {
  const wanted = skeleton(words);
  const skeletonOf = skeletonsIn(project);
  return (item) => !wanted || skeletonOf(item).includes(wanted);
}
