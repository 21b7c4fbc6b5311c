/**
 * Smatch, with the triples of the reference implementation (PyPI smatch 1.0.4): letter case and quotes
 * are ignored, `:mod` is the inverse of `:domain`, the top is a triple without its concept, and an inverse
 * role or `:mod` with a constant is no triple. Unlike there, a repeated triple counts once.
 */
import { type Edge, type Graph, isInverse, type Triple, tripleOf, unquoted, kindOf } from '../graph/graph.ts';
import type { Match } from './counts.ts';
import { type Numbered, searchMapping } from './smatch-search.ts';

/** What an edge says, whichever way it is written. */
export function meaningOf(graph: Graph, edge: Edge): Triple {
  const { from, role, to } = tripleOf(graph, edge);
  const turned = kindOf(graph) === 'amr' && role.toLowerCase() === 'mod' && !graph.nodes[to].constant;
  return turned ? { from: to, role: 'domain', to: from } : { from, role: role.toLowerCase(), to };
}

export const valueOf = (label: string): string => unquoted(label).toLowerCase();

interface Triples extends Numbered {
  /** The graph's index of each node here; constants are not nodes. */
  readonly variables: readonly number[];
  readonly count: number;
}

/** Concepts and values are in lower case, so the capitals keep other attributes apart from them. */
function triplesOf(graph: Graph, numbers: Map<string, number>): Triples {
  const number = (key: string): number => numbers.get(key) ?? numbers.set(key, numbers.size).size - 1;
  const variables: number[] = [];
  const places = graph.nodes.map(({ constant }, node) => (constant ? -1 : variables.push(node) - 1));
  const concepts = variables.map((node) => number(valueOf(graph.nodes[node].label)));
  const attributes = concepts.map((concept) => [concept]);
  const relations = concepts.map((): { role: number; other: number }[] => []);
  let count = concepts.length;
  const addAttribute = (node: number, text: string): void => {
    const key = number(text);
    if (attributes[places[node]].includes(key)) return;
    attributes[places[node]].push(key);
    count++;
  };
  for (const top of graph.tops) addAttribute(top, 'TOP');
  for (const edge of graph.edges) {
    const { from, role, to } = meaningOf(graph, edge);
    if (from === to) addAttribute(from, `LOOP ${role}`);
    else if (places[to] < 0) {
      if (role !== 'mod' && !isInverse(role)) addAttribute(from, `${role} IS ${valueOf(graph.nodes[to].label)}`);
    } else {
      const key = 2 * number(role);
      const source = places[from];
      const target = places[to];
      if (relations[source].some((known) => known.role === key && known.other === target)) continue;
      relations[source].push({ role: key, other: target });
      relations[target].push({ role: key + 1, other: source });
      count++;
    }
  }
  return { concepts, attributes, relations, variables, count };
}

export interface Smatch extends Match {
  /** For each node of the predicted graph, its node in the gold graph; -1 for none, and for constants. */
  readonly mapping: readonly number[];
}

export function smatch(gold: Graph, predicted: Graph): Smatch {
  const numbers = new Map<string, number>();
  const own = triplesOf(gold, numbers);
  const theirs = triplesOf(predicted, numbers);
  const found = searchMapping(theirs, own);
  const mapping = predicted.nodes.map(() => -1);
  found.mapping.forEach((to, from) => (mapping[theirs.variables[from]] = own.variables[to] ?? -1));
  return { gold: own.count, predicted: theirs.count, correct: found.matched, mapping };
}
