/** One side of a dispute as a drawing, with the figures of the difference at hand. */
import { drawDependencies } from '../../../core/draw/graph/dependencies.ts';
import { drawOutline } from '../../../core/draw/graph/outline.ts';
import { pictureOf } from '../../../core/draw/graph/picture.ts';
import type { Scene } from '../../../core/draw/scene.ts';
import { isBilexical } from '../../../core/graph/graph.ts';
import type { Dispute } from '../../../core/team/adjudication.ts';
import { editorOf } from '../../annotate/editing.svelte.ts';

export function drawnSide(
  dispute: Dispute,
  side: 0 | 1,
  width: number,
): { scene: Scene; least: number; keys: string[] } {
  if ('graphs' in dispute) {
    const graph = dispute.sides[side].tree;
    const { nodes, edges } = dispute.differences[0];
    const arcs = isBilexical(graph);
    const keys = [
      ...edges[side].map((edge) => `edge:${edge}`),
      ...nodes[side].map((node) => (arcs ? `token:${graph.nodes[node].anchors?.[0]}` : `vertex:${node}`)),
    ];
    return { scene: (arcs ? drawDependencies : drawOutline)(pictureOf(graph)), least: 0.8, keys };
  }
  const editor = editorOf(dispute.task)!;
  const keys = dispute.differences[0].segments[side].flatMap((segment) => editor.drawn(segment).keys);
  return { ...editor.draw(dispute.item, dispute.sides[side].tree, width), keys };
}
