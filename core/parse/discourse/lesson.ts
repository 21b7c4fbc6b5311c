import { type DiscourseTree, rootLabel } from '../../discourse/tree.ts';
import { nearestProjective } from './eisner.ts';
import type { Features } from './linear.ts';
import { blocksOf, type Passage, passageOf } from './passage.ts';
import type { Example } from './svm.ts';

export interface Annotated {
  readonly text: string;
  readonly tree: DiscourseTree;
}

/** A training tree made projective and whole, which is all that the parsers can build. */
export interface Lesson {
  readonly passage: Passage;
  readonly heads: readonly number[];
  /** Indices into the model's relations; -1 for the root, an arc with no label, or one that had to be moved. */
  readonly labels: readonly number[];
}

/** What a parser decides for one unit. `label` is -1 for the root, and `chance` its belief in head and label. */
export interface Decision {
  readonly head: number;
  readonly label: number;
  readonly chance: number;
}

/** Eisner's algorithm is cubic, so longer documents are learnt, and by some parsers read, in blocks. */
export const blockUnits = 100;

export function relationsIn(documents: readonly Annotated[]): string[] {
  const labels = documents.flatMap(({ tree }) => tree.units.flatMap(({ head, relation }) => (head ? relation : [])));
  return [...new Set(labels)].filter((label) => label !== '' && label !== rootLabel).sort();
}

export function unitsIn(documents: readonly Annotated[]): number {
  return documents.reduce((sum, { tree }) => sum + tree.units.length, 0);
}

export function lessonsOf({ text, tree }: Annotated, relations: readonly string[], most: number): Lesson[] {
  const spans = tree.units.map((unit) => unit.span);
  return blocksOf(passageOf(text, spans), most).map(([first, end]) => {
    const units = tree.units.slice(first, end);
    const given = units.map(({ head }) => (!head ? head : head > first && head <= end ? head - first : null));
    const heads = nearestProjective(given);
    const labels = units.map(({ relation }, at) =>
      heads[at] > 0 && heads[at] === given[at] ? relations.indexOf(relation) : -1,
    );
    return { passage: passageOf(text, spans.slice(first, end)), heads, labels };
  });
}

/** An example for each labelled arc. */
export function relationExamples({ labels }: Lesson, featuresOf: (dependent: number) => Features): Example[] {
  return labels.flatMap((label, at) => (label < 0 ? [] : { features: featuresOf(at + 1), label }));
}

/** One list of heads from those of consecutive blocks. The root of each later block hangs from the one before. */
export function joinBlocks(blocks: readonly (readonly Omit<Decision, 'label'>[])[]): Omit<Decision, 'label'>[] {
  let [first, root] = [0, 0];
  return blocks.flatMap((block) => {
    const joined = block.map(({ head, chance }) =>
      head > 0 ? { head: head + first, chance } : { head: root, chance: root ? 0 : chance },
    );
    root = first + block.findIndex(({ head }) => head === 0) + 1;
    first += block.length;
    return joined;
  });
}

/** Whether most units have a head. The gaps of a tree that has fewer would teach more than its arcs. */
export function isWorthLearning({ units }: DiscourseTree): boolean {
  return 2 * units.filter(({ head }) => head !== null).length > units.length;
}
