/** Seeds faults between clauses, knowing nothing of the repair rules or of what they deem safe. */
import type { Graph } from '../../../core/graph/graph.ts';
import { nest } from '../../../core/graph/nest.ts';
import { isArgument, isInterClause, placeGraph } from '../../../core/graph/placement.ts';
import { familyOf } from '../../../core/graph/repair/chance.ts';
import { findingsOf, repairGraph } from '../../../core/graph/repair/repair.ts';
import { addMatches, noMatch, prf } from '../../../core/score/counts.ts';
import { countDependencies } from '../../../core/score/graph.ts';
import { seededRandom } from '../../../core/score/random.ts';
import { smatch } from '../../../core/score/smatch.ts';
import { shuffled } from './arbitrary.ts';
import type { Sentence } from './corpora.ts';

const roles = ['mod', 'time', 'condition', 'concession', 'purpose', 'manner', 'location', 'ARG1', 'ARG2'];
const connectives = {
  and: ['op1', 'op2'],
  or: ['op1', 'op2'],
  'contrast-01': ['ARG1', 'ARG2'],
  'cause-01': ['ARG0', 'ARG1'],
  'multi-sentence': ['snt1', 'snt2'],
};

/** One fault: an edge between clauses gets another role or another source, or a connective another concept or swapped arguments. */
function withFault({ graph, ...clauses }: Sentence, random: () => number): Graph | undefined {
  const pick = <T>(values: readonly T[]) => values[Math.floor(random() * values.length)];
  const placement = placeGraph(graph, clauses);
  if (!placement) return undefined;
  const at = pick(
    [...graph.edges.keys()].filter((edge) => !graph.edges[edge].reentrant && isInterClause(graph, placement, edge)),
  );
  if (at === undefined) return undefined;
  const edge = graph.edges[at];
  const own = graph.edges.filter(({ source, label }) => source === edge.source && isArgument(label));
  const concept = graph.nodes[edge.source].label;
  if (concept in connectives && own.length === 2 && own.includes(edge)) {
    const label = pick(Object.keys(connectives));
    const given = label === concept ? own.map((old) => old.label).reverse() : connectives[label];
    const edges = graph.edges.map((old) => (own.includes(old) ? { ...old, label: given[own.indexOf(old)] } : old));
    return { ...graph, edges, nodes: graph.nodes.with(edge.source, { ...graph.nodes[edge.source], label }) };
  }
  const source = pick(
    [...graph.nodes.keys()].filter(
      (node) => !graph.nodes[node].constant && node !== edge.source && node !== edge.target,
    ),
  );
  const moved =
    random() < 0.25 && source !== undefined && nest({ ...graph, edges: graph.edges.with(at, { ...edge, source }) });
  return (
    moved || {
      ...graph,
      edges: graph.edges.with(at, { ...edge, label: pick(roles.filter((role) => role !== edge.label)) }),
    }
  );
}

/** A stand-in for a parser's output: some concepts and roles are another node's, some subgraphs hang elsewhere, and the order is new. */
export function garbled(graph: Graph, seed: number): Graph {
  const random = seededRandom(seed);
  const pick = <T>(values: readonly T[]) => values[Math.floor(random() * values.length)];
  const variables = [...graph.nodes.keys()].filter((node) => !graph.nodes[node].constant);
  const nodes = graph.nodes.map((node) =>
    !node.constant && random() < 0.12 ? { ...node, label: graph.nodes[pick(variables)].label } : node,
  );
  const edges = graph.edges.map((edge) => {
    const [chance, source] = [random(), pick(variables)];
    if (nodes[edge.target].constant || chance > 0.18) return edge;
    return chance < 0.1 || source >= edge.target ? { ...edge, label: pick(roles) } : { ...edge, source };
  });
  return shuffled({ ...graph, nodes, edges }, seed);
}

export interface Trial extends Sentence {
  readonly gold: Graph;
}

export const asTheyAre = (sentences: readonly Sentence[]): Trial[] =>
  sentences.map((own) => ({ ...own, gold: own.graph }));

export function seeded(sentences: readonly Sentence[], seed = 1): Trial[] {
  const random = seededRandom(seed);
  return sentences.flatMap((own) => {
    const graph = withFault(own, random);
    return graph ? { ...own, graph, gold: own.graph } : [];
  });
}

/** Each graph without one of its edges between clauses. */
export function withLostEdges(sentences: readonly Sentence[]): Trial[] {
  const random = seededRandom(1);
  return sentences.flatMap((own) => {
    const [{ graph }, placement] = [own, placeGraph(own.graph, own)];
    const between = [...graph.edges.keys()].filter((edge) => placement && isInterClause(graph, placement, edge));
    const lost = between[Math.floor(random() * between.length)];
    return lost === undefined
      ? []
      : { ...own, gold: graph, graph: { ...graph, edges: graph.edges.toSpliced(lost, 1) } };
  });
}

const matchOf = (gold: Graph, graph: Graph) =>
  gold.framework === 'amr' ? smatch(gold, graph) : countDependencies(gold, graph, [...graph.nodes.keys()], true);

/** Each proposal by itself, and whether it brings the graph nearer to the gold. */
export function judgedProposals(trials: readonly Trial[]) {
  return trials.flatMap(({ gold, graph, ...clauses }) =>
    findingsOf(graph, clauses).flatMap((finding) => {
      if (!finding.proposal) return [];
      const right = graph !== gold && prf(matchOf(gold, finding.proposal.graph)).f1 > prf(matchOf(gold, graph)).f1;
      return { finding, family: familyOf(finding), right };
    }),
  );
}

/** Smatch, or labelled F1, against the gold before and after repair, and how many graphs the repair brought nearer to it or farther. */
export function repairEffect(trials: readonly Trial[], all = false) {
  let [before, after] = [noMatch, noMatch];
  const counts = { graphs: trials.length, changed: 0, better: 0, worse: 0 };
  for (const { gold, graph, ...clauses } of trials) {
    const repaired = repairGraph(graph, clauses, all).graph;
    const old = matchOf(gold, graph);
    const now = repaired === graph ? old : matchOf(gold, repaired);
    [before, after] = [addMatches(before, old), addMatches(after, now)];
    counts.changed += +(repaired !== graph);
    counts.better += +(prf(now).f1 > prf(old).f1);
    counts.worse += +(prf(now).f1 < prf(old).f1);
  }
  return { ...counts, before: prf(before).f1, after: prf(after).f1 };
}
