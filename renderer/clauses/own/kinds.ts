import type { LabelOutcome } from '../../../core/api/clause-labels.ts';
import { adverbials, coordinations, nominals, type Relation } from '../../../core/hca/relations.ts';
import { counted } from '../../../core/text/count.ts';

/** The built-in relations that a label of each kind can refine. */
export const kinds: Readonly<Record<string, readonly Relation[]>> = {
  Coordinate: coordinations,
  Nominal: nominals,
  Relative: ['Relative'],
  Adverbial: ['Adverbial', ...adverbials],
};

export const kindOf = (relation: Relation): string =>
  Object.keys(kinds).find((kind) => kinds[kind].includes(relation))!;

/** What a change did to the trees; empty if it touched none. */
export function describeOutcome({ uses, trees, skipped }: LabelOutcome): string {
  const changed = trees > 0 ? ` Changed ${counted(uses, 'label')} in ${counted(trees, 'tree')}.` : '';
  return changed + (skipped > 0 ? ` Left ${counted(skipped, 'tree')} with conflicting versions.` : '');
}
