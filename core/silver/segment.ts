/** Where the gold corpus puts the tokens at the edge of a clause. */
import { isWh, type Outline, type Tagged } from './candidate.ts';
import { openingBrackets, relativePronouns, subordinators } from './lexicon.ts';

/** As in the gold corpus, punctuation stays with the word before it; only an opening bracket goes with the word after. */
export function placePunctuation({ words, tags }: Tagged, clauses: number[]): void {
  for (let at = 0; at < words.length;) {
    let next = at;
    while (tags[next] === '.') next++;
    let opened = at === 0;
    for (; at < next; at++) {
      opened ||= openingBrackets.has(words[at]);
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
  return { words, tags, candidates, owners };
}
