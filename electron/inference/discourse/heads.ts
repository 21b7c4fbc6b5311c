/** The inputs of the two kinds of head. */
import type { Passage } from '../../../core/parse/discourse/passage.ts';
import { integers, type Tensor } from '../runtime/runtime.ts';

const distances = [1, 2, 3, 4, 6, 9];

/** Direction and distance in units, by distance in sentences. */
function layoutOf(passage: Passage, head: number, dependent: number): number {
  const sentenceOf = (unit: number): number => (unit === 0 ? 0 : passage[unit - 1].sentence);
  let distance = head > dependent ? distances.length : 0;
  for (const step of distances) if (head > 0 && Math.abs(head - dependent) >= step) distance++;
  return 4 * distance + Math.min(3, Math.abs(sentenceOf(head) - sentenceOf(dependent)));
}

/** For a head of resources/training/discourse/network.py, which gives everything for every pair. */
export function passageInputs(passage: Passage, pairs: readonly number[]): Record<string, Tensor> {
  const rows: number[] = [];
  for (let at = 0; at < pairs.length; at += 2) {
    rows.push(pairs[at], pairs[at + 1], layoutOf(passage, pairs[at], pairs[at + 1]));
  }
  const edges = passage.map((unit) => 2 * Number(unit.opensSentence) + Number(unit.closesSentence));
  return { edges: integers(edges, [edges.length]), pairs: integers(rows, [rows.length / 3, 3]) };
}

/** For a head of resources/training/general/network.py, for which a paragraph's end is a sentence's too. */
export function documentInputs(
  passage: Passage,
  pairs: readonly number[],
  wanted: 'arcs' | 'relations',
): Record<string, Tensor> {
  const sentences = [0];
  for (let at = 1; at < passage.length; at++) {
    const opens = passage[at].opensSentence || passage[at].paragraph !== passage[at - 1].paragraph;
    sentences.push(sentences[at - 1] + Number(opens));
  }
  const paragraphs = passage.map((unit) => unit.paragraph - passage[0].paragraph);
  const [all, one] = [integers(pairs, [pairs.length / 2, 2]), integers(pairs.slice(0, 2), [1, 2])];
  return {
    sentences: integers(sentences, [passage.length]),
    paragraphs: integers(paragraphs, [passage.length]),
    pairs: wanted === 'arcs' ? all : one,
    labelled: wanted === 'arcs' ? one : all,
  };
}
