/**
 * A role as a node, and back (AMR guidelines 1.2.6, "Reification").
 *
 *     (k / knife :location (d / drawer))      (k / knife :ARG1-of (b / be-located-at-91 :ARG2 (d / drawer)))
 */
import { type Edit, refused } from '../../edit.ts';
import { type Graph, invertRole, tripleOf } from '../graph.ts';
import { nestingOf } from '../nest.ts';
import { finished } from './draft.ts';
import { nameOf, variableFor } from './nodes.ts';

/** A role, its concept, and the numbers of the arguments that its source and its target become. */
const reifications = `accompanier accompany-01 1 0; age age-01 1 2; beneficiary benefit-01 0 1; cause cause-01 1 0;
  concession have-concession-91 1 2; condition have-condition-91 1 2; cost cost-01 1 2; degree have-degree-92 1 2;
  destination be-destined-for-91 1 2; duration last-01 1 2; example exemplify-01 1 0; extent have-extent-91 1 2;
  frequency have-frequency-91 1 2; instrument have-instrument-91 1 2; li have-li-91 1 2; location be-located-at-91 1 2;
  manner have-manner-91 1 2; meaning mean-01 1 2; mod have-mod-91 1 2; domain have-mod-91 2 1; name have-name-91 1 2;
  ord have-ord-91 1 2; part have-part-91 1 2; polarity have-polarity-91 1 2; poss have-03 1 0; purpose have-purpose-91 1 2;
  quant have-quant-91 1 2; source be-from-91 1 2; subevent have-subevent-91 1 2; subset include-91 2 1;
  time be-temporally-at-91 1 2; topic concern-02 0 1; value have-value-91 1 2`
  .split(/;\s+/)
  .map((row) => row.split(' '))
  .map(([role, concept, from, to]) => ({ role, concept, from: `ARG${from}`, to: `ARG${to}` }));

export function reify(graph: Graph, at: number): Edit<Graph> {
  const edge = graph.edges[at];
  const { role, from } = tripleOf(graph, edge);
  const found = reifications.find((own) => own.role === role);
  if (!found) return refused(`:${role} has no reification`);
  const [near, far] = from === edge.source ? [found.from, found.to] : [found.to, found.from];
  const node = graph.nodes.length;
  const { anchors, ...onward } = edge;
  const added = { id: variableFor(graph, found.concept), label: found.concept, ...(anchors && { anchors }) };
  const edges = [
    ...graph.edges.with(at, { source: edge.source, target: node, label: invertRole(near) }),
    { ...onward, source: node, label: far },
  ];
  return finished({ ...graph, nodes: [...graph.nodes, added], edges }, node);
}

export function dereify(graph: Graph, node: number): Edit<Graph> {
  const { label, anchors } = graph.nodes[node];
  const found = reifications.find(({ concept }) => concept === label);
  if (!found) return refused(`${label} stands for no role`);
  const touching = [...graph.edges.keys()].filter((at) =>
    [graph.edges[at].source, graph.edges[at].target].includes(node),
  );
  const triples = touching.map((at) => tripleOf(graph, graph.edges[at]));
  const [from, to] = [found.from, found.to].map(
    (role) => triples.find((own) => own.from === node && own.role === role)?.to,
  );
  if (touching.length !== 2 || from === undefined || to === undefined || from === to || graph.nodes[from].constant) {
    return refused(`${nameOf(graph.nodes[node])} must have :${found.from} and :${found.to}, and nothing else`);
  }
  const { above, parent } = nestingOf(graph);
  const [source, target, role] = parent[node] === to ? [to, from, invertRole(found.role)] : [from, to, found.role];
  const reentrant = parent[target] !== node;
  const edge = { source, target, label: role, reentrant, anchors };
  const edges = graph.edges.with(above[node] < 0 ? touching[0] : above[node], edge);
  return finished({ ...graph, edges, tops: graph.tops.map((top) => (top === node ? source : top)) }, source, [node]);
}
