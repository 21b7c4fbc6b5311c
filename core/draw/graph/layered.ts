/**
 * A graph in layers from its top, with a box for each clause. ELK places the cards and routes the edges;
 * the caller says where it runs. Figures are keyed `vertex:N`, `edge:N` and `clause:N`.
 */
import { kindOf } from '../../graph/graph.ts';
import type { ElkExtendedEdge, ElkNode } from 'elkjs/lib/elk-api.js';
import { BadInput } from '../../formats/format.ts';
import { counted } from '../../text/count.ts';
import { connector, edgeLabel, edgeLabelHeight, edgeLabelWidth } from '../connector.ts';
import { clausePaint, tintPaint } from '../palette.ts';
import { type Bounds, type Figure, intersects, type Point, type Scene } from '../scene.ts';
import { type Attribute, attributesOf, type Card, cardFigure, foldedCard, nodeCard } from './cards.ts';
import { withLegend } from './legend.ts';
import { isBetweenClauses, type Picture, styleOf } from './picture.ts';

export type Layout = (graph: ElkNode) => Promise<ElkNode>;

export interface LayeredOptions {
  readonly hideReentrancies?: boolean;
  readonly folded?: readonly number[];
}

/** Past this, a layout takes minutes and nobody could read it. */
export const mostDrawnEdges = 600;

const spacing = {
  'elk.spacing.nodeNode': '12',
  'elk.spacing.edgeNode': '8',
  'elk.spacing.edgeEdge': '7',
  'elk.spacing.edgeLabel': '1',
  'elk.layered.spacing.nodeNodeBetweenLayers': '10',
  'elk.layered.spacing.edgeNodeBetweenLayers': '10',
  'elk.layered.spacing.edgeEdgeBetweenLayers': '6',
  'elk.layered.nodePlacement.bk.fixedAlignment': 'BALANCED',
};
const rootOptions = {
  ...spacing,
  'elk.algorithm': 'layered',
  'elk.direction': 'DOWN',
  'elk.hierarchyHandling': 'INCLUDE_CHILDREN',
  'elk.layered.thoroughness': '3',
  'elk.json.shapeCoords': 'ROOT',
  'elk.json.edgeCoords': 'ROOT',
};
const boxOptions = { ...spacing, 'elk.padding': '[top=14,left=30,bottom=10,right=10]' };

interface Plan {
  readonly cards: ReadonlyMap<string, Card>;
  readonly graph: ElkNode;
}

function planOf(picture: Picture, { hideReentrancies, folded = [] }: LayeredOptions): Plan {
  const { nodes, edges } = picture;
  const values = attributesOf(picture);
  const attributes = nodes.map((): Attribute[] => []);
  for (const attribute of values) attributes[attribute[0].source].push(attribute);
  const onCards = new Set([...values.keys()].map(({ target }) => target));
  const boxOf = (node: number): number | undefined => (nodes[node].joins ? undefined : nodes[node].clause);
  const keyOf = (node: number): string => (folded.includes(boxOf(node)!) ? `clause:${boxOf(node)}` : `vertex:${node}`);
  const drawn = [...nodes.keys()].filter((node) => !onCards.has(node));
  const cards = new Map<string, Card>();
  const boxes = new Map<number, ElkNode>();
  const children: ElkNode[] = [];
  for (const node of drawn) {
    const [id, clause] = [keyOf(node), boxOf(node)];
    if (cards.has(id)) continue;
    const boxed = clause !== undefined && !folded.includes(clause);
    const card =
      clause === undefined || boxed
        ? nodeCard(picture, node, attributes[node])
        : foldedCard(
            clause,
            drawn.flatMap((own) => (keyOf(own) === id ? nodes[own].label : [])),
          );
    cards.set(id, card);
    if (boxed && !boxes.has(clause)) {
      boxes.set(clause, { id: `clause:${clause}`, layoutOptions: boxOptions, children: [] });
      children.push(boxes.get(clause)!);
    }
    (boxed ? boxes.get(clause)!.children! : children).push({ id, width: card.width, height: card.height });
  }
  const routed = edges.flatMap((edge, at): ElkExtendedEdge[] => {
    const [source, target] = [keyOf(edge.source), keyOf(edge.target)];
    const inside = source === target && source.startsWith('clause');
    if (values.has(edge) || inside || (hideReentrancies && edge.reentrant && !edge.mark)) return [];
    const text = kindOf(picture) === 'amr' ? `:${edge.label}` : edge.label;
    const label = {
      text,
      width: edgeLabelWidth(text),
      height: edgeLabelHeight,
      layoutOptions: { 'elk.edgeLabels.inline': 'true' },
    };
    const layoutOptions = {
      'elk.layered.priority.direction': edge.reentrant ? '0' : edge.mark === 'missed' ? '1' : '10',
    };
    return [{ id: `edge:${at}`, sources: [source], targets: [target], labels: [label], layoutOptions }];
  });
  return { cards, graph: { id: 'graph', layoutOptions: rootOptions, children, edges: routed } };
}

