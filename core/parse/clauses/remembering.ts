import type { Item } from '../../text/item.ts';
import type { Batch, ClauseReader } from './reader.ts';

async function readAll(reader: ClauseReader, items: readonly Item[]): Promise<Batch[]> {
  const batches: Batch[] = [];
  for await (const batch of reader.read(items)) batches.push(batch);
  return batches;
}

/** Reads `known` once, and answers from memory for any of those same objects. */
export function rememberingReader(base: ClauseReader, known: readonly Item[]): ClauseReader {
  let batches: Promise<Batch[]> | undefined;
  return {
    ...base,
    async *read(items) {
      const places = new Map(items.map((item, place) => [item, place]));
      for (const { readings, score } of await (batches ??= readAll(base, known))) {
        const owners = [...readings.keys()].filter((at) => places.has(known[readings[at].place]));
        if (owners.length === 0) continue;
        yield {
          readings: owners.map((at) => ({ ...readings[at], place: places.get(known[readings[at].place])! })),
          score: (asked) => score(asked.map(({ owner, query }) => ({ owner: owners[owner], query }))),
        };
      }
    },
  };
}
