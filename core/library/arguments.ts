/**
 * Checks of what a caller passes to `clauseworks/core`, since the rest of core trusts its arguments. The wrong kind of
 * thing is a `TypeError`; a name or a number that does not exist is a `RangeError`.
 */
import type { z } from 'zod';
import { faultOf as faultOfUnits } from '../discourse/checks.ts';
import type { DiscourseTree } from '../discourse/tree.ts';
import { dataRules, dataRulesOf, type Task, taskOfGraph, treesIn } from '../formats/annotations.ts';
import type { Entry } from '../formats/format.ts';
import type { Graph } from '../graph/graph.ts';
import { faultOfGraph } from '../graph/task.ts';
import { faultOf as faultOfClauses } from '../hca/checks.ts';
import { arrange, type ClauseTree, clausesOf } from '../hca/tree.ts';
import type { Item } from '../text/item.ts';
import { itemSchema, spanSchema } from '../text/schema.ts';
import type { Span } from '../text/span.ts';

/** A clause tree, a discourse tree or a graph. */
export type Tree = ClauseTree | DiscourseTree | Graph;

export function has(value: unknown, key: string): boolean {
  return typeof value === 'object' && value !== null && key in value;
}

export const isGraph = (value: unknown): value is Graph => has(value, 'edges');
export const isDiscourseTree = (value: unknown): value is DiscourseTree => has(value, 'units');

/** What a value is, by a key that only such a thing has; and how to get from it to what was probably meant. */
const signs: readonly (readonly [key: string, what: string])[] = [
  ['then', 'a promise; await it'],
  ['reason', 'a refused edit'],
  ['ok', 'the result of an edit; pass it through applied()'],
  ['diagnostics', 'a result with diagnostics; pass its .entries'],
  ['tables', 'a result with tables; pass its .tables'],
  ['trees', 'an entry; pass its .item, one of its .trees, or one of graphsOf(entry)'],
  ['tree', 'an object with a tree in it; pass its .tree'],
  ['markers', 'a clause tree'],
  ['units', 'a discourse tree'],
  ['edges', 'a graph'],
  ['source', 'an analysis as it was written; graphsOf(entry) gives the graphs'],
  ['tokens', 'an item'],
  ['byteLength', 'bytes; decode them, as readFileSync(path, "utf8") does'],
];

function described(value: unknown): string {
  if (typeof value === 'string') return `the string “${value.length > 40 ? `${value.slice(0, 40)}…` : value}”`;
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || value === null) return String(value);
  if (Array.isArray(value)) return 'an array';
  return signs.find(([key]) => has(value, key))?.[1] ?? 'another object';
}

export function wrongKind(expected: string, value: unknown): TypeError {
  return new TypeError(`Expected ${expected}, but got ${described(value)}`);
}

export function checkString(value: unknown, what: string): string {
  if (typeof value !== 'string') throw wrongKind(`${what} as a string`, value);
  return value;
}

export function checkWords(words: readonly string[]): readonly string[] {
  if (!Array.isArray(words)) throw wrongKind('an array of words', words);
  return words.map((word) => checkString(word, 'each word'));
}

/** `noun` is what the number counts, such as a node or a token. */
export function checkNumber(value: number, noun: string, first: number, last: number): number {
  if (!Number.isInteger(value)) throw wrongKind(`the ${noun} as a whole number`, value);
  if (value < first || value > last) throw new RangeError(`The ${noun} must be from ${first} to ${last}, not ${value}`);
  return value;
}

export function checkSpan(span: Span, length: number): Span {
  if (!spanSchema.safeParse(span).success) throw wrongKind('a span, [start, end]', span);
  const [start, end] = span;
  if (start >= end || end > length) throw new RangeError(`[${start}, ${end}] is no span within [0, ${length}]`);
  return [start, end];
}

export function checkName<Name extends string>(value: unknown, noun: string, names: readonly Name[]): Name {
  if (names.includes(checkString(value, `the ${noun}`) as Name)) return value as Name;
  throw new RangeError(`There is no ${noun} ${value}; choose from ${names.join(', ')}`);
}

