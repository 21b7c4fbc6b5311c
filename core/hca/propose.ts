/** The editor's edits: those of segment-edits and link-edits, with a label and markers guessed from the words. */
import { languageOf } from '../text/item.ts';
import type { Span } from '../text/span.ts';
import { jointAt, markersFor, relationShown } from './chinese/guesses.ts';
import { type Connective, connectiveAt } from './connectives.ts';
import { andThen, type Edit } from './edit.ts';
import { attach, relabel, swap } from './link-edits.ts';
import { isAdverbial, isCoordination, type Label, type Relation } from './relations.ts';
import { lift, merge, split } from './segment-edits.ts';
import { isReporting } from './reporting-verbs.ts';
import {
  type Clause,
  type ClauseTree,
  clauseOfTokens,
  headClause,
  labelOf,
  makeTree,
  type Marker,
  pathToRoot,
  relationOf,
} from './tree.ts';
import {
  auxiliary,
  contentNoun,
  copula,
  determiner,
  pause,
  preposition,
  sentenceEnd,
  subjectPronoun,
  wordLike,
} from './word-classes.ts';

type Words = readonly string[];

const firstRange = (tree: ClauseTree, node: number): Span => (tree.nodes[headClause(tree, node)] as Clause).ranges[0];
const isChinese = (words: Words): boolean => languageOf(words.join(' ')) === 'zh';
const overlap = (a: Span, b: Span): boolean => a[0] < b[1] && b[0] < a[1];
const wordBefore = (words: Words, at: number): number =>
  words.slice(0, at).findLastIndex((word) => wordLike.test(word));

/** The connective that opens a range, past any punctuation. */
function opening(words: Words, [start, end]: Span): (Connective & { readonly start: number }) | undefined {
  while (start < end && !wordLike.test(words[start])) start++;
  const connective = connectiveAt(words, start, end - 1);
  return connective && { ...connective, start };
}

/** The subordinator that opens a range, past a coordinator as in "but if". */
function openingSubordinator(words: Words, range: Span): ReturnType<typeof opening> {
  const first = opening(words, range);
  const found =
    first && isCoordination(first.relation) ? opening(words, [first.start + first.length, range[1]]) : first;
  return found && !isCoordination(found.relation) ? found : undefined;
}

function guessChinese(words: Words, range: Span): Relation {
  const [start, end] = range;
  const joint = start > 0 ? jointAt(words, Math.max(0, start - 3), start, end) : undefined;
  if (joint?.relation === 'MulSnt') return 'MulSnt';
  return relationShown(words, range) ?? (joint && !joint.fronted ? joint.relation : 'And');
}

/** With `fresh` in the place of any markers that they overlap. */
function marked(tree: ClauseTree, fresh: readonly Marker[], focus: number): Edit {
  const kept = tree.markers.filter(({ range }) => !fresh.some((marker) => overlap(marker.range, range)));
  return { ok: true, tree: makeTree(tree.nodes, [...kept, ...fresh]), focus };
}

/** The markers, less the antecedent after a Chinese attribute. */
function withoutAntecedent(markers: readonly Marker[], [, end]: Span): Marker[] {
  return markers.filter(({ role, range }) => role !== 'antecedent' || range[0] !== end);
}

/** How a clause that begins with `range` relates to what comes before it. */
function guessRelation(words: Words, range: Span): Relation {
  const [start] = range;
  if (isChinese(words)) return guessChinese(words, range);
  const before = wordBefore(words, start);
  const between = words.slice(before + 1, start);
  const paused = between.some((word) => pause.test(word));
  const recent = words.slice(Math.max(0, before - 2), before + 1);
  const reported = isReporting(words[before] ?? '') || (recent.slice(-2).some((word) => isReporting(word)) && !paused);
  const connective = opening(words, range);
  if (between.some((word) => sentenceEnd.test(word) || /^[;；]$/.test(word))) return 'MulSnt';
  if (connective?.text === 'that' && recent.some((word) => /^(?:so|such)$/i.test(word))) return 'Result';
  const nominal =
    !connective || connective.relation === 'Objective' || /^(?:that|if|who|where|which)$/.test(connective.text);
  if (nominal && reported && (!paused || !connective)) return 'Objective';
  if (nominal && !paused && copula.test(words[before] ?? '')) return 'Predicative';
  if (connective?.text === 'that' && contentNoun.test(words[before] ?? '')) return 'Appositive';
  if (connective) return connective.relation;
  if (/^to$/i.test(words[start])) return 'Purpose';
  if (paused) return /..ing$/.test(words[start]) ? 'Adverbial' : /..ed$/.test(words[start]) ? 'Relative' : 'And';
  return preposition.test(words[before] ?? '') ? 'Objective' : 'Relative';
}

