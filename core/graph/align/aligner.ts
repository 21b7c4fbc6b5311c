/**
 * Chooses a token for each node of an AMR that has a word. Among its candidates a node prefers a good
 * spelling, a token that no other node has, and one near the tokens of its neighbours in the graph.
 *
 *     the dog barked and the dog ran        (and :op1 (bark-01 :ARG0 dog) :op2 (run-02 :ARG0 dog))
 *
 * Each `dog` node has two candidates, and goes to the one beside its own verb.
 */
import { edgesAt, type Graph, otherEnd } from '../graph.ts';
import { type Candidate, candidatesOf } from './candidates.ts';
import { personalPronouns } from './lexicon.ts';

/** Costs, in units of a perfect spelling. */
const costs = { distance: 0.075, otherClause: 0.07, sharing: 0.75, laterMention: 0.12 };
const reentrancyWeight = 0.35;
const rounds = 4;
/** Bounds on the work for one node, which only a degenerate graph reaches. */
const most = { candidates: 24, neighbours: 16 };

type Neighbour = readonly [node: number, weight: number];

/** The nearest nodes that have candidates, reached through any that have none. A node's weights sum to at most 2. */
function neighboursOf(graph: Graph, candidates: readonly Candidate[][]): Neighbour[][] {
  const touching = edgesAt(graph);
  return graph.nodes.map((_, start) => {
    if (candidates[start].length === 0) return [];
    const weights = new Map([[start, 1]]);
    const found: Neighbour[] = [];
    for (const [node, weight] of weights) {
      if (found.length >= most.neighbours) break;
      const wordy = node !== start && candidates[node].length > 0;
      if (wordy) found.push([node, weight]);
      const onward = weight * (node === start ? 1 : wordy ? 0.3 : 0.9);
      for (const at of onward < 0.2 ? [] : touching[node]) {
        const next = otherEnd(graph.edges[at], node);
        if (!weights.has(next)) weights.set(next, onward * (graph.edges[at].reentrant ? reentrancyWeight : 1));
      }
    }
    const total = found.reduce((sum, [, weight]) => sum + weight, 0);
    return found.map(([node, weight]) => [node, (weight * 2) / Math.max(2, total)]);
  });
}

/** A pronoun that the graph uses again stands for several mentions, and belongs with the first. */
function favourFirstMentions(graph: Graph, candidates: Candidate[][]): void {
  for (const node of new Set(graph.edges.flatMap(({ target, reentrant }) => (reentrant ? target : [])))) {
    if (!personalPronouns.has(graph.nodes[node].label)) continue;
    candidates[node] = candidates[node].map(({ token }, at) => ({
      token,
      fit: at === 0 ? 1 + costs.laterMention : 0.9,
    }));
  }
}

/** Each node's token, or -1. Alignments that the graph came with are kept. `owners` is each token's clause. */
export function alignNodes(graph: Graph, owners: readonly number[]): number[] {
  const candidates = candidatesOf(graph).map((own) => own.slice(0, most.candidates));
  favourFirstMentions(graph, candidates);
  graph.nodes.forEach(({ anchors }, node) => anchors?.length && (candidates[node] = [{ token: anchors[0], fit: 9 }]));
  const neighbours = neighboursOf(graph, candidates);
  const chosen = graph.nodes.map((): Candidate | undefined => undefined);
  const users = graph.tokens.map(() => new Set<number>());

  const put = (node: number, candidate: Candidate | undefined): void => {
    if (chosen[node]) users[chosen[node].token].delete(node);
    if (candidate) users[candidate.token].add(node);
    chosen[node] = candidate;
  };
  const gain = (node: number, candidate = chosen[node]): number => {
    if (!candidate) return 0;
    const { token, fit } = candidate;
    let value = fit;
    for (const [other, weight] of neighbours[node]) {
      const theirs = chosen[other]?.token;
      if (theirs === undefined) continue;
      const apart = owners[theirs] === owners[token] ? 0 : costs.otherClause;
      value -= weight * (costs.distance * Math.log(1 + Math.abs(theirs - token)) + apart);
    }
    // One word often gives a node and its neighbour, as in “unhappy”; seldom two distant nodes.
    const rivals = [...users[token]].filter((other) => other !== node);
    const close = (other: number): boolean =>
      graph.nodes[other].label !== graph.nodes[node].label &&
      neighbours[node].some(([near, weight]) => near === other && weight > 0.3);
    return value - (rivals.length === 0 ? 0 : rivals.every(close) ? costs.sharing / 4 : costs.sharing);
  };
  const settle = (node: number): void => {
    let [best, bestGain] = [undefined as Candidate | undefined, 0];
    for (const candidate of candidates[node]) {
      const value = gain(node, candidate);
      if (value > bestGain) [best, bestGain] = [candidate, value];
    }
    put(node, best);
  };
  /** Takes a token from the node that has it, if the two together gain by that. */
  const displace = (node: number, candidate: Candidate): void => {
    const [rival] = users[candidate.token];
    if (rival === undefined || rival === node) return;
    const [own, theirs, before] = [chosen[node], chosen[rival], gain(node) + gain(rival)];
    put(node, candidate);
    settle(rival);
    if (gain(node) + gain(rival) > before + 1e-9) return;
    put(node, own);
    put(rival, theirs);
  };

  const doubt = candidates.map(
    (own) => own.reduce((sum, { fit }) => sum + fit, 0) / Math.max(...own.map(({ fit }) => fit)) ** 2,
  );
  const order = [...graph.nodes.keys()]
    .filter((node) => candidates[node].length > 0)
    .sort((a, b) => doubt[a] - doubt[b]);
  for (let round = 0; round < rounds; round++) {
    const before = chosen.slice();
    for (const node of order) settle(node);
    for (const node of order) for (const candidate of candidates[node]) displace(node, candidate);
    if (chosen.every((candidate, node) => candidate === before[node])) break;
  }
  return chosen.map((candidate) => candidate?.token ?? -1);
}
