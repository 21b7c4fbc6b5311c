/** What is shown and written of a comparison of systems. */
import type { Resampling } from '../score/bootstrap.ts';
import { scoresOf } from '../score/scores.ts';
import type { Cell, Findings, Table } from '../score/table.ts';
import { valueIn } from '../text/metadata.ts';
import { byConfusion, byDistance, byField, byKind, byLabel, byLength, lengthsOf } from './breakdowns.ts';
import type { LinkedTable } from './linked-table.ts';
import { headText, type Reading, readingOf } from './mistakes.ts';
import { scoreTable, testSection } from './score-tables.ts';
import { type Contest, metricOf } from './systems.ts';

export interface Questions {
  readonly resampling: Resampling;
  /** The key of the metric to test and to break down. A contest that lacks it takes its usual one. */
  readonly metric?: string;
  /** A field to break it down by. */
  readonly by?: string;
}

/** `contest` has items. */
export function contestFindings(
  contest: Contest,
  { resampling, metric: asked, by }: Questions,
): { tables: LinkedTable[]; json: Findings['json'] } {
  const metric = metricOf(contest, asked);
  const lengths = lengthsOf(contest).map((length) => [length.piece, byLength(contest, metric, length)] as const);
  const first = {
    tests: testSection(contest, metric, resampling),
    errors: byKind(contest),
    byField: by === undefined ? undefined : byField(contest, metric, by),
  };
  const last = { byDistance: byDistance(contest), byLabel: byLabel(contest), wrongLabels: byConfusion(contest) };
  const sections = [...Object.values(first), ...lengths.map(([, section]) => section), ...Object.values(last)];
  return {
    tables: [scoreTable(contest, resampling), ...sections.flatMap((own) => (own?.table.rows.length ? own.table : []))],
    json: {
      items: contest.items.length,
      notInAll: contest.notInAll,
      metric: metric.key,
      field: by,
      ...Object.fromEntries(Object.entries({ ...first, ...last }).map(([key, section]) => [key, section?.json])),
      byLength: Object.fromEntries(lengths.map(([piece, { json }]) => [piece, json])),
    },
  };
}

/** In the JSON, each system has what `score` gives for it alone, over the items that all have. */
export function comparisonFindings(contests: readonly Contest[], questions: Questions): Findings {
  const names = new Set(contests.flatMap(({ systems }) => systems.map(({ name }) => name)));
  const systems = [...names].map((name) => {
    const countings = contests.flatMap(({ scorer, systems: all }) =>
      all.filter((system) => system.name === name).map(({ counting }) => [scorer, counting] as const),
    );
    return { name, ...scoresOf(new Map(countings), questions.resampling).json };
  });
  const found = contests
    .filter(({ items }) => items.length > 0)
    .map((contest) => ({ task: contest.scorer.name, ...contestFindings(contest, questions) }));
  return {
    tables: found.flatMap(({ tables }) => tables),
    json: { systems, comparison: Object.fromEntries(found.map(({ task, json }) => [task, json])) },
  };
}

const sideColumns = (side: string): string[] => [`${side}_label`, `${side}_head`, `${side}_distance`];

const sideCells = (reading: Reading | undefined): Cell[] => [
  reading?.arc?.label ?? reading?.value ?? '',
  headText(reading?.arc),
  reading?.arc?.distance ?? '',
];

/** A row for each mistake of each system. The item's fields follow, under `meta_` and their names. */
export function errorTable(contests: readonly Contest[]): Table {
  const fields = [
    ...new Set(contests.flatMap(({ items }) => items.flatMap((item) => Object.keys(item.fields)))),
  ].sort();
  const rows = contests.flatMap((contest) =>
    contest.systems.flatMap(({ name, mistakes }) =>
      contest.items.flatMap((item, at) =>
        mistakes[at].map((mistake): Cell[] => {
          const { text, span = ['', ''] } = mistake.gold ?? readingOf(mistake);
          return [
            ...[name, contest.scorer.name, item.entry.item.id, mistake.kind, text, ...span],
            ...sideCells(mistake.gold),
            ...sideCells(mistake.predicted),
            lengthsOf(contest)[0].of(item),
            ...fields.map((field) => valueIn(item.fields, field)),
          ];
        }),
      ),
    ),
  );
  const columns = [
    ...['system', 'task', 'item', 'error', 'text', 'start', 'end'],
    ...sideColumns('gold'),
    ...sideColumns('system'),
    'length',
    ...fields.map((field) => `meta_${field}`),
  ];
  return { title: 'Errors', columns, rows };
}