/** Marks the connective that opens a node in the role that its relation calls for, and the antecedent if it needs one. */
function withMarkers(words: Words, tree: ClauseTree, node: number): Edit {
  const relation = relationOf(tree, node);
  const range = firstRange(tree, node);
  if (isChinese(words)) {
    const fresh = relation && relation !== 'MulSnt' ? markersFor(words, range, relation) : [];
    return marked({ ...tree, markers: withoutAntecedent(tree.markers, range) }, fresh, node);
  }
  const before = wordBefore(words, range[0]);
  const coordinate = !!relation && isCoordination(relation);
  const needsAntecedent = relation === 'Relative' || relation === 'Appositive';
  const connective = coordinate ? opening(words, range) : (openingSubordinator(words, range) ?? opening(words, range));
  let markers = tree.markers.filter(
    ({ role, range: [, end] }) => needsAntecedent || role !== 'antecedent' || end !== before + 1,
  );
  const add = (marker: Marker): void => {
    if (!markers.some(({ range }) => overlap(range, marker.range))) markers.push(marker);
  };
  if (connective && relation && relation !== 'MulSnt') {
    const role = coordinate ? 'coordinator' : 'subordinator';
    const old = markers.find(({ range: [start] }) => start === connective.start);
    markers = markers.filter((marker) => marker !== old);
    add({ range: old?.range ?? [connective.start, connective.start + connective.length], role });
  }
  if (needsAntecedent && before >= 0) add({ range: [before, before + 1], role: 'antecedent' });
  return { ok: true, tree: makeTree(tree.nodes, markers), focus: node };
}

/** Where a new clause joins. One with its own subject after a pause coordinates with the main clause, not with a subordinate. */
function guessTarget(words: Words, tree: ClauseTree, node: number, left: number, relation: Relation): number {
  const path = pathToRoot(tree, left);
  if (relation === 'MulSnt') return path.find((at) => relationOf(tree, at) === 'MulSnt') ?? path.at(-1)!;
  if (!isCoordination(relation)) return left;
  const range = firstRange(tree, node);
  const connective = opening(words, range);
  const next = words.slice(connective ? connective.start + connective.length : range[0]).slice(0, 2);
  const ownSubject = next.some((word) => subjectPronoun.test(word) || determiner.test(word));
  const loose = ownSubject && (pause.test(words[range[0] - 1]) || relation === 'But');
  const hangs = (at: number): boolean => !!tree.nodes[at].link && tree.nodes[at].link.relation !== 'member';
  const main = loose ? path.find((at) => !hangs(at))! : left;
  // "A and B but C" contrasts C with both.
  const { link } = tree.nodes[main];
  return relation === 'But' && link && relationOf(tree, main) === 'And' ? link.parent : main;
}

/** Attaches an unattached node, with a guessed label, to `target` or to where it most likely belongs near `left`. */
function attachGuessing(words: Words, tree: ClauseTree, node: number, left: number, target?: number): Edit {
  const relation = guessRelation(words, firstRange(tree, node));
  const attached = attach(tree, node, target ?? guessTarget(words, tree, node, left, relation), relation);
  return andThen(attached, (next, focus) => withMarkers(words, next, focus));
}

/** Joins the halves of a Chinese clause. A connective that is marked already is spent on another relation. */
function joinChinese(words: Words, tree: ClauseTree, left: number, right: number): Edit {
  const [gap, end] = firstRange(tree, right);
  const [first] = (tree.nodes[left] as Clause).ranges.findLast(([start]) => start < gap)!;
  const spent = tree.markers.findLast(({ range }) => range[0] >= first && range[1] < gap);
  const { relation, fronted, markers } = jointAt(words, spent?.range[1] ?? first, gap, end);
  const joined = fronted
    ? andThen(attach(tree, right, left, relation), swap)
    : attach(tree, right, guessTarget(words, tree, right, left, relation), relation);
  const fresh = markers.filter(({ range }) => !tree.markers.some((marker) => overlap(marker.range, range)));
  return andThen(joined, (next, focus) => marked(next, fresh, focus));
}

