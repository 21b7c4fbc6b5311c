import type { Word } from '../../core/formats/conllu/sentence.ts';

/** Percentages over the same words, as the CoNLL 2018 and IWPT 2020 tasks count them. Arcs of empty nodes count as missed. */
export function syntaxScores(gold: readonly Word[], parsed: readonly Word[]) {
  const share = (of: (word: Word) => unknown) =>
    (100 * gold.filter((word, at) => of(word) === of(parsed[at])).length) / gold.length;
  const arcs = (words: readonly Word[]) =>
    words.flatMap(({ deps }, at) => deps.split('|').map((arc) => `${at} ${arc}`));
  const [right, found] = [new Set(arcs(gold)), arcs(parsed)];
  return {
    UPOS: share(({ upos }) => upos),
    lemmas: share(({ lemma }) => lemma),
    UAS: share(({ head }) => head),
    LAS: share(({ head, deprel }) => `${head} ${deprel.split(':')[0]}`),
    ELAS: (200 * found.filter((arc) => right.has(arc)).length) / (right.size + found.length),
  };
}
