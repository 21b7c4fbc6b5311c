/** What a search and a check of consistency find, as tables. */
import type { Table } from '../score/table.ts';
import type { Span } from '../text/span.ts';
import type { RarePair, RepeatedText } from './consistency.ts';

interface Found {
  readonly item: string;
  readonly layers: readonly { readonly name: string }[];
  readonly relation?: string;
  readonly marker?: string;
  readonly text: string;
  readonly span?: Span;
}

export function hitTable(hits: readonly Found[]): Table {
  const rows = hits.map(({ item, layers, relation = '', marker = '', text, span }) => {
    const marked = span ? `${text.slice(0, span[0])}[${text.slice(...span)}]${text.slice(span[1])}` : text;
    return [item, layers.map(({ name }) => name).join(', '), relation, marker, marked];
  });
  return { title: 'Results', columns: ['Item', 'Layers', 'Relation', 'Marker', 'Text'], rows };
}

export function repeatedTable(repeated: readonly RepeatedText[]): Table {
  return {
    title: 'The same text with different trees',
    columns: ['Items', 'Trees', 'Text'],
    rows: repeated.map(({ items, trees, text }) => [items.join(', '), trees, text]),
  };
}

export function rareTable(rare: readonly RarePair[]): Table {
  return {
    title: 'Rare pairs of marker and label',
    columns: ['Marker', 'Label', 'Links', 'Usual label', 'Items'],
    rows: rare.map((pair) => [
      pair.marker,
      pair.relation,
      `${pair.count} of ${pair.total}`,
      pair.usual,
      pair.items.join(', '),
    ]),
  };
}
