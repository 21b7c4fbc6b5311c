import type { Entry, Report } from '../formats/format.ts';
import { parseFor, procedures, silverLayer, silverTree } from '../silver/index.ts';
import type { Trees } from './tasks.ts';

/** The layers that importing a record fills by rule, with trees over the record's own tokens. */
export function derivedLayers(
  { item, analyses, file, line }: Entry,
  report: Report,
): { layer: string; trees: Partial<Trees> }[] {
  return procedures.flatMap((procedure) => {
    const parse = item.kind === 'sentence' && parseFor(procedure, analyses);
    if (!parse) return [];
    const silver = silverTree(item, procedure, parse);
    if (silver.ok) return [{ layer: silverLayer(procedure), trees: { clauses: silver.tree } }];
    report({ severity: 'warning', file, line, message: `${item.id} gets no silver tree: ${silver.reason}` });
    return [];
  });
}
