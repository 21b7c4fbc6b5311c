import type { Item } from '../text/item.ts';

/** Folders that name a split or a file format rather than a corpus. */
const partOfCorpus =
  /^(?:\.*|[\d_-]+|train(?:ing)?|dev|valid(?:ation)?|test|gold|double|second.*|data|ann\d*|tokens|xml|dep(?:endencies)?|rs[34dt]|rstweb|dis|lisp_.*|[pg]dtb)$/i;

/** The corpus that a file belongs to: `cdtb` for `corpora/cdtb/train/1.dep`. */
export function corpusOf(path: string): string | undefined {
  const folders = path.split(/[\\/]/).slice(0, -1);
  return folders.findLast((name) => !partOfCorpus.test(name)) ?? folders.findLast((name) => /[^.]/.test(name));
}

/** The corpus that a document was said to be from; else the folder that it was imported from, or lies in. */
export function sourceCorpus({ meta }: Item, file = ''): string | undefined {
  return meta?.corpus ?? meta?.folder ?? corpusOf(file);
}
