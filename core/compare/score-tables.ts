/** The systems' scores side by side, and the tests between them. */
import { bootstrap, holmAdjusted, pairedBootstrap, type Resampling, resamplingText } from '../score/bootstrap.ts';
import { type Match, noMatch, rounded, totalOf } from '../score/counts.ts';
import type { Metric } from '../score/scorer.ts';
import { counted } from '../text/count.ts';
import {
  errorsIn,
  f1Text,
  type LinkedCell,
  type LinkedTable,
  linkedTable,
  perSystem,
  type Section,
} from './linked-table.ts';
import type { Contest, Performance } from './systems.ts';

/** With fewer items on which two systems differ, the bootstrap's p is too small. */
const fewItems = 20;

export const matchesOf = ({ counts }: Performance, key: string): Match[] =>
  counts.map(({ matches }) => matches[key] ?? noMatch);

export function scoreTable({ scorer, items, systems, notInAll }: Contest, resampling: Resampling): LinkedTable {
  const { resamples } = resampling;
  const ordered = systems.toSorted((a, b) => b.metrics.length - a.metrics.length);
  const metrics = new Map(ordered.flatMap((system) => system.metrics.map(({ key, title }) => [key, title])));
  const intervals = systems.map(({ counts, metrics: own }) =>
    bootstrap(
      counts,
      own.map(({ key }) => key),
      resampling,
    ),
  );
  const rows = [...metrics].map(([key, title]): LinkedCell[] => [
    { cell: title },
    ...systems.flatMap((system, at) => {
      const fits = system.metrics.some((own) => own.key === key);
      const f1 = f1Text(fits ? totalOf(system.counts, key) : noMatch);
      const wrong = fits ? matchesOf(system, key).flatMap((match, item) => (errorsIn(match) > 0 ? item : [])) : [];
      const interval = f1 === '–' ? '' : intervals[at][key]?.map((end) => end.toFixed(1)).join('–');
      return [{ cell: f1, system: system.name, items: wrong }, ...(resamples > 0 ? [{ cell: interval }] : [])];
    }),
  ]);
  const notes = [
    notInAll.length > 0 && `Left out, since not every system has them: ${counted(notInAll.length, 'item')}.`,
    resamples > 0 && `Intervals of F1 from ${resamplingText(resampling)}.`,
    systems.some(({ attaches }) => attaches) && scorer.note,
  ];
  const head = {
    title: `${scorer.title}: ${counted(items.length, 'item')}`,
    ...perSystem([''], systems, resamples > 0 ? ['F1', '95% interval'] : ['F1']),
    note: notes.filter(Boolean).join(' '),
  };
  return linkedTable(head, rows);
}

const pText = (p: number): string => (p < 0.001 ? '<0.001' : p.toFixed(3));

/** A test for each pair of systems. Undefined with one system, or with no resamples. */
export function testSection({ systems }: Contest, { key, title }: Metric, resampling: Resampling): Section | undefined {
  if (systems.length < 2 || resampling.resamples === 0) return undefined;
  const tests = systems.flatMap((first, at) =>
    systems.slice(at + 1).map((second) => {
      const [own, other] = [first, second].map((system) => matchesOf(system, key));
      const lead = own.map((match, item) => Math.sign(errorsIn(other[item]) - errorsIn(match)));
      const [better, worse] = [1, -1].map((sign) => lead.flatMap((found, item) => (found === sign ? item : [])));
      return { first: first.name, second: second.name, better, worse, ...pairedBootstrap(own, other, resampling) };
    }),
  );
  const adjusted = holmAdjusted(tests.map(({ p }) => p));
  const several = tests.length > 1;
  const rows = tests.map(({ first, second, better, worse, difference, interval, p }, at): LinkedCell[] => [
    { cell: `${first} against ${second}` },
    { cell: difference.toFixed(2), system: first, items: [...better, ...worse].sort((a, b) => a - b) },
    ...interval.map((end) => ({ cell: end.toFixed(2) })),
    { cell: pText(p) },
    ...(several ? [{ cell: pText(adjusted[at]) }] : []),
    { cell: better.length, system: second, items: better },
    { cell: worse.length, system: first, items: worse },
  ]);
  const isRough = ({ better, worse, difference }: (typeof tests)[number]): boolean =>
    difference !== 0 && better.length + worse.length < fewItems;
  const notes = [
    `The first system's F1 less the second's. Two-sided p from ${resamplingText(resampling)}.`,
    several && `Holm's p allows for the ${tests.length} tests.`,
    tests.some(isRough) && `Where fewer than ${fewItems} items are better or worse, p is only rough.`,
  ];
  const ps = several ? ['p', "Holm's p"] : ['p'];
  const head = {
    title: `Paired bootstrap: ${title.trim()}`,
    columns: ['', 'difference', 'low', 'high', ...ps, 'better', 'worse'],
    groups: ['', '', '95% interval', '95% interval', ...ps.map(() => ''), 'items', 'items'],
    note: notes.filter(Boolean).join(' '),
  };
  const json = tests.map((test, at) => ({
    ...test,
    difference: rounded(test.difference),
    interval: test.interval.map(rounded),
    pHolm: adjusted[at],
    better: test.better.length,
    worse: test.worse.length,
  }));
  return { table: linkedTable(head, rows), json };
}
