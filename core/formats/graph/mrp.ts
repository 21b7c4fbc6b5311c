/** The format of the CoNLL 2019 and 2020 shared tasks: a JSON graph a line, anchored by code points. */
import { z } from 'zod';
import { type Edge, type Graph, graphLimits, type GraphNode, isBilexical, kindOf } from '../../graph/graph.ts';
import { freshVariable, nest } from '../../graph/nest.ts';
import { faultOfGraph } from '../../graph/task.ts';
import { limits } from '../../limits.ts';
import { type Analysis, joinWords } from '../../text/item.ts';
import { overlap, type Span, trimSpan } from '../../text/span.ts';
import { tokenise } from '../../text/tokenise.ts';
import { attempt, BadInput, type Context, type Entry, type Source } from '../format.ts';
import { withRecord } from '../records.ts';
import { fileNameOf, filledLines } from '../source.ts';
import { remember } from './parsed.ts';
import { quoted } from './penman/print.ts';

const scalar = z.union([z.string(), z.number(), z.boolean()]).transform(String);
const recordSchema = z.object({
  id: scalar,
  framework: z.string().toLowerCase().default('sdg'),
  input: z.string().max(limits.documentCharacters).default(''),
  tops: z.array(scalar).default([]),
  nodes: z
    .array(
      z.object({
        id: scalar,
        label: scalar.default(''),
        properties: z.array(z.string()).max(graphLimits.nodes).default([]),
        values: z.array(scalar).default([]),
        anchors: z.array(z.object({ from: z.int().nonnegative(), to: z.int().nonnegative() })).default([]),
      }),
    )
    .max(graphLimits.nodes)
    .default([]),
  edges: z.array(z.object({ source: scalar, target: scalar, label: z.string().default('') })).default([]),
});
type MrpRecord = z.output<typeof recordSchema>;

function recordOf(json: string): MrpRecord {
  let data: unknown;
  try {
    data = JSON.parse(json);
  } catch (error) {
    throw new BadInput(`the line is not one JSON graph: ${(error as Error).message}`);
  }
  const parsed = recordSchema.safeParse(data);
  if (parsed.success) return parsed.data;
  const { path, message } = parsed.error.issues[0];
  throw new BadInput(`${path.join('.') || 'the graph'}: ${message}`);
}

/** For each code point, and for the end, its offset in UTF-16 units. */
export function offsetsOf(text: string): number[] {
  let offset = 0;
  return [0, ...Array.from(text, ({ length }) => (offset += length))];
}

/** Our own tokens, cut wherever an anchor begins or ends. In a bilexical graph an anchor is one token. */
function tokensOf(text: string, anchors: readonly Span[], bilexical: boolean): Span[] {
  const cuts = new Set([...tokenise(text).flat(), ...anchors.flat()]);
  for (const [start, end] of bilexical ? anchors : []) for (let at = start + 1; at < end; at++) cuts.delete(at);
  const sorted = [...cuts].sort((a, b) => a - b);
  return sorted
    .slice(1)
    .map((end, at) => trimSpan(text, [sorted[at], end]))
    .filter(([start, end]) => start < end);
}

const umrAttribute = /^(?:aspect|modal-strength|modstr|refer-(?:number|person)|degree|polarity|mode)$/;

/** MRP holds an AMR's constants as properties, without their quotes, and has no variables. */
function asAmr(graph: Graph, record: MrpRecord): Graph {
  const taken = new Set<string>();
  const nodes = graph.nodes.map(({ label, anchors }): GraphNode => {
    const id = freshVariable(label, taken);
    taken.add(id);
    return { id, label, ...(anchors && { anchors }) };
  });
  const constants = record.nodes.flatMap(({ label: concept, properties, values }, source) =>
    properties.map((label, at): Edge => {
      const isAttribute = record.framework === 'umr' && umrAttribute.test(label) && /^[\w-]+$/.test(values[at]);
      const plain =
        isAttribute ||
        (concept !== 'name' && /^(?:[+-]|-?[\d.]+|imperative|expressive|interrogative)$/.test(values[at]));
      const target = nodes.push({ id: '', label: plain ? values[at] : quoted(values[at]), constant: true }) - 1;
      return { source, target, label };
    }),
  );
  const amr = { ...graph, nodes, edges: [...constants, ...graph.edges] };
  return nest(amr) ?? amr;
}

