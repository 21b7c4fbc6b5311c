/** What the word at the caret of a typed line may become. */
import { lemmaOf } from '../align/candidates.ts';
import { formsOf } from '../align/lexicon.ts';
import { type Graph, invertRole, isBilexical, isInverse, kindOf } from '../graph.ts';
import { nestingOf } from '../nest.ts';
import { labelsOf } from './labels.ts';
import { nodeVerbs } from './node-line.ts';
import type { Frame, Vocabulary } from './vocabulary.ts';
import { isRole, nodeNamed, wordsOfLine } from './words.ts';

export interface Completion {
  readonly text: string;
  /** A sense's meaning, or what an argument is. */
  readonly meaning?: string;
  readonly roles?: Frame['roles'];
}

const most = 30;
const begins = (text: string, typed: string): boolean => text.toLowerCase().startsWith(typed.toLowerCase());
const byUse = (counts: ReadonlyMap<string, number>): string[] =>
  [...counts.keys()].sort((a, b) => counts.get(b)! - counts.get(a)!);

/** What an English word may be a form of: `went` of `go`, `tried` of `try`. */
function lemmasOf(word: string): Set<string> {
  const stem = word.replace(/(?:e?s|ed|ing|ly|er|est)$/, '');
  const irregular = [...formsOf].flatMap(([lemma, forms]) => (forms.includes(word) ? lemma : []));
  const regular =
    stem === word || stem.length < 2 ? [] : [stem, `${stem}e`, stem.replace(/i$/, 'y'), stem.replace(/(.)\1$/, '$1')];
  return new Set([word, ...irregular, ...regular]);
}

/** The senses of the word itself come first, then concepts that begin with it; within each, the commoner. */
function concepts(typed: string, { concepts, frames }: Vocabulary): Completion[] {
  const word = typed.toLowerCase();
  const lemmas = lemmasOf(word);
  const stems = [...lemmas];
  const found: { text: string; rank: number }[] = [];
  const consider = (text: string): void => {
    const lower = text.toLowerCase();
    const sense = stems.some((lemma) => lower.startsWith(lemma)) && lemmas.has(lemmaOf(lower));
    const alias = frames.get(text)?.aliases.some((own) => lemmas.has(own));
    const rank = [lower === word, sense, alias, lower.startsWith(word)].indexOf(true);
    if (rank >= 0) found.push({ text, rank });
  };
  for (const text of concepts.keys()) consider(text);
  for (const text of frames.keys()) if (!concepts.has(text)) consider(text);
  const uses = (text: string): number => concepts.get(text) ?? 0;
  return found
    .sort((a, b) => a.rank - b.rank || uses(b.text) - uses(a.text) || (a.text < b.text ? -1 : 1))
    .slice(0, most)
    .map(({ text }) => ({ text, meaning: frames.get(text)?.meaning, roles: frames.get(text)?.roles }));
}

/** The head's own arguments come first. */
function roles(graph: Graph, typed: string, frame: Frame | undefined, vocabulary: Vocabulary): Completion[] {
  const all = [...Object.keys(frame?.roles ?? {}), ...byUse(vocabulary.roles), ...labelsOf(graph)];
  const inverses = kindOf(graph) === 'amr' && typed ? all.filter((role) => !isInverse(role)).map(invertRole) : [];
  const outside = (role: string): boolean => !!frame && /^ARG\d+$/.test(role) && !(role in frame.roles);
  return [...new Set([...all, ...inverses])]
    .filter((role) => !outside(role) && (begins(role, typed) || begins(role, `ARG${typed}`)))
    .sort((a, b) => +(b.toLowerCase() === typed.toLowerCase()) - +(a.toLowerCase() === typed.toLowerCase()))
    .slice(0, most)
    .map((role) => ({ text: isBilexical(graph) ? role : `:${role}`, meaning: frame?.roles[role] }));
}

/** The concept that a role typed after these words would hang from. */
function headOf(graph: Graph, words: readonly string[], selected: number | undefined): string | undefined {
  const verb = nodeVerbs.includes(words[0]) ? words[0] : undefined;
  const own = words.slice(verb === 'move' ? words.lastIndexOf('to') + 1 : +!!verb).filter((word) => word[0] !== '@');
  const node = own.length === 0 || isRole(own[0]) ? (selected ?? -1) : nodeNamed(graph, own[0]);
  if (node < 0) return own.at(0);
  return graph.nodes[verb === 'relabel' && own.length < 2 ? nestingOf(graph).parent[node] : node]?.label;
}

/** `before` is the line up to the caret. Each completion takes the place of its last word. */
export function completionsOf(graph: Graph, before: string, vocabulary: Vocabulary, selected?: number): Completion[] {
  const typed = /\S*$/.exec(before)![0];
  const words = wordsOfLine(before.slice(0, before.length - typed.length));
  if (isBilexical(graph)) {
    const wanted = words.length % 2 === 1 && !['top', 'del'].includes(words[0]);
    return wanted ? roles(graph, typed, undefined, vocabulary) : [];
  }
  if (typed[0] === ':') {
    return roles(graph, typed.slice(1), vocabulary.frames.get(headOf(graph, words, selected) ?? ''), vocabulary);
  }
  const plain = words.filter((word) => word[0] !== '@');
  if (!/^\p{L}/u.test(typed) || plain.at(-1) === ':name') return [];
  const variables = graph.nodes
    .filter(({ id, label, constant }) => !constant && (id === typed || (typed.length > 1 && begins(label, typed))))
    .map(({ id, label }) => ({ text: id, meaning: `${label}, in this graph` }));
  const named = variables.filter(({ text }) => text === typed);
  if (nodeVerbs.includes(plain[0]) && plain[0] !== 'top') {
    return plain[0] === 'rename' && plain.length === 2 ? concepts(typed, vocabulary) : variables;
  }
  if (plain.length === 0 && (named.length > 0 || nodeVerbs.includes(typed))) return named;
  if (plain.length > 0 && !isRole(plain.at(-1)) && plain.at(-1) !== 'top') return [];
  const offered = concepts(typed, vocabulary).filter(({ text }) => nodeNamed(graph, text) < 0);
  const others = words.at(-1)?.[0] === '@' ? [] : variables.filter(({ text }) => text !== typed);
  return [...named, ...offered.slice(0, 3), ...others, ...offered.slice(3)];
}
