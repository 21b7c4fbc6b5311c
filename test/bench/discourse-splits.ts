/** The training and held-out documents of each discourse corpus. The shipped encoder has seen no held-out tree. */
import type { Annotated } from '../../core/parse/discourse/lesson.ts';
import { corpus, readPath } from '../support/data.ts';

export interface Fold {
  readonly training: readonly Annotated[];
  readonly heldOut: readonly Annotated[];
}

/** In the order of the numbers in their names. */
export function documentsIn(folder: string, extension = '.dep') {
  return readPath(corpus(folder))
    .entries.filter(({ file }) => file?.endsWith(extension))
    .sort((a, b) => a.item.id.localeCompare(b.item.id, 'en', { numeric: true }))
    .map(({ item, trees }) => ({ id: item.id, text: item.text, tree: trees.discourse! }));
}

export function splits(): Record<'CDTB' | 'SciCDTB' | 'SciDTB', Fold[]> {
  const [news, science] = [documentsIn('cdtb/train'), documentsIn('scicdtb')];
  return {
    CDTB: [{ training: news.slice(0, -300), heldOut: news.slice(-300) }],
    SciCDTB: [0, 1, 2, 3, 4].map((fold) => ({
      training: science.filter((_, at) => at % 5 !== fold),
      heldOut: science.filter((_, at) => at % 5 === fold),
    })),
    SciDTB: [{ training: documentsIn('scidtb/train'), heldOut: documentsIn('scidtb/dev/gold') }],
  };
}