function graphOf(record: MrpRecord): Graph {
  const { id, framework, input: text } = record;
  const offsets = offsetsOf(text);
  const spans = record.nodes.map(({ anchors }) => anchors.map(({ from, to }): Span => [offsets[from], offsets[to]]));
  if (spans.flat().some(([start, end]) => !(start <= end))) throw new BadInput(`${id}: an anchor is outside the input`);
  const tokens = tokensOf(text, spans.flat(), isBilexical(record));
  const places = new Map(record.nodes.map((node, at) => [node.id, at]));
  const place = (node: string): number => {
    if (!places.has(node)) throw new BadInput(`${id}: there is no node ${node}`);
    return places.get(node)!;
  };
  const nodes = record.nodes.map((node, at): GraphNode => {
    if (node.values.length !== node.properties.length) {
      throw new BadInput(
        `${id}: node ${node.id} has ${node.properties.length} properties and ${node.values.length} values`,
      );
    }
    const anchors = [...tokens.keys()].filter((token) => spans[at].some((span) => overlap(span, tokens[token])));
    const properties = Object.fromEntries(node.properties.map((name, index) => [name, node.values[index]]));
    return { id: node.id, label: node.label, ...(anchors.length > 0 && { anchors }), properties };
  });
  const edges = record.edges.map(({ source, target, label }) => ({
    source: place(source),
    target: place(target),
    label,
  }));
  const graph = { framework, text, tokens, nodes, edges, tops: record.tops.map(place) };
  const fault = faultOfGraph(graph);
  if (fault) throw new BadInput(`${id}: ${fault}`);
  return kindOf(graph) === 'amr' ? asAmr(graph, record) : graph;
}

export function parseMrp(source: string): Graph {
  return graphOf(recordOf(source));
}

/** Neighbouring lines with one id and input, each in another framework, are the graphs of one sentence. */
export function* readMrp(source: Source, { report, choices }: Context): Generator<Entry> {
  const file = fileNameOf(source.path);
  let held: Entry | undefined;
  for (const { text: json, raw, line } of filledLines(source)) {
    if (!held && !/^[{[]/.test(json)) {
      report({ severity: 'warning', line, message: 'skipped a line before the first graph' });
      continue;
    }
    const entry = attempt(report, line, (): Entry | undefined => {
      const record = recordOf(json);
      if (![undefined, 'all', record.framework].includes(choices.framework)) return undefined;
      const analysis: Analysis = {
        kind: kindOf(record),
        name: `${file} (${record.framework})`,
        format: 'mrp',
        source: json,
      };
      const graph = remember(analysis, graphOf(record));
      const standIn = graph.tokens.length === 0;
      const { text, tokens } = standIn
        ? joinWords([record.id, ...graph.nodes.flatMap(({ label }) => label || [])])
        : graph;
      const item = {
        id: record.id,
        kind: 'sentence',
        text,
        tokens,
        ...(standIn && { meta: { standIn: 'text' } }),
      } as const;
      return withRecord({ item, analyses: [analysis], trees: {}, line }, 'mrp', raw);
    });
    if (!entry) continue;
    const [analysis] = entry.analyses;
    const same = held?.item.id === entry.item.id && held.item.text === entry.item.text;
    if (held && same && held.analyses.every(({ name }) => name !== analysis.name)) {
      held = { ...held, analyses: [...held.analyses, analysis], records: [...held.records!, ...entry.records!] };
      continue;
    }
    if (held) yield held;
    held = entry;
  }
  if (held) yield held;
}