const numberIn = (key: string): number => +key.slice(key.indexOf(':') + 1);
const boundsOf = ({ x = 0, y = 0, width = 0, height = 0 }: Omit<ElkNode, 'id'>): Bounds => ({ x, y, width, height });

function boxFigure(box: ElkNode): Figure {
  const [clause, bounds] = [numberIn(box.id), boundsOf(box)];
  const runs = [{ text: `C${clause + 1}`, bold: true }];
  return {
    key: box.id,
    shapes: [
      { type: 'box', ...bounds, radius: 8, fill: tintPaint(clause), stroke: clausePaint(clause), strokeWidth: 0.4 },
      { type: 'label', x: bounds.x + 5, y: bounds.y + 12, runs, size: 11, fill: clausePaint(clause) },
    ],
  };
}

/** Throws `BadInput` for a graph that is too large to draw. */
export async function drawLayered(picture: Picture, layout: Layout, options: LayeredOptions = {}): Promise<Scene> {
  const { cards, graph } = planOf(picture, options);
  if (graph.edges!.length > mostDrawnEdges)
    throw new BadInput(
      `the graph has ${counted(graph.edges!.length, 'edge')}, and at most ${mostDrawnEdges} can be drawn`,
    );
  const { width = 0, height = 0, children = [], edges = [] } = await layout(graph);
  const boxes = children.filter(({ id }) => !cards.has(id));
  const placed = children.flatMap((child) => (cards.has(child.id) ? child : child.children!));
  const arrows = edges.map(({ id, sections = [], labels = [] }): [line: Figure, label: Figure] => {
    const edge = picture.edges[numberIn(id)];
    const style = styleOf(edge.mark, !edge.reentrant && isBetweenClauses(picture, edge));
    const route = sections.flatMap(({ startPoint, bendPoints = [], endPoint }) => [
      startPoint,
      ...bendPoints,
      endPoint,
    ]);
    const bounds = boundsOf(labels[0]);
    const box = boxes.find((own) => intersects(boundsOf(own), bounds));
    const middle: Point = [bounds.x + bounds.width / 2, bounds.y + bounds.height / 2];
    const title = [edge.mark, edge.reentrant && 're-entrancy'].filter(Boolean).join(' ');
    return [
      {
        key: id,
        shapes: [
          connector(
            route.map(({ x, y }) => [x, y]),
            style,
          ),
        ],
      },
      { key: id, title, shapes: edgeLabel(labels[0].text!, middle, style, box && tintPaint(numberIn(box.id))) },
    ];
  });
  const figures = [
    ...boxes.map(boxFigure),
    ...arrows.map(([line]) => line),
    ...arrows.map(([, label]) => label),
    ...placed.map(({ id, x = 0, y = 0 }) => cardFigure(cards.get(id)!, x, y)),
  ];
  return withLegend({ width, height, figures }, picture);
}
