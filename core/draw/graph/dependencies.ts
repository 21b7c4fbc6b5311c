import { wordsOf } from '../../text/item.ts';
import { type Arc, type ArcToken, drawArcs } from '../arcs.ts';
import type { Scene } from '../scene.ts';
import { withLegend } from './legend.ts';
import { isBetweenClauses, type Picture, styleOf } from './picture.ts';

/** A bilexical graph as arcs. Figures are keyed `token:N` (in the graph's text), `edge:N` and `clause:N`. */
export function drawDependencies(picture: Picture, { numbered = false } = {}): Scene {
  const { nodes, edges, tops, owners } = picture;
  const lexical = new Map(nodes.map((node) => [node.anchors?.[0], node]));
  // A node without a token, such as an empty node of UD, stands after the node before it.
  const following = new Map<number, number[]>();
  let last = -1;
  nodes.forEach(({ anchors }, node) => {
    if (anchors?.length) last = anchors[0];
    else following.set(last, [...(following.get(last) ?? []), node]);
  });
  const tokens: ArcToken[] = [];
  const [tokenColumns, nodeColumns] = [[] as number[], [] as number[]];
  const addTokenless = (after: number): void => {
    for (const node of following.get(after) ?? []) {
      nodeColumns[node] =
        tokens.push({
          text: nodes[node].label,
          below: numbered ? nodes[node].id : undefined,
          italic: true,
          clause: owners?.[Math.max(0, after)],
        }) - 1;
    }
  };
  addTokenless(-1);
  wordsOf(picture).forEach((text, token) => {
    const node = lexical.get(token);
    const title = [node?.label, ...Object.values(node?.properties ?? {})]
      .filter((part) => part && part !== '_')
      .join(' · ');
    const below = numbered ? `${token + 1}` : undefined;
    tokenColumns.push(tokens.push({ text, below, clause: owners?.[token], key: `token:${token}`, title }) - 1);
    addTokenless(token);
  });
  const column = (node: number): number => nodeColumns[node] ?? tokenColumns[nodes[node].anchors![0]];
  const arcs: Arc[] = [
    ...edges.map((edge, at) => ({
      from: column(edge.source),
      to: column(edge.target),
      label: edge.label,
      key: `edge:${at}`,
      title: edge.mark,
      ...styleOf(edge.mark, isBetweenClauses(picture, edge)),
    })),
    ...tops.map(({ node, mark }) => ({ from: null, to: column(node), label: 'top', ...styleOf(mark) })),
  ];
  return withLegend(drawArcs(tokens, arcs), picture);
}
