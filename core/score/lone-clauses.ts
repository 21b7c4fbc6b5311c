import { conllu } from '../formats/conllu/index.ts';
import type { Entry } from '../formats/format.ts';
import { extensionOf } from '../formats/source.ts';
import { blankTree } from '../hca/tree.ts';

/**
 * The HCA corpus marks every clause but the first, so a segmenter that writes its notation leaves no mark where it finds
 * one clause. Leaving those sentences out would hide its misses. A file that marks a lone clause is taken at its word.
 */
export function withLoneClauses(predicted: readonly Entry[]): readonly Entry[] {
  const inRows = ({ file = '', analyses }: Entry): boolean =>
    file !== '' &&
    (conllu.extensions.includes(extensionOf(file)) || analyses.some(({ format }) => format === 'conllu'));
  const marked = predicted.filter(inRows).flatMap(({ trees }) => trees.clauses ?? []);
  if (marked.length === 0 || marked.some(({ nodes }) => nodes.length === 1)) return predicted;
  return predicted.map((entry) =>
    inRows(entry) ? { ...entry, trees: { clauses: blankTree(entry.item.tokens.length), ...entry.trees } } : entry,
  );
}
