/** The graphs that a project has of one sentence, and which of them is on show. */
import { graphsOf } from '../formats/graph/graphs.ts';
import type { Analysis, Item } from '../text/item.ts';
import type { Graph, GraphKind } from './graph.ts';

export interface GraphSource {
  /** A layer's name, or an imported file's. */
  readonly label: string;
  readonly graph: Graph;
  /** Whether it is in the annotator's own layer. */
  readonly own?: boolean;
}

export function sourcesOf(
  item: Item,
  analyses: readonly Analysis[],
  kind: GraphKind,
  layers: readonly GraphSource[],
): GraphSource[] {
  const imported = graphsOf({ item, analyses, trees: {} }, kind);
  return [...layers, ...imported.map(({ graph, analysis }) => ({ label: analysis!.name, graph }))];
}

export const isGold = ({ label }: GraphSource): boolean => /(?<![a-z])gold(?![a-z])/i.test(label);

/** The chosen one; else the annotator's own; else the first that is not gold, which can then be set against the gold. */
export function shownSource(sources: readonly GraphSource[], chosen?: string): GraphSource | undefined {
  const named = sources.find(({ label }) => label === chosen);
  const own = sources.find((source) => source.own);
  return named ?? own ?? sources.find((source) => !isGold(source)) ?? sources.at(0);
}
