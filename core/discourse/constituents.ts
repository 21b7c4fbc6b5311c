/**
 * Constituent trees (RST, CDTB, clause trees) to dependencies, after Li et al. (2014).
 *
 *              list                       first          chain
 *         N     N     N              1    root           root
 *        / \    |     |              2    1  cause       1  cause
 *       N   S   |     |              3    1  list        1  list
 *       1   2   3     4              4    1  list        3  list
 *
 * A node's head is its own unit, or else its first nucleus's head. A satellite's head depends on the
 * head of its parent, so it may hang from a leaf, as in rs3, or from a group, as in .dis.
 */
import { type Arc, noArc, rootLabel } from './tree.ts';

export interface Constituent {
  /** An index in the same list; -1 at the top. */
  readonly parent: number;
  readonly nucleus: boolean;
  /** The label of its arc, should it get one. */
  readonly relation: string;
  readonly connective?: string;
  /** Of a leaf, from 1. */
  readonly unit?: number;
}

/** What each later nucleus of a multinuclear group depends on: the first, or the one before it. */
export const multinuclearRules = ['first', 'chain'] as const;
export type MultinuclearRule = (typeof multinuclearRules)[number];

/** Each node's children, and the nodes from the tops down. A node on a cycle is never reached. */
export function outlineOf(nodes: readonly Constituent[]): { children: number[][]; topDown: number[] } {
  const children = nodes.map((): number[] => []);
  const topDown: number[] = [];
  nodes.forEach(({ parent }, at) => (parent < 0 ? topDown : children[parent]).push(at));
  for (const at of topDown) for (const child of children[at]) topDown.push(child);
  return { children, topDown };
}

/** The arc of each unit. Every top is a root, unless nothing at all is joined. */
export function dependenciesOf(nodes: readonly Constituent[], unitCount: number, rule: MultinuclearRule): Arc[] {
  const arcs = new Array<Arc>(unitCount).fill(noArc);
  const { children, topDown } = outlineOf(nodes);
  const heads = new Int32Array(nodes.length);
  const link = (node: number, head: number): void => {
    const { relation, connective } = nodes[node];
    if (heads[node] && head) arcs[heads[node] - 1] = { head, relation, connective, origin: 'source' };
  };
  for (const node of topDown.reverse()) {
    const nuclei = children[node].filter((child) => nodes[child].nucleus && heads[child]);
    nuclei.sort((a, b) => heads[a] - heads[b]);
    heads[node] = nodes[node].unit ?? (nuclei.length > 0 ? heads[nuclei.shift()!] : 0);
    nuclei.forEach((nucleus, at) => link(nucleus, rule === 'chain' && at > 0 ? heads[nuclei[at - 1]] : heads[node]));
    for (const child of children[node]) if (!nodes[child].nucleus) link(child, heads[node]);
  }
  if (unitCount > 1 && arcs.every((arc) => arc === noArc)) return arcs;
  nodes.forEach(({ parent }, at) => {
    if (parent < 0 && heads[at]) arcs[heads[at] - 1] = { head: 0, relation: rootLabel, origin: 'source' };
  });
  return arcs;
}