/** Refuses an option that the function does not have, since it is most likely misspelt. */
export function checkOptions<Options extends object>(options: Options, names: readonly (keyof Options)[]): Options {
  if (typeof options !== 'object' || !options || Array.isArray(options))
    throw wrongKind('options in an object', options);
  for (const name of Object.keys(options)) checkName(name, 'option', names as readonly string[]);
  return options;
}

/** A check of data that has `key`. The data is immutable, so each object is checked once. */
function checker<T extends object>(
  noun: string,
  key: string,
  schema: z.ZodType<T>,
  faultOf: (value: T) => string | undefined,
): (value: T) => T {
  const sound = new WeakSet<T>();
  return (value) => {
    if (sound.has(value)) return value;
    if (!has(value, key)) throw wrongKind(`${noun === 'item' ? 'an' : 'a'} ${noun}`, value);
    const issue = schema.safeParse(value).error?.issues[0];
    if (issue) throw new TypeError(`The ${noun} is malformed at ${issue.path.join('.')}: ${issue.message}`);
    const fault = faultOf(value);
    if (fault) throw new RangeError(`The ${noun} is malformed: ${fault}`);
    sound.add(value);
    return value;
  };
}

export function tokenCountOf(tree: ClauseTree): number {
  return clausesOf(tree).reduce((count, { ranges }) => Math.max(count, ...ranges.map(([, end]) => end)), 0);
}

function faultOfOrder({ nodes, markers }: ClauseTree): string | undefined {
  const ordered = arrange(nodes, markers).index.every((place, at) => place === at);
  return ordered ? undefined : 'its nodes are out of order; withTrees() puts them in order';
}

export const checkItem = checker<Item>('item', 'kind', itemSchema, ({ text, tokens }) =>
  tokens.some(([, end]) => end > text.length) ? 'a token is outside its text' : undefined,
);
export const checkGraph = checker('graph', 'edges', dataRules.amr.schema, faultOfGraph);
export const checkDiscourse = checker('discourse tree', 'units', dataRules.discourse.schema, (tree) =>
  faultOfUnits(tree, Infinity),
);
/** Its nodes may be in any order. */
const checkClauseData = checker('clause tree', 'markers', dataRules.clauses.schema, (tree) =>
  faultOfClauses(tree, tokenCountOf(tree)),
);
export const checkClauses = checker(
  'clause tree',
  'markers',
  dataRules.clauses.schema,
  (tree) => faultOfClauses(tree, tokenCountOf(tree)) ?? faultOfOrder(tree),
);

export const anyTree = 'a clause tree, a discourse tree or a graph';

/** The task of a sound tree of any kind, which must fit the item. */
export function checkFit(tree: Tree, item: Item): Task {
  const task = soundTask(tree);
  const fault = dataRulesOf(task).fault(tree, checkItem(item));
  if (fault) throw new RangeError(`The tree does not fit ${item.id}: ${fault}`);
  return task;
}

function soundTask(tree: Tree): Task {
  if (isGraph(tree)) return taskOfGraph(checkGraph(tree));
  if (isDiscourseTree(tree)) {
    checkDiscourse(tree);
    return 'discourse';
  }
  if (!has(tree, 'markers')) throw wrongKind(anyTree, tree);
  checkClauseData(tree);
  return 'clauses';
}

export function checkEntry(entry: Entry): Entry {
  if (has(entry, 'kind')) throw new TypeError('Expected an entry, but got an item; withTrees(item) makes one of it');
  if (!has(entry, 'item') || !entry.trees || !Array.isArray(entry.analyses))
    throw wrongKind('an entry, which has an item, analyses and trees', entry);
  checkItem(entry.item);
  for (const { tree } of treesIn(entry.trees)) checkFit(tree, entry.item);
  if (entry.trees.clauses) checkClauses(entry.trees.clauses);
  return entry;
}

export function isIterable(value: unknown): value is Iterable<unknown> {
  return typeof value === 'object' && value !== null && Symbol.iterator in value;
}

/** One entry, or any number. */
export type Entries = Entry | Iterable<Entry>;

export function checkEntries(entries: Entries): Entry[] {
  return isIterable(entries) ? Array.from(entries, checkEntry) : [checkEntry(entries)];
}
