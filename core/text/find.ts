/** Finds what a user typed in a text: words, as their skeletons compare, or a regular expression between slashes. */
import { skeleton } from './skeleton.ts';
import type { Span } from './span.ts';
import { inCleanSpelling } from './spelling.ts';

/**
 * The expression of `/pattern/` or `/pattern/i`; undefined for any other query. Throws a `SyntaxError` if it is ill-formed.
 * An expression can take for ever to match, so it is first run where it can be stopped.
 */
export function patternOf(query: string): RegExp | undefined {
  const [, source, flags] = /^\/(.+)\/(i?)$/s.exec(query.trim().normalize()) ?? [];
  if (source === undefined) return undefined;
  // Perl and Python let any punctuation be escaped; JavaScript does not.
  const escaped = source.replace(/\\(.)/gsu, (escape, character: string) =>
    /\w/.test(character) ? escape : `\\u{${character.codePointAt(0)!.toString(16)}}`,
  );
  return new RegExp(escaped, `mu${flags}`);
}

/** Where a pattern first matches. Soft hyphens and the form of accents do not count. */
export function placeOfPattern(pattern: RegExp, text: string): Span | undefined {
  return inCleanSpelling(text, (clean) => {
    const match = pattern.exec(clean);
    return match ? [[match.index, match.index + match[0].length]] : [];
  }).at(0);
}

const letterSkeletons = new Map<string, string>();
const skeletonOfLetter = (letter: string): string =>
  letterSkeletons.get(letter) ?? letterSkeletons.set(letter, skeleton(letter)).get(letter)!;

/** The skeleton of each word of a text, with the characters behind each of its own. */
function* spelledOut(text: string): Generator<{ form: string; places: Span[] }> {
  for (const { 0: word, index } of text.matchAll(/\S+/g)) {
    const form = skeleton(word);
    const places: Span[] = [];
    for (const { 0: letter, index: at } of word.matchAll(/\P{M}\p{M}*/gu)) {
      const place: Span = [index + at, index + at + letter.length];
      for (let count = skeletonOfLetter(letter).length; count > 0; count--) places.push(place);
    }
    // An escape such as -LRB- is taken whole.
    yield {
      form,
      places: places.length === form.length ? places : Array<Span>(form.length).fill([index, index + word.length]),
    };
  }
}

/** The places of some words in a text, in order. It reads no further than it is asked to. */
export function* placesOfWords(words: string, text: string): Generator<Span> {
  const wanted = skeleton(words);
  if (!wanted) return;
  let unsearched = '';
  let places: Span[] = [];
  for (const word of spelledOut(text)) {
    unsearched += word.form;
    places = places.concat(word.places);
    let from = 0;
    for (let at; (at = unsearched.indexOf(wanted, from)) >= 0; from = at + wanted.length)
      yield [places[at][0], places[at + wanted.length - 1][1]];
    from = Math.max(from, unsearched.length - wanted.length + 1);
    unsearched = unsearched.slice(from);
    places = places.slice(from);
  }
}

const gapsIn = (text: string): number =>
  text.match(/(?<=[\p{Script=Latin}\d])\s+(?!n['’]t)(?=[\p{Script=Latin}\d])/gu)?.length ?? 0;

/** For stepping through a text, where `the` in `at here` would be a nuisance. `don't` still finds `do n't`. */
export function occurrencesOf(words: string, text: string): Span[] {
  const gaps = gapsIn(words);
  return [...placesOfWords(words, text)].filter((place) => gapsIn(text.slice(...place)) <= gaps);
}

/** Where a query first matches a text that it has been found in. */
export function placeOf(query: string, text: string): Span | undefined {
  const pattern = patternOf(query);
  if (pattern) return placeOfPattern(pattern, text);
  const [first] = placesOfWords(query, text);
  return first;
}
