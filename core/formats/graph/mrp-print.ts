/** A graph as a line of MRP, in the layout of the shared tasks' own files. */
import { z } from 'zod';
import { type Edge, type Graph, invertRole, isBilexical, isInverse, unquoted, kindOf } from '../../graph/graph.ts';
import { spacedJson } from '../discourse/json.ts';
import type { Lose } from '../format.ts';
import { offsetsOf } from './mrp.ts';

const part = z.record(z.string(), z.unknown());
const sourceSchema = z.looseObject({
  id: z.coerce.string(),
  framework: z.string().toLowerCase().default('sdg'),
  nodes: z.array(part).optional(),
  edges: z.array(part).optional(),
});
type MrpSource = z.output<typeof sourceSchema>;

function sourceOf(text: string): MrpSource[] {
  try {
    return [sourceSchema.parse(JSON.parse(text))];
  } catch {
    return [];
  }
}

/**
 * `sources` are the item's MRP records. They give the id that the sentence has in its other frameworks, and the one of
 * the graph's own framework gives what we do not read: its further keys, and the attributes of edges that remain.
 */
export function printMrp(graph: Graph, id: string, sources: readonly string[], lose: Lose): string {
  const { framework, text, tokens } = graph;
  const records = sources.flatMap(sourceOf);
  const own = records.find((record) => record.framework === framework);
  const numbered = own && graph.nodes.every((node) => /^\d+$/.test(node.id));
  const idOf = (at: number): number => (numbered ? +graph.nodes[at].id : at);
  const codePoints = new Map(offsetsOf(text).map((offset, at) => [offset, at]));
  const linked = new Set([...graph.tops, ...graph.edges.flatMap(({ source, target }) => [source, target])]);
  const listed = new Set(numbered ? own.nodes?.map((node) => Number(node.id)) : []);
  const isOutside = (at: number): boolean => isBilexical(graph) && !linked.has(at) && !listed.has(idOf(at));
  const isConstant = ({ target }: Edge): boolean => !!graph.nodes[target].constant;
  const nodes = graph.nodes.flatMap(({ label, constant, anchors, properties = {} }, at) => {
    if (constant || isOutside(at)) return [];
    const constants = graph.edges.filter((edge) => edge.source === at && isConstant(edge));
    const pairs = [
      ...Object.entries(properties),
      ...constants.map((edge) => [edge.label, unquoted(graph.nodes[edge.target].label)]),
    ];
    const before = numbered ? own.nodes?.find((node) => Number(node.id) === idOf(at)) : undefined;
    return {
      ...before,
      id: idOf(at),
      label: label || undefined,
      properties: pairs.length > 0 ? pairs.map(([name]) => name) : undefined,
      values: pairs.length > 0 ? pairs.map(([, value]) => value) : undefined,
      anchors:
        before?.anchors ??
        anchors?.map((token) => ({ from: codePoints.get(tokens[token][0]), to: codePoints.get(tokens[token][1]) })),
    };
  });
  const edges = graph.edges.flatMap((edge) => {
    if (isConstant(edge)) return [];
    const { label } = edge;
    const source = idOf(edge.source);
    const target = idOf(edge.target);
    const before =
      numbered && own.edges?.find((old) => old.source === source && old.target === target && old.label === label);
    const inverse = kindOf(graph) === 'amr' && (isInverse(label) || label === 'mod');
    return (
      before || { source, target, label, ...(inverse && { normal: label === 'mod' ? 'domain' : invertRole(label) }) }
    );
  });
  if (graph.nodes.some((_, at) => isOutside(at))) lose('the lemmas and tags of words outside the graph');
  if (
    graph.edges.some((edge) => edge.anchors ?? edge.mention ?? (isConstant(edge) && graph.nodes[edge.target].anchors))
  ) {
    lose('the alignments of roles, constants and re-entrancies');
  }
  return spacedJson({
    id: records.at(0)?.id ?? id,
    flavor: kindOf(graph) === 'amr' ? 2 : isBilexical(graph) ? 0 : 1,
    framework,
    version: 1.1,
    // mtool reads no graph without one.
    time: new Date().toISOString().slice(0, 10),
    ...own,
    input: text,
    tops: graph.tops.map(idOf),
    nodes,
    edges,
  });
}