/** Splits before token `gap`, and joins the two parts as their connectives suggest. */
export function splitAndJoin(words: Words, tree: ClauseTree, gap: number): Edit {
  const left = clauseOfTokens(tree)[gap];
  return andThen(split(tree, gap), (cut, right) => {
    if (isChinese(words)) return joinChinese(words, cut, left, right);
    const leftRange = firstRange(cut, left);
    const fronted = openingSubordinator(words, leftRange);
    const guess = guessRelation(words, firstRange(cut, right));
    const spent = fronted && cut.markers.some(({ range }) => range[0] === fronted.start);
    const follower = opening(words, firstRange(cut, right));
    const follows =
      !follower &&
      guess !== 'MulSnt' &&
      (guess !== 'Objective' || pause.test(words[gap - 1]) || auxiliary.test(words[gap]));
    if (!fronted || spent || !follows) return attachGuessing(words, cut, right, left);
    const relation =
      fronted.text === 'where' ? 'Place' : isAdverbial(fronted.relation) ? fronted.relation : 'Subjective';
    const joined = andThen(attach(cut, right, left, relation), swap);
    return andThen(joined, (next, focus) => withMarkers(words, next, focus));
  });
}

/** Lifts tokens out as an embedded clause, and attaches it to the clause around it. */
export function liftAndJoin(words: Words, tree: ClauseTree, range: Span): Edit {
  const outside = clauseOfTokens(tree).findIndex(
    (clause, at, owner) => clause === owner[range[0]] && (at < range[0] || at >= range[1]),
  );
  return andThen(lift(tree, range), (cut, node) => {
    const matrix = clauseOfTokens(cut)[outside];
    const guess = guessRelation(words, range);
    const attached = attach(cut, node, matrix, isCoordination(guess) ? 'Adverbial' : guess);
    return andThen(attached, (next, focus) => withMarkers(words, next, focus));
  });
}

/** Moves a node under or beside `target`, with a new label, or its own, or a guessed one if it has none. */
export function reattach(
  words: Words,
  tree: ClauseTree,
  node: number,
  target: number,
  label = labelOf(tree, node),
): Edit {
  if (!label) return attachGuessing(words, tree, node, target, target);
  return remarked(words, relationOf(tree, node), attach(tree, node, target, label));
}

const markerKind = (label: Relation | undefined): string | undefined =>
  label &&
  (isCoordination(label) ? 'coordinate' : label === 'Relative' || label === 'Appositive' ? 'modifier' : 'other');

/** Brings the markers of the edited node into line, if its relation has become one of another kind. */
function remarked(words: Words, before: Relation | undefined, edit: Edit): Edit {
  return andThen(edit, (tree, focus) =>
    markerKind(before) === markerKind(relationOf(tree, focus)) ? edit : withMarkers(words, tree, focus),
  );
}

export function relabelAndMark(words: Words, tree: ClauseTree, node: number, label: Label): Edit {
  return remarked(words, relationOf(tree, node), relabel(tree, node, label));
}

/** Merges two clauses, and unmarks the connective and antecedent that joined them. */
export function mergeAndUnmark(words: Words, tree: ClauseTree, a: number, b: number): Edit {
  return andThen(merge(tree, a, b), (next, focus) => {
    const [first, second] = a < b ? [a, b] : [b, a];
    const lower = pathToRoot(tree, first).includes(second) ? first : second;
    const range = firstRange(tree, lower);
    if (isChinese(words)) {
      const relation = relationOf(tree, lower);
      const own = relation ? markersFor(words, range, relation) : [];
      const markers = next.markers.filter((marker) => !own.some((one) => overlap(one.range, marker.range)));
      return { ok: true, tree: { ...next, markers }, focus };
    }
    const start = (lower === first ? openingSubordinator(words, range) : opening(words, range))?.start ?? range[0];
    const before = wordBefore(words, range[0]);
    const markers = next.markers.filter((marker) =>
      marker.role === 'antecedent' ? marker.range[1] !== before + 1 : marker.range[0] !== start,
    );
    return { ok: true, tree: { ...next, markers }, focus };
  });
}
