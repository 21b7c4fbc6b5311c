/**
 * One typed line, one edit of an AMR. The notation follows the ISI editor's (Hermjakob 2013); docs/graph-editing.md has it all.
 *
 *     want-01 :ARG0 boy :ARG1 go-02      (w / want-01 :ARG0 (b / boy) :ARG1 (g / go-02))
 *     g :ARG0 b :polarity -              … (g / go-02 :ARG0 b :polarity -)
 */
import type { Edit } from '../../edit.ts';
import { type Graph, kindOf, tripleOf, unquoted } from '../graph.ts';
import { nestingOf } from '../nest.ts';
import { andThen } from './draft.ts';
import * as edits from './nodes.ts';
import { dereify, reify } from './reify.ts';
import { fail, isRole, nodeNamed, roleOf, tokenOf } from './words.ts';

const isString = (word: string): boolean => /^"(?:[^"\\]|\\.)*"$/.test(word);
const quote = (word: string): string => (isString(word) ? word : `"${word.replace(/["\\]/g, '\\$&')}"`);
/** Their values are bare symbols, such as `imperative`. All but the first are UMR's. */
const symbolRoles = /^(?:mode|aspect|modal-strength|modstr|ref(?:er)?-(?:number|person))$/;
const isConstant = (role: string, word: string): boolean =>
  symbolRoles.test(role) || isString(word) || /^(?:[+-]|[+-]?\d*\.?\d+(?:e[+-]?\d+)?|\d+(?:[:/]\d+)+)$/i.test(word);

/** A node by its variable, or by its concept if only one has it. */
function nodeOf(graph: Graph, word: string | undefined): number {
  if (word === undefined) fail('Name a node by its variable');
  const named = nodeNamed(graph, word);
  if (named >= 0) return named;
  const found = [...graph.nodes.keys()].filter((at) => !graph.nodes[at].constant && graph.nodes[at].label === word);
  if (found.length > 1) fail(`${word} is ${found.map((at) => graph.nodes[at].id).join(' and ')}: type its variable`);
  return found.at(0) ?? fail(`No node has the variable ${word}`);
}

/** `w :ARG0 b`; `w :ARG0` if there is one such; or `b`, for the edge above that node. */
function edgeOf(graph: Graph, words: readonly string[]): number {
  const [head, role, value] = words;
  const node = nodeOf(graph, head);
  if (words.length === 1) {
    const above = nestingOf(graph).above[node];
    return above >= 0 ? above : fail(`${head} hangs from nothing`);
  }
  if (!isRole(role) || words.length > 3) fail('Name an edge as in “w :ARG0 b”');
  const wanted = roleOf(graph, role).toLowerCase();
  const found = [...graph.edges.keys()].filter((at) => {
    const { source, label, target } = graph.edges[at];
    const end = graph.nodes[target];
    const ends = value === undefined || [end.id, end.label, unquoted(end.label)].includes(value);
    return source === node && label.toLowerCase() === wanted && ends;
  });
  if (found.length > 1 && value === undefined)
    fail(`${head} has ${found.length} of ${role}: add the one that you mean`);
  return found.at(0) ?? fail(`${head} has no ${words.slice(1).join(' ')}`);
}

/** Sets the alignments, such as `@3`, apart from the other words. */
function aligned(graph: Graph, words: readonly string[]): { anchors: number[]; rest: string[] } {
  const marks = words.filter((word) => /^@./.test(word));
  return {
    anchors: marks.map((mark) => tokenOf(graph, mark.slice(1))),
    rest: words.filter((word) => !marks.includes(word)),
  };
}

