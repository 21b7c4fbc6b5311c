/** `Graphs`, after the Python library penman. A node is its variable or id, and an edge is its triple. */
import { type Edit, refused } from '../edit.ts';
import { BadInput } from '../formats/format.ts';
import { fieldsOf } from '../formats/graph/penman/fields.ts';
import { parsePenman } from '../formats/graph/penman/parse.ts';
import { isSymbol, printPenman } from '../formats/graph/penman/print.ts';
import * as arcs from '../graph/edit/arcs.ts';
import { blankGraph, finished } from '../graph/edit/draft.ts';
import { frameworks } from '../graph/edit/labels.ts';
import * as nodes from '../graph/edit/nodes.ts';
import * as reification from '../graph/edit/reify.ts';
import { nodeNamed } from '../graph/edit/words.ts';
import { graphFromTree } from '../graph/from-tree.ts';
import { type Graph, type GraphNode, invertRole, isBilexical, kindOf, tripleOf } from '../graph/graph.ts';
import { nestingOf } from '../graph/nest.ts';
import { placeGraph, type Placement } from '../graph/placement.ts';
import { repairGraph } from '../graph/repair/repair.ts';
import type { ClauseTree } from '../hca/tree.ts';
import { type Match, type Prf, prf } from '../score/counts.ts';
import { smatch as bestMatch } from '../score/smatch.ts';
import type { Item } from '../text/item.ts';
import {
  checkClauses,
  checkFit,
  checkGraph,
  checkItem,
  checkName,
  checkNumber,
  checkOptions,
  checkString,
  isIterable,
  wrongKind,
} from './arguments.ts';
import { applied } from './trees.ts';
import { type GraphEdit, instanceRole, type Triple, tripleAt } from './triples.ts';
import { type Visit, walkFrom } from './walk.ts';

const roleOf = (role: string): string => checkString(role, 'the role').replace(/^:/, '');
const notInstance = refused(`${instanceRole} gives a node its concept; use addNode or renameNode`);
const variablesOf = (graph: Graph): string[] => graph.nodes.flatMap(({ id, constant }) => (constant ? [] : id));

function nodeIn(graph: Graph, variable: string): number {
  return nodeNamed(graph, checkName(variable, 'node', variablesOf(checkGraph(graph))));
}

function checkTriple(triple: Triple): Triple {
  if (!Array.isArray(triple) || triple.length !== 3) throw wrongKind('a triple, [source, role, target]', triple);
  return [checkString(triple[0], 'the source'), `:${roleOf(triple[1])}`, checkString(triple[2], 'the target')];
}

/** An AMR's edge may be named from either end. */
function edgeIn(graph: Graph, triple: Triple): number {
  checkGraph(graph);
  const [source, role, target] = checkTriple(triple);
  const names = [[source, role, target], ...(kindOf(graph) === 'amr' ? [[target, invertRole(role), source]] : [])];
  const edge = graph.edges.findIndex((_, at) =>
    names.some((name) => tripleAt(graph, at).every((part, place) => part === name[place])),
  );
  if (edge < 0) throw new RangeError(`There is no edge ${source} ${role} ${target}`);
  return edge;
}

function checkAmr(graph: Graph): Graph {
  if (kindOf(checkGraph(graph)) !== 'amr') throw new TypeError(`Expected an AMR, but got a ${graph.framework} graph`);
  return graph;
}

function checkConstant(value: string): string {
  if (isSymbol(value)) return value;
  throw new RangeError(`“${value}” is no constant; a string has its own quotes, as in '"New York"'`);
}

function placementOf(graph: Graph, tree: ClauseTree, item: Item): Placement {
  checkFit(checkClauses(tree), item);
  const placement = placeGraph(checkGraph(graph), { item, tree });
  if (!placement) throw new RangeError(`The graph is not of the words of ${item.id}`);
  return placement;
}

const named = (edit: Edit<Graph>): GraphEdit =>
  edit.ok ? { ok: true, tree: edit.tree, focus: edit.tree.nodes[edit.focus]?.id } : edit;

/** One graph in PENMAN notation, with its comments. Throws a `SyntaxError`. `readText` reads a file of them. */
export function decode(text: string): Graph {
  const source = checkString(text, 'the PENMAN text').replace(/^\uFEFF/, '');
  if (source.trim() === '') throw new SyntaxError('The text has no graph');
  const warn = (message: string): never => {
    throw new BadInput(message);
  };
  try {
    return parsePenman(source.replace(/\r\n?/g, '\n'), { lineOf: (index) => index + 1, warn });
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    const place = error.line === undefined ? '' : ` at line ${error.line}`;
    throw new SyntaxError(`The graph cannot be read${place}: ${error.message}`, { cause: error });
  }
}

/** An AMR in PENMAN notation, with its comments and alignments. It must be connected. */
export function encode(graph: Graph): string {
  const text = printPenman({ ...checkAmr(graph), comments: graph.comments ?? [] }, '');
  if (text === undefined) throw new RangeError('A graph that is empty or not connected cannot be written in PENMAN');
  return text;
}

