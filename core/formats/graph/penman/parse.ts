/** One PENMAN record, comments and graph, to a `Graph`. */
import { z } from 'zod';
import { type Edge, type Graph, graphLimits, type GraphNode } from '../../../graph/graph.ts';
import { limits } from '../../../limits.ts';
import { joinWords, locateWords } from '../../../text/item.ts';
import type { Span } from '../../../text/span.ts';
import { BadInput } from '../../format.ts';
import { impliedTokens } from '../../implied-tokens.ts';
import { applyAlignments } from './addresses.ts';
import { fieldsOf } from './fields.ts';

/** A string, a role, a number such as 1/2 or 9:30, another symbol, or one other character. */
const lexeme = /"(?:[^"\\\n]|\\.)*"|“[^“”"\n]*”|:[^\s()"~/:]*|\d+(?:[:/]\d+)+|[^\s()"~/:]+|\S/y;
const alignment = /~(?:[a-z]\.?)?\d+(?:,\d+)*/iy;
const comment = /(?<![^\n])[^\S\n]*#[^\n]*/g;
/** White space, and lines that are comments. */
const space = /\s*(?:#(?<=(?:^|\n)[^\S\n]*#)[^\n]*\s*)*/y;
const usedField = /::(?:snt|sentence|tok|tokens|alignments|homes|declined)(?!\S)/i;

type Draft<T> = { -readonly [K in keyof T]: T[K] };

class Parser {
  readonly nodes: Draft<GraphNode>[] = [];
  readonly edges: Draft<Edge>[] = [];
  readonly variables = new Map<string, number>();
  aligned = false;
  #word = '';
  #anchors: number[] | undefined;
  #place = 0;
  #offset = 0;
  readonly #text: string;
  readonly #lineOf: (index: number) => number | undefined;

  constructor(text: string, lineOf: (index: number) => number | undefined) {
    this.#text = text;
    this.#lineOf = lineOf;
    this.#advance();
    this.#node(1);
    if (this.#word) this.#fail(`“${this.#word}” follows the end of the graph`);
  }

  #advance(): void {
    this.#skip(space);
    this.#place = this.#offset;
    this.#word = this.#skip(lexeme) ? this.#text.slice(this.#place, this.#offset) : '';
    // A word processor curls the quotes of a string.
    if (this.#word[0] === '“') this.#word = this.#word.replace(/^“(.*)”$/, '"$1"');
    const end = this.#offset;
    const marked = this.#text[end] === '~' && this.#skip(alignment);
    this.#anchors = marked ? this.#text.slice(end, this.#offset).match(/\d+/g)!.map(Number) : undefined;
    this.aligned ||= marked;
  }

  #skip(pattern: RegExp): boolean {
    pattern.lastIndex = this.#offset;
    const found = pattern.test(this.#text);
    if (found) this.#offset = pattern.lastIndex;
    return found;
  }

  #fail(cause: string): never {
    const message = this.#word === '"' ? 'a quotation mark is never closed' : cause;
    throw new BadInput(message, this.#lineOf(this.#text.slice(0, this.#place).split('\n').length - 1));
  }

  #expected(what: string): never {
    this.#fail(this.#word ? `found “${this.#word}” where ${what} should be` : 'the graph ends before its last “)”');
  }

  /** Adds a node for the concept, constant or mention at hand. */
  #add(id: string, what: string): void {
    if (this.#at('"') || '()/~:'.includes(this.#word.charAt(0))) this.#expected(what);
    if (this.nodes.length > graphLimits.edges) this.#fail(`the graph has more than ${graphLimits.edges} edges`);
    const node: Draft<GraphNode> = id ? { id, label: this.#word } : { id, label: this.#word, constant: true };
    if (this.#anchors) node.anchors = this.#anchors;
    this.nodes.push(node);
    this.#advance();
  }

  #at(word: string): boolean {
    return this.#word === word;
  }

  #node(depth: number): void {
    if (depth > limits.nesting) this.#fail(`the graph is nested more than ${limits.nesting} deep`);
    if (!this.#at('(')) this.#expected('“(”');
    this.#advance();
    const variable = this.#word;
    const source = this.nodes.length;
    if ('()/~:"'.includes(variable.charAt(0))) this.#expected('a variable');
    if (this.variables.has(variable)) this.#fail(`the variable ${variable} is given a concept twice`);
    this.variables.set(variable, source);
    this.#advance();
    if (!this.#at('/')) this.#expected(`“/” and the concept of ${variable}`);
    this.#advance();
    this.#add(variable, `the concept of ${variable}`);
    while (!this.#at(')')) {
      if (this.#word[0] !== ':') this.#expected('a role or “)”');
      const edge: Draft<Edge> = { source, target: this.nodes.length, label: this.#word.slice(1) };
      if (this.#anchors) edge.anchors = this.#anchors;
      this.edges.push(edge);
      this.#advance();
      if (this.#at('(')) this.#node(depth + 1);
      else this.#add('', `the value of :${edge.label}`);
    }
    this.#advance();
  }
}

/** A bare symbol may name a variable that is introduced later, so mentions are told from constants at the end. */
function resolveMentions({ nodes, edges, variables }: Parser): Pick<Graph, 'nodes' | 'edges'> {
  const kept: GraphNode[] = [];
  const places = nodes.map((node) => (node.constant && variables.has(node.label) ? -1 : kept.push(node) - 1));
  for (const edge of edges) {
    if (places[edge.target] < 0) {
      const { label, anchors } = nodes[edge.target];
      [edge.target, edge.reentrant] = [variables.get(label)!, true];
      if (anchors) edge.mention = anchors;
    }
    edge.source = places[edge.source];
    edge.target = places[edge.target];
  }
  return { nodes: kept, edges };
}

function spacedTokens(text: string): Span[] {
  const [tokens, word] = [[] as Span[], /\S+/g];
  for (let found = word.exec(text); found; found = word.exec(text)) tokens.push([found.index, word.lastIndex]);
  return tokens;
}

/** amrlib writes `::tokens` as a JSON list. */
function listedWords(json: string | undefined): string[] | undefined {
  if (json === undefined) return undefined;
  try {
    return z.array(z.string().trim().min(1)).min(1).parse(JSON.parse(json));
  } catch {
    return json.startsWith('[') ? undefined : (json.match(/\S+/g) ?? undefined);
  }
}

/** Alignments count the words of `::tok` or `::tokens`, or else of `::snt`. Only running text is tokenised. */
function sentenceOf(fields: ReadonlyMap<string, string>, aligned: boolean): Pick<Graph, 'text' | 'tokens'> {
  const text = fields.get('snt') ?? fields.get('sentence') ?? '';
  const words = fields.get('tok')?.match(/\S+/g) ?? listedWords(fields.get('tokens'));
  if (words) {
    const tokens = locateWords(text, words);
    return tokens ? { text, tokens } : joinWords(words);
  }
  const tokenised = aligned || (/ [.,!?;:"。，](?: |$)/.test(text) && !/[a-z][,;?!](?: |$)|[a-z]\.$/.test(text));
  return { text, tokens: tokenised ? spacedTokens(text) : impliedTokens(text) };
}

/** Reads `::homes d=3 c=7`: the nodes that a person has moved, each with a token of its new clause. */
function withHomes(graph: Graph, homes: string): Graph {
  const tokens = new Map(Array.from(homes.matchAll(/(\S+)=(\d+)/g), ([, id, token]) => [id, +token]));
  const nodes = graph.nodes.map((node) => {
    const home = tokens.get(node.id);
    return home !== undefined && home < graph.tokens.length ? { ...node, home } : node;
  });
  return { ...graph, nodes };
}

export interface Notices {
  /** A line's number in its file. */
  lineOf(index: number): number;
  warn(message: string): void;
}

/** Throws `BadInput`. Alignments to tokens that the sentence lacks are left out. */
export function parsePenman(source: string, notices?: Notices): Graph {
  const comments = source.match(comment)?.map((line) => line.trim()) ?? [];
  const parser = new Parser(source, (index) => notices?.lineOf(index));
  const fields = fieldsOf(comments.filter((line) => usedField.test(line)));
  const alignments = fields.get('alignments');
  const sentence = sentenceOf(fields, parser.aligned || !!alignments);
  const { nodes, edges } = resolveMentions(parser);
  if (nodes.length > graphLimits.nodes) throw new BadInput(`the graph has more than ${graphLimits.nodes} nodes`);
  let stray: string | undefined;
  for (const part of parser.aligned ? ([...nodes, ...edges] as Partial<Draft<Edge>>[]) : []) {
    for (const key of ['anchors', 'mention'] as const) {
      const outside = part[key]?.find((token) => token >= sentence.tokens.length);
      if (outside === undefined) continue;
      stray ??= `~${outside}`;
      delete part[key];
    }
  }
  let graph: Graph = { framework: 'amr', ...sentence, nodes, edges, tops: [0], comments };
  if (alignments && !parser.aligned) graph = applyAlignments(graph, alignments, (piece) => (stray ??= piece));
  if (stray && sentence.text) notices?.warn(`the alignment ${stray} names a token or node that is not there`);
  if (fields.get('declined')) graph = { ...graph, declined: fields.get('declined')!.split(/\s+/) };
  return fields.has('homes') ? withHomes(graph, fields.get('homes')!) : graph;
}
