/** The stretches in which a document is worked: its paragraphs, and where it has none or long ones, runs of sentences. */
import { sentencesOf } from '../../core/discourse/segment.ts';
import { isSettled, type Unit } from '../../core/discourse/tree.ts';
import { paragraphStarts } from '../../core/formats/discourse/paragraphs.ts';
import { type Item, languageOf } from '../../core/text/item.ts';

/** It rests on the text alone, so it stays as it is while units are split and merged. */
export interface Division {
  /** Offsets, in order, from 0. */
  readonly starts: readonly number[];
  /** They are passages if some are not the author's own. */
  readonly noun: 'paragraph' | 'passage';
}

export interface Paragraph {
  /** All three count from 1. */
  readonly number: number;
  readonly first: number;
  readonly last: number;
  /** How many of its arcs are settled. */
  readonly settled: number;
}

/** Characters: about a screenful of units. A paragraph of more than two and a half of these is cut. */
const passageLengths = { en: 600, zh: 240 };

export function divisionOf(item: Pick<Item, 'text' | 'meta'>): Division {
  const { text } = item;
  const marked = paragraphStarts(item);
  const usual = passageLengths[languageOf(text.slice(0, 500))];
  const starts = marked.flatMap((start, at) => {
    const own = text.slice(start, marked[at + 1]);
    if (own.length <= 2.5 * usual) return start;
    const cuts = [0];
    for (const [from] of sentencesOf(own)) {
      if (from - cuts.at(-1)! >= usual && own.length - from >= usual / 2) cuts.push(from);
    }
    return cuts.map((cut) => start + cut);
  });
  return { starts, noun: starts.length > marked.length ? 'passage' : 'paragraph' };
}

/** A unit belongs to the paragraph that it begins in. One in which no unit begins is left out. */
export function paragraphsOver({ starts }: Division, units: readonly Unit[]): Paragraph[] {
  const paragraphs: { -readonly [Key in keyof Paragraph]: Paragraph[Key] }[] = [];
  let passed = 0;
  for (const [at, unit] of units.entries()) {
    if (starts[passed] <= unit.span[0])
      paragraphs.push({ number: paragraphs.length + 1, first: at + 1, last: 0, settled: 0 });
    while (starts[passed] <= unit.span[0]) passed++;
    const paragraph = paragraphs.at(-1)!;
    paragraph.last = at + 1;
    if (isSettled(unit)) paragraph.settled++;
  }
  return paragraphs;
}

export function paragraphAt(paragraphs: readonly Paragraph[], unit: number): Paragraph {
  return paragraphs.find(({ last }) => unit <= last)!;
}