/** The `# ::key value` comments, by lower-case key. */
export function metadata(graph: Graph): Record<string, string> {
  return Object.fromEntries(fieldsOf(checkGraph(graph).comments ?? []));
}

/** Undefined in a graph with no top. `graph.tops` has the indices of all. */
export function top(graph: Graph): string | undefined {
  return checkGraph(graph).nodes[graph.tops[0]]?.id;
}

/** `[variable, ':instance', concept]` for each node. */
export function instances(graph: Graph): Triple[] {
  return checkGraph(graph).nodes.flatMap(({ id, label, constant }) => (constant ? [] : [[id, instanceRole, label]]));
}

function triplesTo(graph: Graph, constants: boolean): Triple[] {
  return checkGraph(graph).edges.flatMap(({ target }, at) =>
    !!graph.nodes[target].constant === constants ? [tripleAt(graph, at)] : [],
  );
}

/** The triples between nodes. An inverse role is turned round. */
export function edges(graph: Graph): Triple[] {
  return triplesTo(graph, false);
}

/** The triples whose target is a constant. */
export function attributes(graph: Graph): Triple[] {
  return triplesTo(graph, true);
}

/** Instances, edges and attributes. */
export function triples(graph: Graph): Triple[] {
  return [...instances(graph), ...edges(graph), ...attributes(graph)];
}

/** For each node with more than one way in, how many more. Being a top is a way in. */
export function reentrancies(graph: Graph): Record<string, number> {
  const extra = checkGraph(graph).nodes.map(() => -1);
  for (const node of [...graph.tops, ...graph.edges.map((edge) => tripleOf(graph, edge).to)]) extra[node]++;
  return Object.fromEntries(graph.nodes.flatMap(({ id }, at) => (extra[at] > 0 ? [[id, extra[at]]] : [])));
}

/** An AMR with no sentence. A target with no `:instance` is a constant. The top is by default the first source. */
export function fromTriples(given: Iterable<Triple>, options: { readonly top?: string } = {}): Graph {
  if (!isIterable(given)) throw wrongKind('an array of triples', given);
  const all = Array.from(given, checkTriple);
  if (all.length === 0) throw new RangeError('A graph needs at least one triple');
  const own: GraphNode[] = [];
  const places = new Map<string, number>();
  for (const [id, , label] of all.filter(([, role]) => role === instanceRole)) {
    if (places.has(id)) throw new RangeError(`The variable ${id} is given a concept twice`);
    if (!nodes.isSymbol(id)) throw new RangeError(`“${id}” cannot be a variable`);
    places.set(id, own.push({ id, label }) - 1);
  }
  const placeOf = (variable: string): number => {
    if (!places.has(variable)) throw new RangeError(`No triple gives the ${instanceRole} of ${variable}`);
    return places.get(variable)!;
  };
  const tops = [placeOf(checkOptions(options, ['top']).top ?? all[0][0])];
  const links = all
    .filter(([, role]) => role !== instanceRole)
    .map(([source, role, target]) => {
      if (!nodes.isSymbol(roleOf(role))) throw new RangeError(`“${role}” cannot be a role`);
      if (!places.has(target)) own.push({ id: '', label: checkConstant(target), constant: true });
      return { source: placeOf(source), target: places.get(target) ?? own.length - 1, label: roleOf(role) };
    });
  return applied(finished({ ...blankGraph('amr', { text: '', tokens: [] }), nodes: own, edges: links, tops }, -1));
}

/** A graph of a sentence, with no nodes. */
export function blank(item: Item, framework = 'amr'): Graph {
  return blankGraph(checkName(framework, 'framework', frameworks), checkItem(item));
}

/** The frame of an AMR: the relations of a clause tree, and an `unfilled` node for each clause. */
export function fromClauses(tree: ClauseTree, item: Item): Graph {
  checkFit(checkClauses(tree), item);
  return graphFromTree({ item, tree });
}

/** The nodes as PENMAN nests them, each once and without constants. A label is the role as it is written. */
export function walk(graph: Graph, from?: string): Visit<string>[] {
  const { above, parent, children, order } = nestingOf(checkGraph(graph));
  const idsOf = (some: readonly number[]): string[] =>
    some.flatMap((node) => (graph.nodes[node].constant ? [] : graph.nodes[node].id));
  const places = new Map(graph.nodes.map(({ id }, at) => [id, at]));
  const tops = from === undefined ? order.filter((node) => above[node] < 0) : [nodeIn(graph, from)];
  return walkFrom(idsOf(tops), (id) => {
    const node = places.get(id)!;
    const edge = graph.edges[above[node]];
    return {
      ...(edge && { parent: graph.nodes[parent[node]].id, label: `:${edge.label}` }),
      children: idsOf(children[node]),
    };
  });
}

