/** `stats GRAPHS --clauses IN`. */
import type { Entry } from '../../../core/formats/format.ts';
import { withClauses } from '../../../core/formats/graph/with-clauses.ts';
import type { Ruling } from '../../../core/graph/repair/agreement.ts';
import { groupingFault } from '../../../core/score/by-field.ts';
import { observeEntries, pageColumns, studyFindings } from '../../../core/score/relation-edges.ts';
import type { Findings } from '../../../core/score/table.ts';
import { counted } from '../../../core/text/count.ts';
import { countFields } from '../../../core/text/metadata.ts';
import { UserError } from '../../files/faults.ts';
import { checkFields, type FieldFlags } from '../fields.ts';
import { report } from '../io.ts';

interface StudyOptions extends FieldFlags {
  readonly rulings: readonly Ruling[];
  readonly framework?: string;
  /** Whether every edge gets a column. */
  readonly wide: boolean;
}

export function relationEdges(graphs: Iterable<Entry>, trees: Iterable<Entry>, options: StudyOptions): Findings {
  const { rulings, framework: wanted } = options;
  const { byFramework, left } = observeEntries(withClauses(graphs, trees), rulings, wanted);
  if (byFramework.size === 0)
    throw new UserError(`There are no ${wanted ? `${wanted} ` : ''}graphs to set against the clause trees`);
  const all = [...byFramework.values()].flat();
  if (all.length === 0) throw new UserError('--clauses has no clause tree of the same text as any graph');
  const allFields = all.map(({ fields }) => fields);
  checkFields(() => countFields(allFields), options);
  const fault = groupingFault(allFields, options);
  if (fault) throw new UserError(fault);
  if (left.length > 0) {
    const message = `left out ${counted(left.length, 'graph')} with no clause tree of the same text (first ${left[0]})`;
    report({ severity: 'warning', message });
  }
  return studyFindings({ byFramework, left }, options, options.wide ? Infinity : pageColumns);
}