/** `boy`, `@2 boy`, or `person Mary Smith`. A slash, as in `/i`, says that the word is a concept. */
function newNode(graph: Graph, words: readonly string[]): Edit<Graph> {
  const { anchors, rest } = aligned(graph, words);
  const [concept = fail('A concept is missing'), ...name] = rest;
  const added = edits.addNode(graph, concept.replace(/^\//, ''), anchors);
  if (name.length === 0) return added;
  if (/^\p{Ll}/u.test(name[0])) fail(`“${name[0]}” needs a role before it; a name in lower case needs quotes`);
  return andThen(added, (next, node) => edits.setName(next, node, name.map(quote)));
}

function addRole(graph: Graph, head: number, [word, ...value]: readonly string[]): Edit<Graph> {
  const given = roleOf(graph, word);
  const triples = graph.edges.map((edge) => tripleOf(graph, edge));
  const has = (wanted: string): boolean => triples.some(({ from, role }) => from === head && role === wanted);
  let next = 1;
  while (has(`${given}${next}`)) next++;
  const role = given === 'op' || given === 'snt' ? `${given}${next}` : given;
  const { anchors, rest } = aligned(graph, value);
  if (rest.length === 0) fail(`:${role} needs a concept, a variable or a constant after it`);
  const target = rest.length === 1 ? nodeNamed(graph, rest[0]) : -1;
  if (target >= 0) return edits.addEdge(graph, head, role, target);
  if (kindOf(graph) === 'amr' && rest[0][0] !== '/') {
    if (role === 'name' && rest[0] !== 'name') return edits.setName(graph, head, rest.map(quote), anchors);
    if (rest.length === 1 && isConstant(role, rest[0])) return edits.addConstant(graph, head, role, rest[0], anchors);
    if (rest.length === 1 && /^[b-hj-z]\d*$|^[ai]\d+$/.test(rest[0])) {
      fail(`No node has the variable ${rest[0]}; for a concept of that name, type /${rest[0]}`);
    }
  }
  return andThen(newNode(graph, value), (added, node) => edits.addEdge(added, head, role, node));
}

/** A head, which is the selected node if it is left out, and then any number of roles with their values. */
function add(graph: Graph, words: readonly string[], selected: number | undefined): Edit<Graph> {
  const groups: string[][] = [[]];
  for (const word of words) {
    if (isRole(word)) groups.push([word]);
    else groups.at(-1)!.push(word);
  }
  const [head, ...roles] = groups;
  const at = (focus: number): Edit<Graph> => ({ ok: true, tree: graph, focus });
  const start = (): Edit<Graph> => {
    if (head.length === 0) return at(selected ?? fail('Select a node, or type its variable before the role'));
    const known = head.length === 1 && (nodeNamed(graph, head[0]) >= 0 || /^[b-hj-z]\d*$/.test(head[0]));
    const mentioned = head.length === 1 && roles.length > 0 && graph.nodes.some(({ label }) => label === head[0]);
    return known || mentioned ? at(nodeOf(graph, head[0])) : newNode(graph, head);
  };
  return roles.reduce((edit, role) => andThen(edit, (next, node) => addRole(next, node, role)), start());
}

type Verb = (graph: Graph, words: readonly string[]) => Edit<Graph>;

const onNode =
  (edit: (graph: Graph, node: number) => Edit<Graph>): Verb =>
  (graph, words) =>
    words.length === 1 ? edit(graph, nodeOf(graph, words[0])) : fail('Name one node by its variable');

const verbs = new Map<string, Verb>(
  Object.entries({
    del: (graph, words) =>
      words.length === 1
        ? edits.deleteNode(graph, nodeOf(graph, words[0]))
        : edits.deleteEdge(graph, edgeOf(graph, words)),
    prune: onNode(edits.deleteBranch),
    not: onNode(edits.toggleNegation),
    dereify: onNode(dereify),
    reify: (graph, words) => reify(graph, edgeOf(graph, words)),
    top: (graph, words) => andThen(add(graph, words, undefined), edits.setTop),
    align: (graph, [node, ...tokens]) =>
      edits.alignNode(
        graph,
        nodeOf(graph, node),
        tokens.map((word) => tokenOf(graph, word.replace(/^@/, ''))),
      ),
    rename(graph, [node, ...words]) {
      const { anchors, rest } = aligned(graph, words);
      if (rest.length !== 1) fail('Type “rename”, a variable and its new concept');
      const renamed = edits.renameNode(graph, nodeOf(graph, node), rest[0].replace(/^\//, ''));
      return anchors.length > 0 ? andThen(renamed, (next, focus) => edits.alignNode(next, focus, anchors)) : renamed;
    },
    relabel(graph, words) {
      const role = words.at(-1);
      if (!isRole(role) || words.length < 2) fail('Type “relabel”, an edge and its new role');
      return edits.relabelEdge(graph, edgeOf(graph, words.slice(0, -1)), roleOf(graph, role));
    },
    move(graph, words) {
      const to = words.lastIndexOf('to');
      const [head, role, ...extra] = words.slice(to + 1);
      if (to < 1 || extra.length > 0 || (role && !isRole(role)))
        fail('Type “move b to g”, with a new role if you like');
      return edits.moveEdge(graph, edgeOf(graph, words.slice(0, to)), nodeOf(graph, head), role && roleOf(graph, role));
    },
  } satisfies Record<string, Verb>),
);

export const nodeVerbs = [...verbs.keys()];

export function runNodeLine(graph: Graph, words: readonly string[], selected: number | undefined): Edit<Graph> {
  const [first, ...rest] = words;
  const verb = verbs.get(first.toLowerCase());
  if (!verb) return add(graph, words, selected);
  const implied = (rest.length === 0 || isRole(rest[0]) || rest[0] === 'to') && selected !== undefined;
  if (rest.length === 0 && !implied) fail(`“${first}” needs a node; for a concept of that name, type /${first}`);
  return verb(graph, implied ? [graph.nodes[selected].id, ...rest] : rest);
}