/** Each node's clause, by the graph's alignments or else by the built-in aligner. */
export function clausesOfNodes(graph: Graph, tree: ClauseTree, item: Item): Record<string, number> {
  const { clauses } = placementOf(graph, tree, item);
  return Object.fromEntries(graph.nodes.flatMap(({ id, constant }, at) => (constant ? [] : [[id, clauses[at]]])));
}

/** Makes the graph agree with a clause tree, by the repairs that are safe unattended, or by `all`. */
export function repair(
  graph: Graph,
  tree: ClauseTree,
  item: Item,
  options: { readonly all?: boolean } = {},
): { graph: Graph; changes: string[] } {
  placementOf(graph, tree, item);
  const result = repairGraph(graph, { item, tree }, checkOptions(options, ['all']).all);
  return { graph: result.graph, changes: result.applied.map(({ claim, proposal }) => `${claim}: ${proposal!.change}`) };
}

/** Percentages, counts of triples, and the gold variable that each predicted one is matched with. */
export function smatch(gold: Graph, predicted: Graph): Prf & Match & { readonly mapping: Record<string, string> } {
  const { mapping, ...match } = bestMatch(checkAmr(gold), checkAmr(predicted));
  const pairs = mapping.flatMap((own, at) => (own < 0 ? [] : [[predicted.nodes[at].id, gold.nodes[own].id]]));
  return { ...prf(match), ...match, mapping: Object.fromEntries(pairs) };
}

/** A concept that is joined to nothing yet; the focus is its variable. */
export function addNode(graph: Graph, concept: string): GraphEdit {
  if (isBilexical(checkGraph(graph))) return refused(`The nodes of ${graph.framework} are words; use addWord`);
  return named(nodes.addNode(graph, checkString(concept, 'the concept')));
}

/** In a graph between words, the node of a token, which is added if there is none; the focus is its id. */
export function addWord(graph: Graph, token: number): GraphEdit {
  if (!isBilexical(checkGraph(graph))) return refused(`The nodes of ${graph.framework} are concepts; use addNode`);
  return named(arcs.withToken(graph, checkNumber(token, 'token', 0, graph.tokens.length - 1)));
}

export function renameNode(graph: Graph, node: string, concept: string): GraphEdit {
  return named(nodes.renameNode(graph, nodeIn(graph, node), checkString(concept, 'the concept')));
}

/** Its constants and its name go with it. What hung from it stays, to be joined again. */
export function deleteNode(graph: Graph, node: string): GraphEdit {
  return named(nodes.deleteNode(graph, nodeIn(graph, node)));
}

/** In an AMR, inverts the roles on the way down to the node, so the triples stay the same. */
export function setTop(graph: Graph, node: string): GraphEdit {
  return named(nodes.setTop(graph, nodeIn(graph, node)));
}

export function addEdge(graph: Graph, edge: Triple): GraphEdit {
  checkGraph(graph);
  const [from, role, to] = checkTriple(edge);
  if (role === instanceRole) return notInstance;
  const [source, target] = [from, to].map((node) => nodeIn(graph, node));
  if (!isBilexical(graph)) return named(nodes.addEdge(graph, source, roleOf(role), target));
  if (arcs.arcBetween(graph, source, target) >= 0) return refused(`An arc leads from ${from} to ${to} already`);
  return named(arcs.setArc(graph, source, roleOf(role), target));
}

/** The constant is as PENMAN writes it: `-`, `3` or `"Rome"`. */
export function addAttribute(graph: Graph, attribute: Triple): GraphEdit {
  checkGraph(graph);
  const [source, role, value] = checkTriple(attribute);
  if (role === instanceRole) return notInstance;
  if (nodeNamed(graph, value) >= 0) return refused(`${value} is a variable; use addEdge`);
  return named(nodes.addConstant(graph, nodeIn(graph, source), roleOf(role), checkConstant(value)));
}

/** Gives an edge or an attribute another role, which reads from the triple's source to its target. */
export function relabel(graph: Graph, edge: Triple, role: string): GraphEdit {
  const at = edgeIn(graph, edge);
  if (`:${roleOf(role)}` === instanceRole) return notInstance;
  const { source, target } = graph.edges[at];
  if (isBilexical(graph)) return named(arcs.setArc(graph, source, roleOf(role), target));
  const turned = graph.nodes[source].id !== edge[0];
  return named(nodes.relabelEdge(graph, at, turned ? invertRole(roleOf(role)) : roleOf(role)));
}

/** Deletes an edge or an attribute. A name goes with its edge; any other concept stays. */
export function deleteEdge(graph: Graph, edge: Triple): GraphEdit {
  const at = edgeIn(graph, edge);
  return named(isBilexical(graph) ? arcs.deleteArc(graph, at) : nodes.deleteEdge(graph, at));
}

/** Turns a role into a node: `:location` into `be-located-at-91`. */
export function reify(graph: Graph, edge: Triple): GraphEdit {
  return named(reification.reify(graph, edgeIn(checkAmr(graph), edge)));
}

export function dereify(graph: Graph, node: string): GraphEdit {
  return named(reification.dereify(graph, nodeIn(checkAmr(graph), node)));
}
