/** A candidate with what can be read off its tokens: its extent and the words that open it. */
import type { Span } from '../text/span.ts';
import type { Subordination } from '../hca/relations.ts';
import { type Candidate, isWh, type Outline, type Tagged } from './candidate.ts';
import { adverbialByConnective, commas, connectiveOpeners, coordinators, stops } from './lexicon.ts';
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

const longestConnective = Math.max(...[...adverbialByConnective.keys()].map((text) => text.split(' ').length));

export function subordinatorAt({ words, tags }: Tagged, start: number, limit: number): Subordinator | undefined {
  if (start >= limit) return undefined;
  let found: Subordinator | undefined;
  let text = words[start];
  const last = connectiveOpeners.has(text) ? Math.min(limit, start + longestConnective) : start;
  for (let end = start + 1; end <= last; text += ` ${words[end++]}`) {
    const adverbial = adverbialByConnective.get(text);
    if (adverbial) found = { range: [start, end], text, adverbial };
  }
  if (found) return found;
  // A relative pronoun brings its preposition along: *in which*.
  if (tags[start] === 'IN' && isWh(tags[start + 1])) return { range: [start, start + 2], text: words[start + 1] };
  const opens = isWh(tags[start]) || (tags[start] === 'IN' && (words[start] === 'that' || words[start] === 'whether'));
  return opens ? { range: [start, start + 1], text: words[start] } : undefined;
}

/** Whether the punctuation from a token on, forwards or backwards, parts two sentences. */
export function stopAt({ words, tags }: Tagged, from: number, step: 1 | -1): boolean {
  for (let at = from; tags[at] === '.'; at += step) if (stops.test(words[at])) return true;
  return false;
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
  return candidates.map(({ parent, role, form, hasSubject, predicate, governor, named, shared }, at): Phrase => {
    const [parsedStart, end] = [starts[at], ends[at]];
    // A phrase never takes its matrix's predicate.
    const matrixPredicate = candidates[parent]?.predicate ?? parsedStart;
    const start = openingOf(
      candidates[at],
      parsedStart,
      matrixPredicate < parsedStart ? matrixPredicate : parent < 0 ? parsedStart : -1,
      outline,
    );
    const coordinator =
      coordinators.has(words[start]) && start < predicate && role !== 'adverbial' ? words[start] : undefined;
    const first = coordinator ? start + 1 : start;
    // An adverb may come first: *just because*.
    const subordinator =
      role === 'main'
        ? undefined
        : (subordinatorAt(outline, first, predicate) ??
          (tags[first] === 'RB' ? subordinatorAt(outline, first + 1, predicate) : undefined));
    const setOff = commas.has(words[end <= governor ? end : start - 1]);
    return {
      parent,
      role,
      form,
      hasSubject,
      predicate,
      governor,
      named,
      shared,
      parsedStart,
      start,
      end,
      setOff,
      coordinator,
      subordinator,
    };
  });
}
