/** The tokens that could express each node of an AMR, judged by spelling alone. */
import { skeleton } from '../../text/skeleton.ts';
import { wordsOf } from '../../text/item.ts';
import { edgesFrom, type Graph, unquoted } from '../graph.ts';
import { formsOf, negations, numberWords, paraphrasesOf } from './lexicon.ts';

export interface Candidate {
  readonly token: number;
  /** From 1 for the concept's own word down towards 0. */
  readonly fit: number;
}

/** A concept without its sense number. */
export const lemmaOf = (concept: string): string => concept.toLowerCase().replace(/-\d+$/, '');

const inflection = /^(?:s|es|d|ed|ing|ly|er|est|r|st)$/;
const negativeAffix = /^(?:un|in|im|ir|il|non|dis)(?=.{4})|(?<=.{3})less$/;

function sharedPrefix(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

function spellingFit(lemma: string, word: string): number {
  if (word === lemma) return 1;
  const shared = sharedPrefix(lemma, word);
  if (shared < 2 || lemma.length < 3) return shared === 2 && /^(?:go|do)ing$/.test(word) ? 0.95 : 0;
  const [lost, added] = [lemma.slice(shared), word.slice(shared)];
  const ending = added[0] === lemma.at(-1) || (lost === 'y' && added[0] === 'i') ? added.slice(1) : added;
  if (/^[ey]?$/.test(lost) && shared > 2 && (inflection.test(added) || inflection.test(ending))) return 0.95;
  const derived =
    shared >= 5 || (shared >= 4 && Math.min(lost.length, added.length) <= 2) || (!lost && added.length > 2);
  return derived ? 0.35 + (0.5 * shared) / Math.max(lemma.length, word.length) : 0;
}

function wordFit(lemma: string, word: string): number {
  if (formsOf.get(lemma)?.includes(word)) return 0.95;
  const fit = spellingFit(lemma, word);
  return fit > 0 || word.length < 6 ? fit : 0.8 * spellingFit(lemma, word.replace(negativeAffix, ''));
}

class Sentence {
  readonly words: readonly string[];
  /** A word and, if it is a compound, its parts. */
  readonly #parts: readonly (readonly string[])[];
  readonly #letters: readonly string[];

  constructor(graph: Graph) {
    this.words = wordsOf(graph).map(skeleton);
    this.#parts = this.words.map((word) => (/.[-/'.,]/.test(word) ? [word, ...word.split(/[-/'.,]/)] : [word]));
    this.#letters = this.words.map((word) => word.replace(/[^\p{L}\p{N}]/gu, ''));
  }

  where(fitOf: (word: string, token: number) => number): Candidate[] {
    const found: Candidate[] = [];
    this.#parts.forEach((parts, token) => {
      let fit = 0;
      for (const part of parts) fit = Math.max(fit, fitOf(part, token));
      if (fit > 0) found.push({ token, fit });
    });
    return found;
  }

  concept(label: string): Candidate[] {
    const lemma = lemmaOf(label);
    const paraphrases = paraphrasesOf.get(lemma) ?? [];
    // A reified role such as have-degree-91 has no word of its own, and neither has date-entity.
    const abstract = /^(?:have|be)-.*-91$|-(?:entity|quantity)$|^multi-sentence$|^amr-/.test(label);
    const [first, ...rest] = lemma.split('-');
    return this.where((word, token) => {
      if (paraphrases.includes(word)) return lemma.length <= 4 && /^\w+$/.test(word) && lemma !== 'and' ? 0.9 : 0.6;
      if (abstract) return 0;
      if (rest.length === 0) return wordFit(lemma, word);
      const whole = Math.max(wordFit(lemma, word), word.startsWith(first + rest[0].slice(0, 3)) ? 0.9 : 0);
      const followed = this.words.slice(token + 1, token + 4).some((next) => wordFit(rest[0], next) > 0);
      return Math.max(word.length > first.length + 3 ? whole : 0, wordFit(first, word) * (followed ? 1 : 0.55));
    });
  }

  /** Where some tokens in a row spell the text, whatever lies between its letters; failing that, its words. */
  string(text: string): Candidate[] {
    const wanted = skeleton(text).replace(/[^\p{L}\p{N}]/gu, '');
    const pieces = text.toLowerCase().split(/[\s_-]+/);
    if (!wanted) return [];
    return this.where((word, token) => {
      let spelt = this.#letters[token];
      for (let next = token + 1; spelt && spelt !== wanted && wanted.startsWith(spelt) && next < this.words.length;) {
        spelt += this.#letters[next++];
      }
      if (spelt === wanted || word === wanted) return 1;
      if (wanted.length > 2 && spelt.includes(wanted)) return 0.7;
      const near = word.length > 3 && sharedPrefix(word, wanted) >= Math.max(4, wanted.length - 2);
      return near ? 0.6 : word.length > 2 && pieces.includes(word) ? 0.45 : 0;
    });
  }

  number(value: number): Candidate[] {
    const leading = +`${value}`.replace(/(?:000)+$/, '');
    return this.where((word) => {
      const own = numberWords.get(word) ?? parseFloat(word.replace(/,(?=\d{3})/g, ''));
      return own === value ? 1 : own === leading ? 0.6 : 0;
    });
  }
}

/** A name is sought whole, for its `name` node; its words and its `:wiki` follow that node. */
export function candidatesOf(graph: Graph): Candidate[][] {
  const sentence = new Sentence(graph);
  const leaving = edgesFrom(graph).map((own) => own.map((at) => graph.edges[at]));
  const into = new Map(graph.edges.map((edge) => [edge.target, edge]));
  return graph.nodes.map(({ label, constant }, node) => {
    if (!constant) {
      const parts = leaving[node].filter((edge) => /^op\d/.test(edge.label) && graph.nodes[edge.target].constant);
      if (label === 'name' && parts.length > 0) {
        return sentence.string(parts.map(({ target }) => unquoted(graph.nodes[target].label)).join(' '));
      }
      return leaving[node].some((edge) => edge.label === 'name') ? [] : sentence.concept(label);
    }
    const { label: role = '', source = node } = into.get(node) ?? {};
    const owner = graph.nodes[source].label;
    if (role === 'wiki' || role === 'mode' || owner === 'name') return [];
    if (role === 'polarity') {
      const prefixed = (word: string): boolean =>
        negativeAffix.test(word) && sharedPrefix(word, lemmaOf(owner)) < 3 && wordFit(lemmaOf(owner), word) > 0;
      return sentence.where((word) => (prefixed(word) ? 1 : negations.has(word) || word.endsWith("n't") ? 0.7 : 0));
    }
    return Number.isFinite(+label) ? sentence.number(+label) : sentence.string(unquoted(label));
  });
}
