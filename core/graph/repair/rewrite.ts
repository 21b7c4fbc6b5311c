/** Changes to the way an AMR joins two subgraphs. */
import { type Edge, type Graph, type GraphNode, invertRole, isInverse, tripleOf } from '../graph.ts';
import { freshVariable, nest, nestingOf } from '../nest.ts';
import { faultOfGraph } from '../task.ts';
import type { Argument, Link } from './links.ts';

/** How many edges lead from a node to itself, or say again what another says. */
function idleEdges(graph: Graph): number {
  const triples = graph.edges.map((edge) => tripleOf(graph, edge)).filter(({ from, to }) => from !== to);
  return graph.edges.length - new Set(triples.map(({ from, role, to }) => `${from} ${role} ${to}`)).size;
}

export class Rewrite {
  readonly #graph: Graph;
  readonly #nodes: (GraphNode | null)[];
  readonly #edges: (Edge | null)[];
  readonly #above: readonly number[];
  #top: number;

  constructor(graph: Graph) {
    this.#graph = graph;
    this.#nodes = [...graph.nodes];
    this.#edges = [...graph.edges];
    this.#top = graph.tops[0];
    this.#above = nestingOf(graph).above;
  }

  /** Makes what stood above one node stand above another. An inverse role belongs to its node, and stays. */
  #replace(old: number, node: number): void {
    const edge = this.#edges[this.#above[old]];
    if (this.#top === old) this.#top = node;
    else if (edge && !isInverse(edge.label)) this.#edges[this.#above[old]] = { ...edge, target: node };
  }

  #variable(concept: string): string {
    return freshVariable(concept, new Set(this.#nodes.map((node) => node?.id ?? '')));
  }

  /** Gives a connective another concept, and its arguments other roles. */
  rename(connective: number, concept: string, given: readonly Argument[]): this {
    const old = this.#nodes[connective]!;
    if (old.label !== concept) this.#nodes[connective] = { ...old, label: concept };
    for (const { node, role, edge } of given) {
      const written = this.#edges[edge]!;
      const forward = written.source === connective;
      const changed = forward ? { label: role, target: node } : { label: invertRole(role), source: node };
      this.#edges[edge] = { ...written, ...changed };
    }
    return this;
  }

  /** Parts a link's dependent from its head. A connective that is left with one argument gives way to it. */
  detach({ head, dependent, edges, connective }: Link, others: readonly Argument[]): this {
    if (connective !== undefined && others.length > 1) {
      this.#edges[edges[1]] = null;
      const numbered = others.map((own, at) => ({ ...own, role: own.role.replace(/(?<=^op|^snt)\d+/, `${at + 1}`) }));
      return this.rename(connective, this.#nodes[connective]!.label, numbered);
    }
    for (const edge of edges) this.#edges[edge] = null;
    const hangs = (node: number): boolean => edges.includes(this.#above[node]);
    if (!hangs(dependent)) this.#replace(dependent, head);
    if (connective === undefined) return this;
    if (!hangs(connective)) this.#replace(connective, head);
    this.#nodes[connective] = null;
    this.#edges.forEach((edge, at) => {
      if (edge?.source === connective) this.#edges[at] = { ...edge, source: head };
      if (edge?.target === connective) this.#edges[at] = { ...edge, target: head };
    });
    return this;
  }

  /** Hangs the dependent from the head; or, to coordinate them, puts a connective in the head's place. */
  attach(head: number, dependent: number, spelling: string, coordinate = false): this {
    const [concept, toHead, toDependent] = spelling.split(' ');
    const free = this.#edges.indexOf(null);
    const add = (source: number, label: string, target: number): void => {
      this.#edges[free >= 0 && !this.#edges[free] ? free : this.#edges.length] = { source, target, label };
    };
    if (!toHead) add(head, concept.slice(1), dependent);
    else {
      const connective = this.#nodes.push({ id: this.#variable(concept), label: concept }) - 1;
      if (coordinate) this.#takePlace(head, connective);
      if (coordinate) add(connective, toHead, head);
      else add(head, invertRole(toHead), connective);
      add(connective, toDependent, dependent);
    }
    return this;
  }

  #takePlace(old: number, node: number): void {
    const at = this.#edges.findIndex((edge) => edge?.target === old && !edge.reentrant && !isInverse(edge.label));
    if (this.#top === old) this.#top = node;
    else if (at >= 0) this.#edges[at] = { ...this.#edges[at]!, target: node };
  }

  /** Undefined if the change has cut the graph in two, or left it with an edge that no AMR should have. */
  finish(): Graph | undefined {
    const nodes: GraphNode[] = [];
    const places = this.#nodes.map((node) => (node ? nodes.push(node) - 1 : -1));
    const edges = this.#edges.flatMap((edge) =>
      edge ? { ...edge, source: places[edge.source], target: places[edge.target] } : [],
    );
    const changed = { ...this.#graph, nodes, edges, tops: [places[this.#top]] };
    if (faultOfGraph(changed) || idleEdges(changed) > idleEdges(this.#graph)) return undefined;
    return nest(changed);
  }
}
