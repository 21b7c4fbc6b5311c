/** Where the gold corpus puts the tokens at the edge of a clause. */
import { isWh, type Outline, type Tagged } from './candidate.ts';
import { closingBrackets, openingBrackets, relativePronouns, subordinators } from './lexicon.ts';

const isCitation = (words: readonly string[], at: number): boolean =>
  /^(?:\[|-lsb-)$/.test(words[at]) && /^\d+$/.test(words[at + 1]) && closingBrackets.has(words[at + 2]);

/** A reference such as *[ 12 ]* counts as punctuation. */
export function muteCitations(outline: Outline): Outline {
  const { words } = outline;
  if (!words.includes('[') && !words.includes('-lsb-')) return outline;
  const cited = (at: number): boolean =>
    isCitation(words, at) || isCitation(words, at - 1) || isCitation(words, at - 2);
  return { ...outline, tags: outline.tags.map((tag, at) => (cited(at) ? '.' : tag)) };
}

/** Brackets that hold no clause stay with the word before them, and do not resume an earlier clause. */
export function placeBrackets({ words, tags }: Tagged, clauses: number[]): void {
  for (let start = 1; start < words.length; start++) {
    const owner = clauses[start];
    if (owner === clauses[start - 1] || !openingBrackets.has(words[start]) || clauses.indexOf(owner) === start)
      continue;
    let end = start;
    while (clauses[end] === owner && !closingBrackets.has(words[end])) end++;
    if (clauses[end] !== owner) continue;
    while (clauses[end] === owner && tags[end] === '.') end++;
    clauses.fill(clauses[start - 1], start, end);
  }
}

/** Punctuation stays with the word before it; only an opening bracket or quotation mark goes with the word after. */
export function placePunctuation({ words, tags }: Tagged, clauses: number[]): void {
  let quoted = false;
  for (let at = 0; at < words.length;) {
    let next = at;
    while (tags[next] === '.') next++;
    let opened = at === 0;
    for (; at < next; at++) {
      if (words[at] === '"') quoted = !quoted;
      // A straight mark opens a quotation only if another closes it, or a colon announces it.
      const straight = words[at] === '"' && quoted && (words.includes('"', at + 1) || words[at - 1] === ':');
      opened ||=
        straight || /^(?:“|‘|``)$/.test(words[at]) || (openingBrackets.has(words[at]) && !isCitation(words, at));
      clauses[at] = (opened ? clauses[next] : undefined) ?? clauses[at - 1] ?? 0;
    }
    at++;
  }
}

/** In *talks on | whether we stay*, the clause is the object of the preposition, which stays with the matrix. */
export function releasePrepositions(outline: Outline): Outline {
  const { words, tags } = outline;
  let { candidates, owners } = outline;
  for (let at = tags.indexOf('IN'); at >= 0; at = tags.indexOf('IN', at + 1)) {
    const [owner, next] = [owners[at], words[at + 1]];
    if (next !== 'whether' && !(isWh(tags[at + 1]) && !relativePronouns.has(next))) continue;
    const candidate = candidates[owner];
    const opens = owner > 0 && owners[at - 1] !== owner && at < candidate.predicate;
    if (!opens || subordinators.has(words[at]) || !['adverbial', 'adnominal', 'complement'].includes(candidate.role))
      continue;
    owners = owners.with(at, candidate.parent);
    candidates = candidates.with(owner, { ...candidate, role: 'complement', governor: at });
  }
  return { ...outline, candidates, owners };
}
