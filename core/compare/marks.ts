/** Where the mistakes of a tree lie in its editor. Both sides are trees of one item. */
import type { DiscourseTree } from '../discourse/tree.ts';
import type { ClauseMarks, MissedLink } from '../draw/clause-marks.ts';
import { type ClauseTree, clausesOf, headClause, nameOf, pathToRoot } from '../hca/tree.ts';
import type { Item } from '../text/item.ts';
import { excerptOf } from '../trees/links.ts';
import { type Attachment, type Mistake, readingOf } from './mistakes.ts';

export type Mark = 'wrong' | 'missed';

const markOf = ({ kind }: Mistake): Mark => (kind.startsWith('wrong') ? 'wrong' : 'missed');

/** By the offset of the word that follows. */
export function boundaryMarks(mistakes: readonly Mistake[]): Map<number, Mark> {
  const boundaries = mistakes.filter(({ kind }) => kind.endsWith('boundary'));
  return new Map(boundaries.map((mistake) => [readingOf(mistake).span![0], markOf(mistake)]));
}

/** By token: the words of wrong and missed markers, and of pieces in the wrong clause. */
export function wordMarks({ tokens }: Item, mistakes: readonly Mistake[]): Map<number, Mark> {
  const marks = new Map<number, Mark>();
  for (const mistake of mistakes.filter(({ kind }) => kind.endsWith('marker') || kind === 'wrong piece')) {
    const [start, end] = readingOf(mistake).span!;
    for (const [token, [offset]] of tokens.entries()) {
      if (offset >= start && offset < end && marks.get(token) !== 'wrong') marks.set(token, markOf(mistake));
    }
  }
  return marks;
}

export function clauseMarks(item: Item, tree: ClauseTree, mistakes: readonly Mistake[]): ClauseMarks {
  const starts = clausesOf(tree).map(({ ranges }) => item.tokens[ranges[0][0]]?.[0]);
  /** The clause, and then the coordinations that it opens. */
  const opened = (clause: number): number[] =>
    pathToRoot(tree, clause).filter((node) => headClause(tree, node) === clause);
  const lost = mistakes.filter(({ kind, gold }) => kind === 'missed arc' || (kind === 'wrong head' && gold!.arc!.head));
  const parentOf = ({ head }: Attachment): number | undefined => {
    if (!head) return undefined;
    const clause = starts.indexOf(head.span![0]);
    if (clause >= 0)
      return opened(clause)
        .slice(0, head.level! + 1)
        .at(-1);
    return tree.nodes.length + lost.findIndex(({ gold }) => gold!.span![0] === head.span![0]);
  };
  const missed = lost.map(({ gold, predicted }): MissedLink => ({
    parent: parentOf(gold!.arc!),
    label: gold!.arc!.label,
    text: predicted ? nameOf(tree, predicted.segment!) : excerptOf(item.text, gold!.span!, 28),
  }));
  const wrong = mistakes.flatMap(({ kind, gold, predicted }) => {
    if (!predicted?.arc) return [];
    const expected = kind === 'wrong label' || (gold && !gold.arc!.head) ? gold!.arc!.label : undefined;
    return [[opened(predicted.segment!).at(-1)!, expected] as const];
  });
  return { wrong: new Map(wrong), missed };
}

/** The other tree's arc, with its head as a unit of this tree; 0 if it has none. */
export interface MissedArc {
  readonly label: string;
  readonly head: number;
}

export interface UnitMarks {
  /** Units whose arc is wrong, in its head or its label. */
  readonly wrong: ReadonlySet<number>;
  /** Those of them whose head is wrong. */
  readonly misplaced: ReadonlySet<number>;
  /** By the offset at which its dependent begins, which is inside a unit where a boundary was missed too. */
  readonly missed: ReadonlyMap<number, MissedArc>;
  readonly boundaries: ReadonlyMap<number, Mark>;
}

export function unitMarks({ units }: DiscourseTree, mistakes: readonly Mistake[]): UnitMarks {
  const unitAt = (offset: number): number => Math.max(1, units.findLastIndex(({ span }) => span[0] <= offset) + 1);
  const unitsOf = (some: readonly Mistake[]): Set<number> =>
    new Set(some.map((mistake) => unitAt(readingOf(mistake).span![0])));
  const wrong = mistakes.filter(({ predicted }) => predicted?.arc);
  const missed = mistakes.flatMap((mistake) => {
    const arc = mistake.gold?.arc;
    return arc
      ? [[readingOf(mistake).span![0], { label: arc.label, head: arc.head ? unitAt(arc.head.span![0]) : 0 }] as const]
      : [];
  });
  return {
    wrong: unitsOf(wrong),
    misplaced: unitsOf(wrong.filter(({ kind }) => kind !== 'wrong label')),
    missed: new Map(missed),
    boundaries: boundaryMarks(mistakes),
  };
}

const quoted = (text: string): string => `“${excerptOf(text, [0, text.length], 24)}”`;

function arcText({ label, head }: Attachment): string {
  return head ? `${label} of ${head.level ? 'the group at ' : ''}${quoted(head.text)}` : label;
}

/** One line for an annotator. `reference` names the other tree. */
export function describeMistake(mistake: Mistake, reference: string): string {
  const { kind, gold, predicted } = mistake;
  const { text, arc, value } = readingOf(mistake);
  const [name, words] = [kind[0].toUpperCase() + kind.slice(1), quoted(text)];
  if (kind.endsWith('boundary')) return `${name} before ${words}`;
  if (!gold || !predicted) return `${name}: ${words} as ${arc ? arcText(arc) : value}`;
  const [own, other] = [predicted, gold].map((side) => {
    if (side.arc) return kind === 'wrong label' ? side.arc.label : arcText(side.arc);
    return side.value === undefined ? 'none' : quoted(side.value);
  });
  return `${name}: ${words} has ${own}; ${reference} has ${other}`;
}
