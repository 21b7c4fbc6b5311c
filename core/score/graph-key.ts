/** A text that two graphs share exactly when they say the same, whatever their variables, order and inverse roles. */
import { type Graph, isBilexical } from '../graph/graph.ts';
import { skeleton } from '../text/skeleton.ts';
import { meaningOf, valueOf } from './smatch.ts';

/** Numbers the texts by their order, equal ones alike. */
function ranked(texts: readonly string[]): number[] {
  const ranks = new Map([...new Set(texts)].sort().map((text, rank) => [text, rank]));
  return texts.map((text) => ranks.get(text)!);
}

/** Its arcs and tops, with each word known by how many letters stand before it. Lemmas and tags are no part of it. */
function dependencyKey({ text, tokens, nodes, edges, tops }: Graph): string {
  const places = nodes.map(({ id, anchors }) =>
    anchors?.length ? skeleton(text.slice(0, tokens[anchors[0]][0])).length : `#${id}`,
  );
  const arcs = edges.map(({ source, label, target }) => `${places[source]} ${label.toLowerCase()} ${places[target]}`);
  return [...new Set([...arcs, ...tops.map((top) => `${places[top]}`)])].sort().join('\n');
}

/** Nodes are put in order by their names, then by their neighbours' (colour refinement), and any tie is broken. */
export function graphKey(graph: Graph): string {
  if (isBilexical(graph)) return dependencyKey(graph);
  const names = graph.nodes.map(({ label, constant }, at) =>
    JSON.stringify([valueOf(label), !!constant, graph.tops.includes(at)]),
  );
  const triples = graph.edges.map((edge) => meaningOf(graph, edge));
  let colours = ranked(names);
  for (let count = new Set(colours).size; count < names.length; count = new Set(colours).size) {
    const around = colours.map((): string[] => []);
    for (const { from, role, to } of triples) {
      around[from].push(`${role}>${colours[to]}`);
      around[to].push(`${role}<${colours[from]}`);
    }
    const texts = around.map((own, at) => `${colours[at]} ${own.sort().join(' ')}`);
    if (new Set(texts).size === count) {
      const sorted = colours.toSorted((a, b) => a - b);
      texts[colours.indexOf(sorted.find((colour, at) => colour === sorted[at + 1])!)] += '!';
    }
    colours = ranked(texts);
  }
  const edges = triples.map(({ from, role, to }) => `${colours[from]} ${role} ${colours[to]}`);
  return JSON.stringify([names.map((name, at) => `${colours[at]} ${name}`).sort(), [...new Set(edges)].sort()]);
}
