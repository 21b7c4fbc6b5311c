/** The matrix of clause relations against a graph's edges, as tables and as JSON. */
import type { Entry } from '../formats/format.ts';
import { graphsOf } from '../formats/graph/graphs.ts';
import { graphKinds } from '../graph/graph.ts';
import type { Ruling } from '../graph/repair/agreement.ts';
import {
  agreeing,
  columnsOf,
  type Matrix,
  matrixOf,
  type Observed,
  rateOf,
  rateText,
  type RelationEdge,
  rowsOf,
  type Study,
  sumOf,
} from '../graph/study/matrix.ts';
import { observe } from '../graph/study/observe.ts';
import { counted } from '../text/count.ts';
import type { Fields } from '../text/item.ts';
import { fieldsOf, groupByValue, meets, valueIn } from '../text/metadata.ts';
import type { Grouping } from './by-field.ts';
import type { Findings, Table } from './table.ts';

export interface Studied extends Observed {
  readonly fields: Fields;
}

export function studyOf(framework: string, sentences: readonly Studied[], by?: string): Study {
  const groups = by === undefined ? [] : [...groupByValue(sentences, ({ fields }) => valueIn(fields, by))];
  return {
    framework,
    whole: matrixOf(sentences),
    by,
    groups: groups.map(([value, own]) => ({ value, ...matrixOf(own) })),
  };
}

const rowsWithAll = (cells: readonly RelationEdge[]): { relation: string; cells: readonly RelationEdge[] }[] => [
  ...rowsOf(cells),
  { relation: 'All', cells },
];

/** The edges that fit across a page or a terminal. */
export const pageColumns = 10;

export function matrixTable(title: string, { sentences, cells }: Matrix, most?: number): Table {
  const columns = columnsOf(cells, most);
  return {
    title,
    columns: ['Relation', ...columns.map((column) => column.title), 'Total', 'Agree', 'Agree %'],
    rows: rowsWithAll(cells).map((row) => [
      row.relation,
      ...columns.map(({ edges }) => sumOf(row.cells.filter(({ edge }) => edges.includes(edge)))),
      sumOf(row.cells),
      agreeing(row.cells),
      rateText(row.cells),
    ]),
    note: `${counted(sentences, 'sentence')}.`,
  };
}

export function matrixTitle({ framework, by }: Study, value?: string): string {
  return `Clause relations in ${framework.toUpperCase()}${value === undefined ? '' : `, ${by} ${value}`}`;
}

/** The whole; and if it is split, the rates side by side and then each part. */
export function studyTables(study: Study, most?: number): Table[] {
  const { whole, by, groups } = study;
  const rates: Table = {
    title: `Agreement with ${study.framework.toUpperCase()} by ${by}, %`,
    columns: ['Relation', ...groups.map(({ value }) => value)],
    rows: rowsWithAll(whole.cells).map(({ relation }) => [
      relation,
      ...groups.map(({ cells }) => rateText(cells.filter((cell) => relation === 'All' || cell.relation === relation))),
    ]),
  };
  return [
    matrixTable(matrixTitle(study), whole, most),
    ...(by === undefined ? [] : [rates]),
    ...groups.map((group) => matrixTable(matrixTitle(study, group.value), group, most)),
  ];
}

function matrixJson({ sentences, cells }: Matrix): Findings['json'] {
  const share = (own: readonly RelationEdge[]): object => ({
    count: sumOf(own),
    agreeing: agreeing(own),
    percent: own.length > 0 ? +rateOf(own)!.toFixed(2) : null,
  });
  return {
    relationEdges: cells.map(({ relation, edge, count, agrees }) => ({ relation, edge, count, agrees })),
    relationAgreement: {
      sentences,
      ...share(cells),
      byRelation: Object.fromEntries(rowsOf(cells).map((row) => [row.relation, share(row.cells)])),
    },
  };
}

export function studyJson({ framework, whole, by, groups }: Study): Findings['json'] {
  const parts = groups.map((group) => ({ field: by, value: group.value, ...matrixJson(group) }));
  return { framework, ...matrixJson(whole), ...(by !== undefined && { relationEdgesBy: parts }) };
}

export interface Observations {
  readonly byFramework: ReadonlyMap<string, readonly Studied[]>;
  /** An item's id for each graph that has no clause tree of the same text. */
  readonly left: readonly string[];
}

/** Sets each record's first graph of each framework, or of the `wanted` one, against the record's clause tree. */
export function observeEntries(entries: Iterable<Entry>, rulings?: readonly Ruling[], wanted?: string): Observations {
  const byFramework = new Map<string, Studied[]>();
  const left: string[] = [];
  for (const entry of entries) {
    const { item, trees } = entry;
    const own = graphKinds.flatMap((kind) => graphsOf(entry, kind).map(({ graph }) => graph));
    for (const framework of new Set(own.map((graph) => graph.framework))) {
      if (framework !== (wanted?.toLowerCase() ?? framework)) continue;
      const first = own.find((graph) => graph.framework === framework)!;
      const observed = trees.clauses && observe(first, { item, tree: trees.clauses }, rulings);
      const sentences = byFramework.get(framework) ?? byFramework.set(framework, []).get(framework)!;
      if (observed) sentences.push({ ...observed, fields: fieldsOf(item) });
      else left.push(item.id);
    }
  }
  return { byFramework, left };
}

/** A matrix for each framework. In JSON the first is at the top, and any others are under `otherFrameworks`. */
export function studyFindings(
  { byFramework, left }: Observations,
  { by, where = [] }: Grouping,
  most?: number,
): Findings {
  const studies = [...byFramework].map(([framework, sentences]) => {
    const chosen = sentences.filter(({ fields }) => meets(fields, where));
    return studyOf(framework, chosen, by);
  });
  const [first, ...others] = studies.map(studyJson);
  return {
    tables: studies.flatMap((study) => studyTables(study, most)),
    json: { ...first, ...(others.length > 0 && { otherFrameworks: others }), withoutTree: [...new Set(left)] },
  };
}
