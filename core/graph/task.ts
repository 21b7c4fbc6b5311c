import { z } from 'zod';
import type { DataRules } from '../text/data-rules.ts';
import { alignTokens } from '../text/align.ts';
import { wordsOf } from '../text/item.ts';
import { indexSchema, spanSchema } from '../text/schema.ts';
import { type Graph, graphLimits } from './graph.ts';

const tokenList = z.array(indexSchema).readonly().optional();

export const graphSchema: z.ZodType<Graph> = z.object({
  framework: z.string().min(1),
  text: z.string(),
  tokens: z.array(spanSchema).readonly(),
  nodes: z.array(
    z.object({
      id: z.string(),
      label: z.string(),
      constant: z.boolean().optional(),
      anchors: tokenList,
      home: indexSchema.optional(),
      properties: z.record(z.string(), z.string()).optional(),
    }),
  ),
  edges: z.array(
    z.object({
      source: indexSchema,
      target: indexSchema,
      label: z.string(),
      reentrant: z.boolean().optional(),
      anchors: tokenList,
      mention: tokenList,
    }),
  ),
  tops: z.array(indexSchema),
  comments: z.array(z.string()).optional(),
  declined: z.array(z.string()).optional(),
});

/** Why the rest of the program could not work with a graph, if it could not. */
export function faultOfGraph({ text, tokens, nodes, edges, tops }: Graph): string | undefined {
  if (nodes.length > graphLimits.nodes) return `the graph has more than ${graphLimits.nodes} nodes`;
  if (edges.length > graphLimits.edges) return `the graph has more than ${graphLimits.edges} edges`;
  if (tokens.some(([start, end]) => start > end || end > text.length))
    return 'a token of the graph is outside its text';
  if (edges.some(({ source, target }) => !nodes[source] || !nodes[target])) return 'an edge ends at no node';
  if (edges.some(({ source }) => nodes[source].constant)) return 'an edge leaves a constant';
  if (tops.some((top) => !nodes[top] || nodes[top].constant)) return 'a top is no node';
  const stray = nodes.find(({ anchors = [], home }) => [...anchors, home ?? -1].some((at) => at >= tokens.length));
  return stray && `${stray.label} is aligned to a token that the sentence does not have`;
}

export const graphTask: DataRules<Graph> = {
  schema: graphSchema,
  fault: faultOfGraph,
  // The schema puts keys in its own order.
  canonical: (graph) => graphSchema.parse(graph),
  warnings: () => [],
  carry: (graph, from, to) => (alignTokens(from.text.split(/\s+/), to.text.split(/\s+/)).ok ? graph : undefined),
  attaches: (graph) => graph.edges.length > 0,
  isSegmentation: () => false,
  awaitsReview: () => false,
  landmarks(graph, item) {
    const alignment = alignTokens(wordsOf(graph), wordsOf(item));
    const anchors = graph.nodes.flatMap(({ anchors = [] }) => anchors);
    // A graph with no alignments may rest on any word.
    if (!alignment.ok || anchors.length === 0) return [[0, item.text.length]];
    return anchors.flatMap((token) => item.tokens.slice(...(alignment.tokens[token] ?? [0, 0])));
  },
};
