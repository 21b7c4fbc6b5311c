/** Where a phrase really begins. Parsers often hang its first words from the phrase before; each row takes them back. */
import { type Candidate, formOfTag, isPeer, isWh, type Tagged } from './candidate.ts';
import { coordinators } from './lexicon.ts';

/** Gives an earlier start than `start`, or undefined if the row does not apply. */
type Opening = (candidate: Candidate, start: number, sentence: Tagged) => number | undefined;

const isCoordinator = ({ words, tags }: Tagged, at: number): boolean =>
  tags[at] === 'CC' && coordinators.has(words[at]);

/** The nearest token before `start` that passes the test, if no verb and at most `reach` tokens lie between. */
function backTo({ tags }: Tagged, start: number, reach: number, test: (at: number) => boolean): number | undefined {
  for (let at = start - 1; at >= Math.max(0, start - 1 - reach); at--) {
    if (test(at)) return at;
    if (formOfTag.get(tags[at]) === 'finite') return undefined;
  }
  return undefined;
}

/** *we won and | they lost* */
const coordinator: Opening = (candidate, start, sentence) =>
  isPeer(candidate) && isCoordinator(sentence, start - 1) ? start - 1 : undefined;

/** *we took the city and our friends | were freed*: the subject was parsed as a conjunct of the noun before. */
const subject: Opening = (candidate, start, sentence) => {
  const { form, hasSubject, role } = candidate;
  const bare = formOfTag.get(sentence.tags[start]) === 'finite' && sentence.tags[start - 1][0] === 'N';
  if (role !== 'conjunct' || form !== 'finite' || hasSubject || !bare) return undefined;
  return backTo(sentence, start, 12, (at) => isCoordinator(sentence, at));
};

/** *it is weak , sooner or later | it will fall* */
const frontedAdverb: Opening = (candidate, start, sentence) => {
  const { words, tags } = sentence;
  if (!isPeer(candidate) || !candidate.hasSubject || tags[start - 1] === '.' || tags[start] === 'CC') return undefined;
  const comma = backTo(sentence, start, 3, (at) => words[at] === ',');
  return comma === undefined ? undefined : comma + 1;
};

/** *he spoke about how | it works* */
const whWord: Opening = ({ form, role }, start, { tags }) =>
  form === 'finite' && isWh(tags[start - 1]) && !isWh(tags[start]) && role !== 'juxtaposed' ? start - 1 : undefined;

/** *we stay no matter | what happens* */
const noMatter: Opening = (_, start, { words }) =>
  words[start - 2] === 'no' && words[start - 1] === 'matter' ? start - 2 : undefined;

/** *and now | that we are here , …* */
const nowThat: Opening = ({ role }, start, { words }) =>
  role === 'adverbial' && words[start - 1] === 'now' && words[start] === 'that' ? start - 1 : undefined;

const openings: readonly Opening[] = [whWord, noMatter, nowThat, subject, frontedAdverb, coordinator];

/** The phrase's first token, given the first that the parse has under it. Only words after `floor` can be taken. */
export function openingOf(candidate: Candidate, parsedStart: number, floor: number, sentence: Tagged): number {
  let start = parsedStart;
  for (const opening of openings) {
    if (start <= floor + 1) break;
    const earlier = opening(candidate, start, sentence);
    if (earlier !== undefined && earlier > floor) start = earlier;
  }
  return start;
}
