import type { Span } from '../text/span.ts';
import { arrange, type ClauseTree, isClause, type Link, type Marker, type TreeNode } from './tree.ts';

/** A working copy of a tree. Indices stay as they were until `finish`; new nodes go at the end. */
export class Draft {
  readonly nodes: (TreeNode | null)[];
  markers: readonly Marker[];
  /** Coordinations that lost a member, and may have too few. */
  readonly #thinned = new Set<number>();

  constructor(tree: ClauseTree) {
    this.nodes = [...tree.nodes];
    this.markers = tree.markers;
  }

  add(node: TreeNode): number {
    return this.nodes.push(node) - 1;
  }

  linkOf(node: number): Link | undefined {
    return this.nodes[node]!.link;
  }

  link(node: number, link: Link | undefined): void {
    const old = this.linkOf(node);
    if (old?.relation === 'member') this.#thinned.add(old.parent);
    this.nodes[node] = { ...this.nodes[node]!, link };
  }

  rangesOf(clause: number): readonly Span[] {
    const node = this.nodes[clause]!;
    return isClause(node) ? node.ranges : [];
  }

  setRanges(clause: number, ranges: readonly Span[]): void {
    this.nodes[clause] = { ranges, link: this.linkOf(clause) };
  }

  children(parent: number): number[] {
    return [...this.nodes.keys()].filter((at) => this.nodes[at]?.link?.parent === parent);
  }

  members(parent: number): number[] {
    return this.children(parent).filter((child) => this.linkOf(child)!.relation === 'member');
  }

  /** Whether `node` is `ancestor` or lies below it. */
  isUnder(node: number, ancestor: number): boolean {
    let at: number | undefined = node;
    while (at !== undefined && at !== ancestor) at = this.linkOf(at)?.parent;
    return at === ancestor;
  }

  /** Removes a node. Its children go to `heir`, which takes the node's place if it lay below it. */
  absorb(node: number, heir: number): void {
    if (this.isUnder(heir, node)) this.link(heir, this.linkOf(node));
    for (const child of this.children(node)) this.link(child, { ...this.linkOf(child)!, parent: heir });
    this.link(node, undefined);
    this.nodes[node] = null;
  }

  /** Dissolves coordinations left with one member, and gives the canonical tree and `focus`'s place in it. */
  finish(focus: number): { tree: ClauseTree; focus: number } {
    for (const node of this.#thinned) {
      this.#thinned.delete(node);
      if (!this.nodes[node]) continue;
      const members = this.members(node);
      if (members.length > 1) continue;
      const heir = members.at(0) ?? this.children(node).at(0);
      if (heir === undefined) {
        this.link(node, undefined);
        this.nodes[node] = null;
      } else this.absorb(node, heir);
      if (focus === node) focus = heir ?? 0;
    }
    const { tree, index } = arrange(this.nodes, this.markers);
    return { tree, focus: Math.max(0, index[focus]) };
  }
}
