/** Runs every census over a stream of records. */
import type { RelationSet } from '../discourse/relations/relation-set.ts';
import type { Entry } from '../formats/format.ts';
import { clauseCensus } from './clause-census.ts';
import { discourseCensus } from './discourse-census.ts';
import { graphCensuses } from './graph.ts';
import type { Census } from './scorer.ts';
import type { Findings } from './table.ts';

export const censuses: readonly ((sets?: readonly RelationSet[]) => Census)[] = [
  clauseCensus,
  discourseCensus,
  ...graphCensuses,
];

export function statisticsOf(entries: Iterable<Entry>, sets?: readonly RelationSet[]): Findings {
  const running = censuses.map((start) => start(sets));
  const size = { sentences: 0, documents: 0, tokens: 0 };
  for (const entry of entries) {
    size[`${entry.item.kind}s`]++;
    size.tokens += entry.item.tokens.length;
    for (const census of running) census.add(entry);
  }
  const found = running.flatMap((census) => census.finish() ?? []);
  if (found.length > 0) {
    return { tables: found.flatMap(({ tables }) => tables), json: Object.assign({}, ...found.map(({ json }) => json)) };
  }
  const rows = [
    ['Sentences', size.sentences],
    ['Documents', size.documents],
    ['Tokens', size.tokens],
  ];
  return { tables: [{ title: 'Items without trees', columns: ['', 'count'], rows }], json: size };
}
