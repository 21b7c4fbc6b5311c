/** A candidate with what can be read off its tokens: its extent and the words that open it. */
import type { Span } from '../text/span.ts';
import type { Subordination } from '../hca/relations.ts';
import { type Candidate, isWh, type Outline, type Tagged } from './candidate.ts';
import {
  adverbialByConnective,
  adverbs,
  commas,
  connectiveEnd,
  coordinators,
  fullStop,
  relativePronouns,
  stops,
} from './lexicon.ts';
import { openingOf } from './openings.ts';

export interface Phrase extends Candidate {
  /** Its first token and the one after its last, leaving out punctuation. */
  readonly start: number;
  readonly end: number;
  /** The first token that the parse gives it. */
  readonly parsedStart: number;
  /** Whether a comma, a dash or a bracket parts it from its matrix. */
  readonly setOff: boolean;
  /** A coordinator that is its first token. */
  readonly coordinator?: string;
  readonly subordinator?: Subordinator;
}

interface Subordinator {
  readonly range: Span;
  readonly text: string;
  readonly adverbial?: Subordination;
}

export function subordinatorAt({ words, tags }: Tagged, start: number, limit: number): Subordinator | undefined {
  if (start >= limit) return undefined;
  const end = connectiveEnd(words, start, limit);
  // A relative pronoun leaves out its preposition: *for which*.
  if ((end ?? start + 1) === start + 1 && /^(?:IN|TO)$/.test(tags[start]) && relativePronouns.has(words[start + 1]))
    return { range: [start + 1, start + 2], text: words[start + 1] };
  if (end) {
    const text = words.slice(start, end).join(' ');
    return { range: [start, end], text, adverbial: adverbialByConnective.get(text) };
  }
  const opens = isWh(tags[start]) || (tags[start] === 'IN' && words[start] === 'that');
  return opens ? { range: [start, start + 1], text: words[start] } : undefined;
}

/** A preposition or an adverb that only happens to come first: *he said | after the war he left*. */
function looksLikeOne({ tags, labels }: Outline, { form, role, opener }: Candidate, found: Subordinator): boolean {
  const { range, text, adverbial } = found;
  if (form !== 'finite' || !adverbial || isWh(tags[range[1]])) return false;
  if (role === 'adverbial' && opener === undefined) return false;
  return labels?.[range[1] - 1] === 'case' || (role !== 'adverbial' && tags[range[0]] === 'RB' && adverbs.has(text));
}

/** Other words may come first: *just because*, *two days after*, *some of whom*. */
function subordinatorOf(outline: Outline, index: number, first: number, parsedStart: number): Subordinator | undefined {
  const { words, tags, owners, candidates } = outline;
  const { role, predicate, opener } = candidates[index];
  if (role === 'main') return undefined;
  // In *which I want to read*, the parse gives the first word to the infinitive.
  const owns = (at: number): boolean =>
    at < parsedStart || owners[at] === index || candidates[owners[at]].role === 'open';
  const limit = isWh(tags[predicate]) ? predicate + 1 : predicate;
  const from = (at: number): Subordinator | undefined => {
    const found = at < limit && owns(at) ? subordinatorAt(outline, at, limit) : undefined;
    return found && !looksLikeOne(outline, candidates[index], found) ? found : undefined;
  };
  const opening = from(first);
  const marked = opener === undefined || opener < (opening?.range[1] ?? first) ? undefined : opener;
  // In *so if it rains*, the first word belongs to the matrix.
  if (opening && !(opening.text === 'so' && role === 'adverbial' && marked)) return opening;
  let found = tags[first] === 'RB' ? from(first + 1) : undefined;
  if (!found && marked) {
    const longer = from(marked - 1);
    found = longer && longer.range[1] > marked ? longer : from(marked);
  }
  for (let at = first + 1; !found && role === 'relative' && at < predicate; at++)
    if (relativePronouns.has(words[at])) found = from(at);
  return found ?? opening;
}

/** Whether the punctuation from a token on, forwards or backwards, holds such a mark. */
export function markAt({ words, tags }: Tagged, from: number, step: 1 | -1, marks: RegExp): boolean {
  for (let at = from; tags[at] === '.'; at += step) if (marks.test(words[at])) return true;
  return false;
}

export const stopAt = (sentence: Tagged, from: number, step: 1 | -1): boolean => markAt(sentence, from, step, stops);
export const fullStopAt = (sentence: Tagged, from: number, step: 1 | -1): boolean =>
  markAt(sentence, from, step, fullStop);

function commaAt({ words, tags }: Tagged, from: number, step: 1 | -1): boolean {
  let at = from;
  while (tags[at] === '.' && !commas.has(words[at])) at += step;
  return commas.has(words[at]);
}

/** The *either* or *not only* before the first predicate, which the coordinator of a conjunct answers. */
export function correlativeOf(words: readonly string[], first: Phrase, { coordinator }: Phrase): Span | undefined {
  if (!coordinator) return undefined;
  for (let at = first.start; at < first.predicate; at++) {
    if (/^n?or$/.test(coordinator) && words[at] === (coordinator === 'or' ? 'either' : 'neither')) return [at, at + 1];
    if (coordinator === 'but' && words[at] === 'not' && words[at + 1] === 'only') return [at, at + 2];
  }
  return undefined;
}

export function phrasesOf(outline: Outline): Phrase[] {
  const { words, tags, candidates, owners } = outline;
  const starts = candidates.map(({ predicate }) => predicate);
  const ends = candidates.map(({ predicate }) => predicate + 1);
  owners.forEach((owner, at) => {
    if (tags[at] === '.') return;
    if (at < starts[owner]) starts[owner] = at;
    if (at >= ends[owner]) ends[owner] = at + 1;
  });
  for (let at = candidates.length - 1; at > 0; at--) {
    const { parent } = candidates[at];
    starts[parent] = Math.min(starts[parent], starts[at]);
    ends[parent] = Math.max(ends[parent], ends[at]);
  }
  return candidates.map((candidate, at): Phrase => {
    const { parent, role, form, hasSubject, predicate, governor, named, shared, opener, ofClause } = candidate;
    const [parsedStart, end] = [starts[at], ends[at]];
    // A phrase never takes its matrix's predicate.
    const matrixPredicate = candidates[parent]?.predicate ?? parsedStart;
    const start = openingOf(
      candidate,
      parsedStart,
      matrixPredicate < parsedStart ? matrixPredicate : parent < 0 ? parsedStart : -1,
      outline,
    );
    const coordinator =
      coordinators.has(words[start]) && start < predicate && role !== 'adverbial' ? words[start] : undefined;
    const first = coordinator ? start + 1 : start;
    const subordinator = subordinatorOf(outline, at, first, parsedStart);
    const setOff = end <= governor ? commaAt(outline, end, 1) : commaAt(outline, start - 1, -1);
    return {
      parent,
      role,
      form,
      hasSubject,
      predicate,
      governor,
      named,
      shared,
      opener,
      ofClause,
      parsedStart,
      start,
      end,
      setOff,
      coordinator,
      subordinator,
    };
  });
}
