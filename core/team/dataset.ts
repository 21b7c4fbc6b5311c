/**
 * A release as Hugging Face `datasets` loads it: a JSON record for each item, all of one shape, and a README whose
 * front matter names their files and types. Arrow needs the types, since a split may have no value to guess one from.
 */
import type { Entry } from '../formats/format.ts';
import { printGraph } from '../formats/graph/penman/print.ts';
import {
  type ClauseRow,
  clauseRows,
  codePointsIn,
  type DiscourseRow,
  discourseRows,
  type UnitRow,
} from '../formats/unit-rows.ts';
import { kindOfTask, type Task, treesIn } from '../formats/annotations.ts';
import type { Graph } from '../graph/graph.ts';
import { wordsOf } from '../text/item.ts';
import { fieldsOf, valueIn } from '../text/metadata.ts';

export const datasetFolder = 'dataset';

/** What the records of one release have in them. */
export interface Shape {
  readonly tasks: readonly Task[];
  readonly fields: readonly string[];
  /** False in a stand-off release, which has offsets only. */
  readonly hasText: boolean;
}

type Scalar = 'string' | 'int64';

/** One key of a record: its type, what the card says of it, and its value. */
interface Column<T> {
  readonly name: string;
  readonly type:
    Scalar | { readonly list: Scalar | readonly Column<never>[] } | { readonly struct: readonly Column<never>[] };
  readonly about?: string;
  readonly of: (source: T) => unknown;
}

const recordOf = <T>(columns: readonly Column<T>[], source: T): Record<string, unknown> =>
  Object.fromEntries(columns.map(({ name, of }) => [name, of(source) ?? null]));

const keys = <T>(type: Scalar, ...names: (keyof T & string)[]): Column<T>[] =>
  names.map((name) => ({ name, type, of: (source) => source[name] }));

function listOf<T, Member>(
  name: string,
  members: readonly Column<Member>[],
  of: (source: T) => readonly Member[],
  about?: string,
): Column<T> {
  return {
    name,
    type: { list: members },
    about,
    of: (source) => of(source).map((member) => recordOf(members, member)),
  };
}

const spansOf = <T>(name: string, of: (source: T) => UnitRow['spans'], about?: string): Column<T> =>
  listOf(
    name,
    keys<{ start: number; end: number }>('int64', 'start', 'end'),
    (source) => of(source).map(([start, end]) => ({ start, end })),
    about,
  );

function rowColumns<Row extends UnitRow>(
  hasText: boolean,
  labels: (keyof Row & string)[],
  quotes: (keyof Row & string)[],
): Column<Row>[] {
  return [
    ...keys<Row>('int64', 'unit', 'head'),
    ...keys<Row>('string', 'label', ...labels, ...(hasText ? (['text', 'marker', ...quotes] as const) : [])),
    spansOf<Row>('spans', (row) => row.spans),
  ];
}

const graphColumns: Column<Graph>[] = [
  { name: 'framework', type: 'string', of: (graph) => graph.framework },
  { name: 'nodes', type: { list: 'string' }, of: (graph) => graph.nodes.map(({ label }) => label) },
  { name: 'tops', type: { list: 'int64' }, of: (graph) => graph.tops },
  listOf(
    'edges',
    [...keys<Graph['edges'][number]>('int64', 'source', 'target'), ...keys<Graph['edges'][number]>('string', 'label')],
    (graph: Graph) => graph.edges,
  ),
];

function columnsOf({ tasks, fields, hasText }: Shape): Column<Entry>[] {
  const has = (kind: string): boolean => tasks.some((task) => kindOfTask(task) === kind);
  const metadata = fields.map((name): Column<Entry> => ({
    name,
    type: 'string',
    of: ({ item }) => valueIn(fieldsOf(item), name) || null,
  }));
  const all: (Column<Entry> | false)[] = [
    { name: 'id', type: 'string', about: 'The item: a sentence or a document', of: ({ item }) => item.id },
    { name: 'document', type: 'string', about: 'The document of a sentence', of: ({ item }) => item.document },
    hasText && { name: 'text', type: 'string', about: 'Its text', of: ({ item }) => item.text },
    hasText && {
      name: 'tokens',
      type: { list: 'string' },
      about: 'Its words; a document may have none',
      of: ({ item }) => wordsOf(item),
    },
    spansOf('token_spans', ({ item }) => item.tokens.map(codePointsIn(item.text)), 'Where each word stands'),
    has('clauses') &&
      listOf(
        'clauses',
        rowColumns<ClauseRow>(hasText, ['parent', 'refines'], ['antecedent']),
        ({ item, trees }) => (trees.clauses ? clauseRows(item, trees.clauses) : []),
        'Its clauses',
      ),
    has('discourse') &&
      listOf(
        'units',
        rowColumns<DiscourseRow>(hasText, ['original'], []),
        ({ item, trees }) => (trees.discourse ? discourseRows(item, trees.discourse) : []),
        'Its discourse units',
      ),
    has('amr') && {
      name: 'amr',
      type: 'string',
      about: 'Its graph, in PENMAN',
      of: ({ trees }) => trees.amr && printGraph(trees.amr),
    },
    has('sdg') &&
      listOf(
        'sdgs',
        graphColumns,
        ({ trees }) => treesIn(trees).flatMap(({ task, tree }) => (kindOfTask(task) === 'sdg' ? [tree as Graph] : [])),
        'Its semantic dependency graphs, whose nodes count from 0',
      ),
    hasText &&
      fields.length > 0 && {
        name: 'metadata',
        type: { struct: metadata },
        about: 'Its fields, and its document’s',
        of: (entry) => recordOf(metadata, entry),
      },
  ];
  return all.filter((column) => column !== false);
}

export function* datasetLines(entries: Iterable<Entry>, shape: Shape): Generator<string> {
  const columns = columnsOf(shape);
  for (const entry of entries) yield `${JSON.stringify(recordOf(columns, entry))}\n`;
}

/** A JSON string is a YAML one, once the characters that YAML takes for line ends or refuses are escaped too. */
export const yamlText = (text: string): string =>
  JSON.stringify(text).replace(
    /[\x7f-\x9f\u2028\u2029\ufffe\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

function featureLines(columns: readonly Column<never>[]): string[] {
  return columns.flatMap(({ name, type }) => {
    const [key, inner] =
      typeof type === 'string' ? ['dtype', type] : (Object.entries(type)[0] as [string, Scalar | Column<never>[]]);
    const lines = typeof inner === 'string' ? [`${key}: ${inner}`] : [`${key}:`, ...featureLines(inner)];
    return [`- name: ${yamlText(name)}`, ...lines.map((line) => `  ${line}`)];
  });
}

/** The `features` of the front matter, and a row of the card's table for each. */
export function describeShape(shape: Shape): { features: string[]; rows: [name: string, about: string][] } {
  const columns = columnsOf(shape);
  const within = ({ type }: Column<Entry>): string => {
    const inner = typeof type === 'string' ? type : 'list' in type ? type.list : type.struct;
    return typeof inner === 'string' ? '' : `: ${inner.map(({ name }) => name).join(', ')}`;
  };
  return {
    features: featureLines(columns),
    rows: columns.map((column) => [column.name, column.about + within(column)]),
  };
}
