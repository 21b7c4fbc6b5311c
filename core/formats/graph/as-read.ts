import type { Graph } from '../../graph/graph.ts';
import { attempt, type Entry } from '../format.ts';
import { recordsIn, same, squeezed } from '../records.ts';
import { type NamedGraph, parsers } from './graphs.ts';

/** What an entry's graphs were read from in one format: its records, latest first, and then its analyses. */
export function sourcesIn(entry: Entry, format: string): string[] {
  const analyses = entry.analyses.filter((analysis) => analysis.format === format);
  return [...recordsIn(entry, format), ...analyses.map(({ source }) => source)];
}

/** The text that a graph was read from, if nothing has changed since that `print` would show. */
export function graphAsRead(
  entry: Entry,
  format: string,
  { graph, analysis }: NamedGraph,
  print: (graph: Graph) => unknown,
): string | undefined {
  const sources = sourcesIn(entry, format);
  if (analysis && analysis.format !== format) return undefined;
  if (analysis) return sources.find((text) => text === analysis.source || squeezed(text) === squeezed(analysis.source));
  const printed = sources.length > 0 && print(graph);
  return sources.find((text) => {
    const read = attempt(
      () => {},
      1,
      () => parsers.get(format)!(text),
    );
    // A graph that came without its sentence has been given the item's.
    return (
      read && same(print(read.tokens.length > 0 ? read : { ...read, text: graph.text, tokens: graph.tokens }), printed)
    );
  });
}
