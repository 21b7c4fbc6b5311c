/** The words of a typed line, and what they name in a graph. */
import { counted } from '../../text/count.ts';
import { wordsOf } from '../../text/item.ts';
import { type Graph, kindOf } from '../graph.ts';
import { labelsOf, spelt } from './labels.ts';

/** Ends the reading of a line. `runLine` turns it into a refusal. */
export class Unreadable extends Error {}

export function fail(reason: string): never {
  throw new Unreadable(reason);
}

/** A string keeps its quotes. An input method's colon and a word processor's quotes count as the plain ones. */
export function wordsOfLine(line: string): string[] {
  const plain = line.replace(/(?<!\S)：/g, ':').replace(/“([^“”"]*)”/g, '"$1"');
  return plain.match(/"(?:[^"\\]|\\.)*"(?!\S)|\S+/g) ?? [];
}

export const isRole = (word: string | undefined): word is string => !!word?.startsWith(':');

/** `:arg0` and `:0` are `ARG0`. */
export function roleOf(graph: Graph, word: string): string {
  if (word === ':') fail('A role must follow the colon');
  const role = word.slice(1).replace(/^(?:arg)?(?=\d+(?:-of)?$)/i, 'ARG');
  return kindOf(graph) === 'amr' && !/^ARG\d/.test(role) ? role.toLowerCase() : spelt(role, labelsOf(graph));
}

export const nodeNamed = ({ nodes }: Graph, word: string): number =>
  nodes.findIndex(({ id, constant }) => !constant && id === word);

/** A word of the sentence, by its number from 1 or as it is written. */
export function tokenOf(graph: Graph, word: string): number {
  const words = wordsOf(graph);
  if (/^\d+$/.test(word)) {
    return +word >= 1 && +word <= words.length ? +word - 1 : fail(`The sentence has ${counted(words.length, 'word')}`);
  }
  const found = [...words.keys()].filter((at) => words[at].toLowerCase() === word.toLowerCase());
  if (found.length > 1) fail(`“${word}” is words ${found.map((at) => at + 1).join(' and ')}: type its number`);
  return found.at(0) ?? fail(`The sentence has no word “${word}”`);
}
