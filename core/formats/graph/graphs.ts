/** The graphs of a record, from its layer and its analyses. */
import type { Graph, GraphKind } from '../../graph/graph.ts';
import type { Analysis, Item } from '../../text/item.ts';
import { hasDeps, parseConlluGraph } from '../conllu/graph.ts';
import { BadInput, type Entry } from '../format.ts';
import { parseMrp } from './mrp.ts';
import { recall, remember } from './parsed.ts';
import { parsePenman } from './penman/parse.ts';
import { parseSdp } from './sdp.ts';
import { parseUmr } from './umr/read.ts';

export const parsers = new Map<string, (source: string) => Graph>([
  ['penman', parsePenman],
  ['umr', parseUmr],
  ['sdp', parseSdp],
  ['mrp', parseMrp],
  ['conllu', parseConlluGraph],
]);

/** A UD parse that fills DEPS is a semantic dependency graph too. */
export function holdsGraph(analysis: Analysis, kind: GraphKind): boolean {
  if (analysis.kind === kind) return parsers.has(analysis.format);
  return kind === 'sdg' && analysis.kind === 'ud' && hasDeps(analysis.source);
}

/** A graph that came without its sentence gets the item's. Undefined if the source has been damaged. */
export function graphOfAnalysis(analysis: Analysis, item: Item): Graph | undefined {
  try {
    const graph = recall(analysis) ?? remember(analysis, parsers.get(analysis.format)!(analysis.source));
    return graph.tokens.length > 0 || item.meta?.standIn ? graph : { ...graph, text: item.text, tokens: item.tokens };
  } catch (error) {
    if (error instanceof BadInput) return undefined;
    throw error;
  }
}

export interface NamedGraph {
  readonly graph: Graph;
  /** Absent for the layer's graph. */
  readonly analysis?: Analysis;
}

type Holder = Pick<Entry, 'item' | 'analyses' | 'trees'>;

/** A layer holds its first SDG under `sdg`, and those of further frameworks under keys such as `sdg:psd`. */
function layerGraphs(trees: Holder['trees'], kind: GraphKind): Graph[] {
  const further = Object.keys(trees).filter((task) => task.startsWith(`${kind}:`));
  return [kind, ...further].flatMap((task) => (trees as Record<string, Graph | undefined>)[task] ?? []);
}

export function hasGraph({ analyses, trees }: Holder, kind: GraphKind): boolean {
  return layerGraphs(trees, kind).length > 0 || analyses.some((analysis) => holdsGraph(analysis, kind));
}

/** The layer's graphs first, then semantic analyses, then enhanced UD. */
export function graphsOf({ item, analyses, trees }: Holder, kind: GraphKind): NamedGraph[] {
  const semantic: NamedGraph[] = layerGraphs(trees, kind).map((graph) => ({ graph }));
  const enhanced: NamedGraph[] = [];
  for (const analysis of analyses) {
    const graph = holdsGraph(analysis, kind) && graphOfAnalysis(analysis, item);
    if (graph) (analysis.kind === 'ud' ? enhanced : semantic).push({ graph, analysis });
  }
  return semantic.concat(enhanced);
}
