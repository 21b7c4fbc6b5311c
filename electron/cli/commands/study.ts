/** `stats GRAPHS --clauses IN`. */
import type { Entry } from '../../../core/formats/format.ts';
import { graphsOf } from '../../../core/formats/graph/graphs.ts';
import { withClauses } from '../../../core/formats/graph/with-clauses.ts';
import { graphKinds } from '../../../core/graph/graph.ts';
import type { Ruling } from '../../../core/graph/repair/agreement.ts';
import { observe } from '../../../core/graph/study/observe.ts';
import { groupingFault } from '../../../core/score/by-field.ts';
import { pageColumns, type Studied, studyJson, studyOf, studyTables } from '../../../core/score/relation-edges.ts';
import type { Findings } from '../../../core/score/table.ts';
import { counted } from '../../../core/text/count.ts';
import { countFields, fieldsOf, meets } from '../../../core/text/metadata.ts';
import { UserError } from '../../files/faults.ts';
import { checkFields, type FieldFlags } from '../fields.ts';
import { report } from '../io.ts';

interface StudyOptions extends FieldFlags {
  readonly rulings: readonly Ruling[];
  readonly framework?: string;
  /** Whether every edge gets a column. */
  readonly wide: boolean;
}

/** A matrix for each framework. In JSON the first is at the top, and any others are under `otherFrameworks`. */
export function relationEdges(graphs: Iterable<Entry>, trees: Iterable<Entry>, options: StudyOptions): Findings {
  const { rulings, framework: wanted, by, where = [] } = options;
  const byFramework = new Map<string, Studied[]>();
  const left: string[] = [];
  for (const entry of withClauses(graphs, trees)) {
    const {
      item,
      trees: { clauses: tree },
    } = entry;
    const own = graphKinds.flatMap((kind) => graphsOf(entry, kind).map(({ graph }) => graph));
    for (const framework of new Set(own.map((graph) => graph.framework))) {
      if (framework !== (wanted?.toLowerCase() ?? framework)) continue;
      const observed =
        tree &&
        observe(
          own.find((graph) => graph.framework === framework)!,
          { item, tree },
          rulings,
        );
      const sentences = byFramework.get(framework) ?? byFramework.set(framework, []).get(framework)!;
      if (observed) sentences.push({ ...observed, fields: fieldsOf(item) });
      else left.push(item.id);
    }
  }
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
  const studies = [...byFramework].map(([framework, sentences]) =>
    studyOf(
      framework,
      sentences.filter(({ fields }) => meets(fields, where)),
      by,
    ),
  );
  const [first, ...others] = studies.map(studyJson);
  return {
    tables: studies.flatMap((study) => studyTables(study, options.wide ? Infinity : pageColumns)),
    json: { ...first, ...(others.length > 0 && { otherFrameworks: others }), withoutTree: [...new Set(left)] },
  };
}
