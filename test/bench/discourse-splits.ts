/** The training and held-out documents of each discourse corpus. The shipped encoder has seen no held-out tree. */
import { readFileSync } from 'node:fs';
import type { Unit } from '../../core/discourse/tree.ts';
import { documentOf } from '../../core/formats/discourse/document.ts';
import { type Annotated, annotatedOf } from '../../core/parse/discourse/lesson.ts';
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
    .map(({ item, trees, file }) => ({ item, ...annotatedOf(item, trees.discourse!, file) }));
}

export function gumFiles(split: 'train' | 'dev'): string[] {
  const rows = readFileSync(corpus('gum/splits.tsv'), 'utf8').split('\n');
  return rows.flatMap((row) => (row.endsWith(`\t${split}`) ? `gum/rst/dependencies/${row.split('\t')[0]}.rsd` : []));
}

export const gumDev = () => gumFiles('dev').flatMap((file) => documentsIn(file, '.rsd'));

/** A document of GCDT as people write, with no spaces between Chinese words. */
export function unspaced({ item, text, tree }: ReturnType<typeof documentsIn>[number]) {
  const written = (unit: Unit) => text.slice(...unit.span).replace(/(?<![A-Za-z]) | (?![A-Za-z])/g, '');
  const units = tree.units.map((unit) => ({ ...unit, text: written(unit) }));
  const entry = documentOf(item.id, units);
  return { item: entry.item, ...annotatedOf(entry.item, entry.trees.discourse!) };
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
