/** What lights up, in every view of a sentence, when one thing is pointed at. */
import { type Graph, type GraphKind, graphKinds } from '../../core/graph/graph.ts';
import type { Placement } from '../../core/graph/placement.ts';
import type { Finding } from '../../core/graph/repair/finding.ts';
import { type ClauseTree, clauseOfTokens, isClause } from '../../core/hca/tree.ts';
import { covers, indicesOf } from '../../core/text/span.ts';

export type Pane = GraphKind | 'tree' | 'text';

/** A figure's key in one pane. The text's keys are `token:N`, counting the item's tokens. */
export interface Focus {
  readonly pane: Pane;
  readonly key: string;
}

export interface Shown {
  readonly graph: Graph;
  readonly placement: Placement;
  readonly findings: readonly Finding[];
}

export type Lit = Readonly<Record<Pane, Set<string>>>;

export function parseKey(key: string): [kind: string, index: number] {
  const [kind, index] = key.split(':');
  return [kind, +index];
}

class Lighting {
  readonly lit: Lit = { tree: new Set(), text: new Set(), amr: new Set(), sdg: new Set() };
  readonly #tree: ClauseTree;
  readonly #graphs: readonly (readonly [GraphKind, Shown])[];

  constructor(tree: ClauseTree, graphs: Partial<Record<GraphKind, Shown>>) {
    this.#tree = tree;
    this.#graphs = graphKinds.flatMap((kind) => (graphs[kind] ? [[kind, graphs[kind]] as const] : []));
  }

  /** A node of a layered drawing, or its token in an arc diagram. */
  #node(kind: GraphKind, { graph, placement }: Shown, node: number): void {
    const drawn = graph.edges.find(
      ({ target, label }) => target === node && (graph.nodes[node].constant || label === 'name'),
    );
    this.lit[kind].add(`vertex:${drawn?.source ?? node}`).add(`token:${placement.tokens[node]}`);
  }

  #frame(clause: number): void {
    this.lit.tree.add(`node:${clause}`);
    for (const kind of graphKinds) this.lit[kind].add(`clause:${clause}`);
  }

  tokens(tokens: readonly number[]): void {
    const owners = clauseOfTokens(this.#tree);
    for (const token of tokens) {
      this.lit.text.add(`token:${token}`);
      this.#frame(owners[token]);
    }
    for (const [kind, shown] of this.#graphs) {
      const { spans, tokens: aligned } = shown.placement;
      const hit = spans.map((span) => !!span && tokens.some((token) => covers([span], token)));
      hit.forEach((is, token) => is && this.lit[kind].add(`token:${token}`));
      aligned.forEach((token, node) => hit[token] && this.#node(kind, shown, node));
    }
  }

  clause(clause: number): void {
    const found = this.#tree.nodes[clause];
    if (!found || !isClause(found)) return;
    for (const token of indicesOf(found.ranges)) this.lit.text.add(`token:${token}`);
    this.#frame(clause);
    for (const [kind, { graph, placement }] of this.#graphs) {
      const inside = (node: number): boolean => placement.clauses[node] === clause && !placement.joins[node];
      graph.nodes.forEach((_, node) => inside(node) && this.lit[kind].add(`vertex:${node}`));
      graph.edges.forEach(
        ({ source, target }, at) => inside(source) && inside(target) && this.lit[kind].add(`edge:${at}`),
      );
      placement.owners.forEach((owner, token) => owner === clause && this.lit[kind].add(`token:${token}`));
    }
  }

  edge(kind: GraphKind, shown: Shown, edge: number): void {
    const { source, target } = shown.graph.edges[edge];
    this.lit[kind].add(`edge:${edge}`);
    for (const node of [source, target]) this.#node(kind, shown, node);
  }

  relation({ node, coordinates }: Pick<Finding, 'node' | 'coordinates'>): void {
    this.lit.tree.add(`${coordinates ? 'node' : 'link'}:${node}`);
    for (const [kind, shown] of this.#graphs) {
      const finding = shown.findings.find((own) => own.node === node && own.coordinates === coordinates);
      for (const edge of finding?.edges ?? []) this.edge(kind, shown, edge);
    }
  }

  /** A node lights the words of its name and constants too. */
  vertex(kind: GraphKind, shown: Shown, node: number): void {
    const { graph, placement } = shown;
    const parts = graph.edges.filter(
      ({ source, target, label }) => source === node && (graph.nodes[target].constant || label === 'name'),
    );
    const spans = [node, ...parts.map(({ target }) => target)].map((own) => placement.spans[placement.tokens[own]]);
    this.lit[kind].add(`vertex:${node}`);
    this.tokens(indicesOf(spans.filter((span) => !!span)));
    if (!placement.joins[node]) this.#frame(placement.clauses[node]);
  }
}

export function partnersOf(focus: Focus | undefined, tree: ClauseTree, graphs: Partial<Record<GraphKind, Shown>>): Lit {
  const lighting = new Lighting(tree, graphs);
  if (!focus) return lighting.lit;
  const [{ pane }, [what, index]] = [focus, parseKey(focus.key)];
  lighting.lit[pane].add(focus.key);
  if (what === 'clause' || (what === 'node' && tree.nodes[index] && isClause(tree.nodes[index])))
    lighting.clause(index);
  else if (pane === 'tree') lighting.relation({ node: index, coordinates: what === 'node' });
  else if (pane === 'text') lighting.tokens([index]);
  else if (graphs[pane]) {
    const shown = graphs[pane];
    const span = what === 'token' && shown.placement.spans[index];
    if (span) lighting.tokens(indicesOf([span]));
    if (what === 'vertex' && shown.graph.nodes[index]) lighting.vertex(pane, shown, index);
    if (what === 'edge' && shown.graph.edges[index]) lighting.edge(pane, shown, index);
    for (const finding of what === 'token' ? [] : shown.findings) {
      if ((what === 'edge' ? finding.edges : finding.nodes).includes(index)) lighting.relation(finding);
    }
  }
  return lighting.lit;
}
