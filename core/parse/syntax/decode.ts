/** From a network's scores for each word to a UD tree with tags and lemmas. resources/training/clauses/syntax.py trains it. */
import { z } from 'zod';
import type { Word } from '../../formats/conllu/sentence.ts';
import { eisner } from '../discourse/eisner.ts';

/** A model's syntax.json: the classes of each output, in order. */
export const inventorySchema = z.object({
  /** UPOS, XPOS and FEATS. */
  tags: z.array(z.templateLiteral([z.string(), '\t', z.string(), '\t', z.string()]).transform(parts)).min(1),
  /** `lower` or `keep` for the case, the ending to cut and the one to add. */
  lemmas: z.array(z.templateLiteral([z.enum(['lower', 'keep']), '\t', z.string(), '\t', z.string()]).transform(parts)),
  labels: z.array(z.string()),
});
export type Inventory = z.infer<typeof inventorySchema>;

function parts(joined: string): string[] {
  return joined.split('\t');
}

/** Each has a row a word. */
export interface SyntaxScores {
  readonly tags: Float32Array;
  readonly lemmas: Float32Array;
  readonly labels: Float32Array;
  /** Log chances by the head's offset from the word. The middle column is for being the root. */
  readonly heads: Float32Array;
}

/** Eisner's algorithm is cubic, so a longer sentence is parsed in stretches. */
const mostWords = 200;
const unreachable = -1e4;

function best(scores: Float32Array, row: number, width: number, allowed?: (at: number) => boolean): number {
  let [found, top] = [-1, -Infinity];
  for (let at = 0; at < width; at++) {
    const score = scores[row * width + at];
    if (score > top && (!allowed || allowed(at))) [found, top] = [at, score];
  }
  return found;
}

/** Heads count from 1. */
function isTree(heads: readonly number[]): boolean {
  const visitedFrom = new Int32Array(heads.length + 1);
  for (let start = 1; start <= heads.length; start++) {
    let at = start;
    for (; at > 0 && visitedFrom[at] === 0; at = heads[at - 1]) visitedFrom[at] = start;
    if (visitedFrom[at] === start) return false;
  }
  return heads.indexOf(0) === heads.lastIndexOf(0);
}

/** Of the gaps in the second half of a full stretch, the one that the fewest arcs cross. */
function stretchEnd(heads: readonly number[], start: number): number {
  if (heads.length - start <= mostWords) return heads.length;
  const crossing = (gap: number): number => heads.filter((head, at) => head > 0 && at < gap !== head <= gap).length;
  const counts = Array.from({ length: mostWords / 2 }, (_, back) => crossing(start + mostWords - back));
  return start + mostWords - counts.indexOf(Math.min(...counts));
}

/** Each word's likeliest head if those make a tree, crossing arcs and all; otherwise the best projective tree. */
function headsOf(scores: Float32Array, count: number): number[] {
  const width = scores.length / count;
  const reach = width >> 1;
  const likeliest = Array.from({ length: count }, (_, word) => {
    const offset = best(scores, word, width, (at) => word + at >= reach && word + at - reach < count) - reach;
    return offset === 0 || offset < -reach ? 0 : word + offset + 1;
  });
  if (isTree(likeliest)) return likeliest;
  const heads: number[] = [];
  while (heads.length < count) {
    const start = heads.length;
    const length = stretchEnd(likeliest, start) - start;
    const rows = Array.from({ length }, (_, word) => {
      const row = new Float32Array(length + 1).fill(unreachable);
      const middle = (start + word) * width + reach;
      for (let head = Math.max(0, word - reach); head < Math.min(length, word + reach + 1); head++)
        row[head === word ? 0 : head + 1] = scores[middle + head - word];
      return row;
    });
    const root = heads.indexOf(0) + 1;
    heads.push(...eisner(rows).map((head) => (head === 0 ? root : start + head)));
  }
  return heads;
}

function lemmaOf(form: string, word: number, scores: Float32Array, rules: Inventory['lemmas']): string {
  const lower = form.toLowerCase();
  const fits = (at: number): boolean => lower.endsWith(rules[at][1]) && (lower !== rules[at][1] || rules[at][2] !== '');
  const [casing, cut, add] = rules[best(scores, word, rules.length, fits)] ?? ['keep', '', ''];
  const whole = casing === 'lower' ? lower : form;
  return whole.slice(0, whole.length - cut.length) + add;
}

/** A tree with one root, whatever the scores. DEPS and MISC are left blank. */
export function decodeSyntax(forms: readonly string[], scores: SyntaxScores, inventory: Inventory): Word[] {
  const { tags, lemmas, labels } = inventory;
  const root = labels.indexOf('root');
  return headsOf(scores.heads, forms.length).map((head, at) => {
    const form = forms[at];
    const [upos, xpos, feats] = tags[Math.max(0, best(scores.tags, at, tags.length))];
    const label = labels[best(scores.labels, at, labels.length, (one) => one !== root)] ?? 'dep';
    const lemma = lemmaOf(form, at, scores.lemmas, lemmas);
    return { form, lemma, upos, xpos, feats, head, deprel: head === 0 ? 'root' : label, deps: '_', misc: '_' };
  });
}
