import { parseFor, procedures, silverTree } from '../../silver/index.ts';
import type { View } from '../view.ts';
import { drawParse } from './parse.ts';

/** A parse is tinted by the record's own clause tree, or else by its silver tree. */
export const syntaxViews: readonly View[] = procedures.map((procedure) => ({
  name: procedure,
  draw({ item, analyses, trees }) {
    const parse = parseFor(procedure, analyses);
    if (!parse) return undefined;
    const silver = silverTree(item, procedure, parse);
    return drawParse(item, parse, trees.clauses ?? (silver.ok ? silver.tree : undefined));
  },
}));
