import type { ELK } from 'elkjs/lib/elk-api.js';
import type { Entry } from '../../formats/format.ts';
import { graphsOf } from '../../formats/graph/graphs.ts';
import { type GraphKind, graphKinds, isBilexical } from '../../graph/graph.ts';
import { placeGraph } from '../../graph/placement.ts';
import type { Scene } from '../scene.ts';
import type { View } from '../view.ts';
import { drawDependencies } from './dependencies.ts';
import { drawJointly } from './joint.ts';
import { drawLayered, type LayeredOptions, type Layout } from './layered.ts';
import { differenceOf, type Picture, pictureOf } from './picture.ts';

let elk: Promise<ELK> | undefined;

/** Runs ELK on the calling thread. It is large, so it loads on first use. */
export const layoutHere: Layout = async (graph) => {
  elk ??= import('elkjs/lib/elk.bundled.js').then(({ default: Elk }) => new Elk());
  return (await elk).layout(graph);
};

export async function drawPicture(picture: Picture, options?: LayeredOptions): Promise<Scene> {
  return isBilexical(picture) ? drawDependencies(picture) : drawLayered(picture, layoutHere, options);
}

/** A record's first graph of a kind, by clause if the record has a tree, and against the reference's graph if there is one. */
export function pictureOfEntry(entry: Entry, kind: GraphKind, reference?: Entry): Picture | undefined {
  const graph = graphsOf(entry, kind).at(0)?.graph;
  const clauses = entry.trees.clauses && { item: entry.item, tree: entry.trees.clauses };
  if (!graph || !reference) return graph && pictureOf(graph, clauses && placeGraph(graph, clauses));
  const others = graphsOf(reference, kind).map((found) => found.graph);
  const other = others.find(({ framework }) => framework === graph.framework) ?? others.at(0);
  return other && differenceOf(graph, other, clauses);
}

/** The tree with the first graph of each kind. Undefined without a tree, or without any graph. */
export function drawFigure(entry: Entry, options?: LayeredOptions): Promise<Scene> | undefined {
  const { item, trees } = entry;
  const graphs = graphKinds.flatMap((kind) => graphsOf(entry, kind).at(0)?.graph ?? []);
  if (!trees.clauses || graphs.length === 0) return undefined;
  return drawJointly({ item, tree: trees.clauses }, graphs, (picture) => drawPicture(picture, options));
}

export const graphViews: readonly View[] = graphKinds.map((kind) => ({
  name: kind,
  draw(entry) {
    const picture = pictureOfEntry(entry, kind);
    return picture && drawPicture(picture);
  },
}));
