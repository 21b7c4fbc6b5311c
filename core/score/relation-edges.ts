/** The matrix of clause relations against a graph's edges, as tables and as JSON. */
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
import { counted } from '../text/count.ts';
import type { Fields } from '../text/item.ts';
import { groupByValue, valueIn } from '../text/metadata.ts';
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
