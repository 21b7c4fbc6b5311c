/**
 * RST-Parseval for discourse trees. Arcs do not say in which order a head took its dependents, so both sides are
 * binarised by the rule for clause trees: the following dependents nearest first, then the preceding ones.
 *
 *     1 → 2 condition_r,  3 → 2 list_m,  4 → 2 list_m
 *
 *     (satellite-nucleus:condition 1 (nucleus-nucleus:list 2 (nucleus-nucleus:list 3 4)))
 *
 * A label that ends in `_m` is multinuclear, and a run of one such label branches right.
 */
import { dependentsOf, type DiscourseTree, type Unit } from '../discourse/tree.ts';
import type { Nuclearity } from '../hca/binary.ts';
import { hasClosingMark } from '../text/sentences.ts';
import type { Span } from '../text/span.ts';
import { addMatches, type Match, noMatch } from './counts.ts';
import {
  type Constituents,
  type Edges,
  matchNodes,
  parsevalLevels,
  parsevalMetrics,
  rolesUnder,
  unattached,
  unionOf,
} from './parseval.ts';
import type { Places } from './places.ts';
import type { Metric } from './scorer.ts';

export const discourseParsevalMetrics: readonly Metric[] = [
  ...parsevalMetrics('rstParseval', 'RST-Parseval'),
  ...parsevalMetrics('parseval', 'Parseval'),
  ...parsevalMetrics('sentenceRstParseval', 'In-sentence RST-Parseval'),
];

const isMultinuclear = (label: string): boolean => label.endsWith('_m');

/** Each top, and each unit's dependents, with every unit after its head. A cycle is cut above its first unit. */
function forestOf(heads: readonly (number | null)[]): { tops: number[]; below: number[][]; topDown: number[] } {
  const dependents = dependentsOf(heads.map((head) => ({ head })));
  const numbers = heads.map((_, at) => at + 1);
  const below = dependents.map((): number[] => []);
  const tops: number[] = [];
  const reached = new Set<number>();
  for (const top of [...numbers.filter((unit) => !heads[unit - 1]), ...numbers]) {
    if (reached.has(top)) continue;
    tops.push(top);
    reached.add(top);
    const queue = [top];
    for (const unit of queue) {
      below[unit] = dependents[unit].filter((dependent) => !reached.has(dependent));
      for (const dependent of below[unit]) queue.push(dependent);
      for (const dependent of below[unit]) reached.add(dependent);
    }
  }
  return { tops, below, topDown: [...reached] };
}

/** Of the units from `first` up to `end`, counted from 0. An arc that leaves them is left out. */
export function unitConstituents(
  all: readonly Unit[],
  place: Places,
  [first, end]: Span = [0, all.length],
): Constituents {
  const units = all.slice(first, end);
  const { tops, below, topDown } = forestOf(
    units.map(({ head }) => (head && head > first && head <= end ? head - first : 0)),
  );
  const found: Constituents = { children: new Map(), branches: new Map() };
  const join = (left: Edges, right: Edges, nuclearity: Nuclearity, label: string): Edges => {
    // An empty unit is no node.
    if (left.length === 0 || right.length === 0) return [...left, ...right];
    const branch = { nuclearity, relation: label.replace(/_[rm]$/, '') };
    const [leftRole, rightRole] = rolesUnder(branch);
    const whole = unionOf(left, right);
    found.children.set(left.join(), leftRole).set(right.join(), rightRole);
    found.branches.set(whole.join(), branch);
    return whole;
  };

  const subtrees: Edges[] = [];
  const labelOf = (unit: number): string => units[unit - 1].relation;
  for (const head of topDown.reverse()) {
    const [from, to] = [place(first + head - 1), place(first + head)];
    let built: Edges = from < to ? [from, to] : [];
    const following = below[head].filter((unit) => unit > head);
    for (let at = 0; at < following.length;) {
      const label = labelOf(following[at]);
      const run = [following[at++]];
      while (isMultinuclear(label) && at < following.length && labelOf(following[at]) === label)
        run.push(following[at++]);
      const nuclearity = isMultinuclear(label) ? 'nucleus-nucleus' : 'nucleus-satellite';
      const rest = run.map((unit) => subtrees[unit]).reduceRight((right, left) => join(left, right, nuclearity, label));
      built = join(built, rest, nuclearity, label);
    }
    for (const unit of below[head].filter((other) => other < head).reverse()) {
      const label = labelOf(unit);
      built = join(subtrees[unit], built, isMultinuclear(label) ? 'nucleus-nucleus' : 'satellite-nucleus', label);
    }
    subtrees[head] = built;
  }
  const parts = tops.map((top) => subtrees[top]).filter(({ length }) => length > 0);
  if (parts.length > 1) for (const part of parts) found.children.set(part.join(), unattached);
  return found;
}

/** The sentences whose units hang together: only one has its head outside. Spans of units, from 0. */
function wholeSentences(text: string, { units }: DiscourseTree): Span[] {
  const marked = units.some((unit) => unit.endsSentence);
  const ends = units.flatMap((unit, at) =>
    at === units.length - 1 || (marked ? unit.endsSentence : hasClosingMark(text.slice(...unit.span))) ? at + 1 : [],
  );
  return ends
    .map((end, at): Span => [ends[at - 1] ?? 0, end])
    .filter(
      ([first, end]) => units.slice(first, end).filter(({ head }) => !head || head <= first || head > end).length === 1,
    );
}

/** The counts of `discourseParsevalMetrics`. Sentences are the gold tree's, whose text is `text`. */
export function countDiscourseParseval(
  text: string,
  [gold, predicted]: readonly [DiscourseTree, DiscourseTree],
  places: readonly [Places, Places],
): Record<string, Match> {
  const own = unitConstituents(gold.units, places[0]);
  const other = unitConstituents(predicted.units, places[1]);

  let inSentences = parsevalLevels.map(() => noMatch);
  let reached = 0;
  const firstFrom = (place: number): number => {
    while (reached < predicted.units.length && places[1](reached) < place) reached++;
    return reached;
  };
  for (const sentence of wholeSentences(text, gold)) {
    const theirs: Span = [firstFrom(places[0](sentence[0])), firstFrom(places[0](sentence[1]))];
    const levels = matchNodes(
      unitConstituents(gold.units, places[0], sentence).children,
      unitConstituents(predicted.units, places[1], theirs).children,
    );
    inSentences = inSentences.map((sum, at) => addMatches(sum, levels[at]));
  }

  const levels = [
    ...matchNodes(own.children, other.children),
    ...matchNodes(own.branches, other.branches),
    ...inSentences,
  ];
  return Object.fromEntries(discourseParsevalMetrics.map(({ key }, at) => [key, levels[at]]));
}
