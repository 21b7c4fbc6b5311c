import { problemsOf } from '../../discourse/checks.ts';
import { sourceCorpus } from '../../discourse/corpus.ts';
import { type DiscourseTree, rootLabel } from '../../discourse/tree.ts';
import { paragraphStarts } from '../../formats/discourse/paragraphs.ts';
import type { Item } from '../../text/item.ts';
import { nearestProjective } from './eisner.ts';
import type { Features, Linear } from './linear.ts';
import { blocksOf, type Passage, passageOf } from './passage.ts';
import type { Example } from './svm.ts';

export interface Annotated {
  readonly text: string;
  readonly tree: DiscourseTree;
  /** The offsets at which paragraphs begin, if that is known. */
  readonly paragraphs?: readonly number[];
  /** Which corpus it is from, where a model learns from several. */
  readonly corpus?: string;
}

export function annotatedOf(item: Item, tree: DiscourseTree, file?: string): Annotated {
  return { text: item.text, tree, paragraphs: paragraphStarts(item), corpus: sourceCorpus(item, file) };
}

/** A training tree made projective and whole, which is all that the parsers can build. */
export interface Lesson {
  readonly passage: Passage;
  readonly heads: readonly number[];
  /** Indices into the model's relations; -1 for the root, an arc with no label, or one that had to be moved. */
  readonly labels: readonly number[];
}

export interface Learnt<Kind extends string> {
  readonly parser: Kind;
  readonly relationSet: string;
  readonly relations: readonly string[];
  /** The parser's classifiers, by name. */
  readonly parts: Readonly<Record<string, Linear>>;
}

/** Hears the share of some work that is done. */
export type Progress = (share: number) => void;

/** The progress of the part of the work between two shares. */
export function between(progress: Progress | undefined, from: number, to: number): Progress {
  return (share) => progress?.(from + share * (to - from));
}

/** Making a tree projective takes cubic time, so a longer document is learnt in parts. */
const lessonUnits = 400;

export function relationsIn(documents: readonly Annotated[]): string[] {
  const labels = documents.flatMap(({ tree }) => tree.units.flatMap(({ head, relation }) => (head ? relation : [])));
  return [...new Set(labels)].filter((label) => label !== '' && label !== rootLabel).sort();
}

export function unitsIn(documents: readonly Annotated[]): number {
  return documents.reduce((sum, { tree }) => sum + tree.units.length, 0);
}

/** One text in three is learnt without its paragraphs, so that the parser can do without. */
export function lessonsOf({ text, tree, paragraphs, corpus }: Annotated, relations: readonly string[]): Lesson[] {
  const shown = { text, corpus, paragraphs: text.length % 3 === 0 ? undefined : paragraphs };
  const whole = passageOf({ ...shown, units: tree.units });
  const parts = blocksOf(whole.length, lessonUnits, (at) => whole[at].closesSentence);
  const sound = parts.length === 1 && problemsOf(tree).length === 0;
  return parts.map(([first, end]) => {
    const units = tree.units.slice(first, end);
    const given = units.map(({ head }) => (!head ? head : head > first && head <= end ? head - first : null));
    const heads = sound ? (given as number[]) : nearestProjective(given);
    const labels = units.map(({ relation }, at) =>
      heads[at] > 0 && heads[at] === given[at] ? relations.indexOf(relation) : -1,
    );
    return { passage: parts.length === 1 ? whole : passageOf({ ...shown, units }), heads, labels };
  });
}

/** An example for each labelled arc. */
export function relationExamples(
  { heads, labels }: Lesson,
  featuresOf: (head: number, dependent: number) => Features,
): Example[] {
  return labels.flatMap((label, at) => (label < 0 ? [] : { features: featuresOf(heads[at], at + 1), label }));
}

/** Whether most units have a head. The gaps of a tree that has fewer would teach more than its arcs. */
export function isWorthLearning({ units }: DiscourseTree): boolean {
  return 2 * units.filter(({ head }) => head !== null).length > units.length;
}
