/** An item may hold several sentences, which a parser joins as best it can. No clause runs on past a full stop. */
import type { Candidate, Outline } from './candidate.ts';
import { abbreviations, fullStop } from './lexicon.ts';

const nesting: ReadonlyMap<string, number> = new Map([
  ...['(', '[', '-lrb-', '-lsb-', '“', '``', '（'].map((word) => [word, 1] as const),
  ...[')', ']', '-rrb-', '-rsb-', '”', "''", '）'].map((word) => [word, -1] as const),
]);

/** Each token's sentence, or undefined if there is one. A stop inside brackets or quotes ends none. */
function sentenceOfTokens({ words, tags }: Outline): number[] | undefined {
  const last = tags.findLastIndex((tag) => tag !== '.');
  // In a forum post, *@name ,* stands apart from the sentence after it.
  const isStop = (word: string, at: number): boolean => fullStop.test(word) || (at === 1 && /^@\w+$/.test(words[0]));
  if (!words.some((word, at) => at < last && tags[at] === '.' && isStop(word, at))) return undefined;
  let [sentence, depth, quoted, stopped, filled] = [0, 0, false, false, false];
  return words.map((word, at) => {
    if (tags[at] !== '.') {
      if (stopped) [sentence, stopped, filled] = [sentence + 1, false, false];
      filled ||= tags[at] !== 'CD' && tags[at] !== 'LS';
    } else if (word === '"') quoted = !quoted;
    else if (nesting.has(word)) depth = Math.max(0, depth + nesting.get(word)!);
    else if (isStop(word, at)) stopped ||= filled && depth === 0 && !quoted && !abbreviations.has(words[at - 1]);
    return sentence;
  });
}

/** Makes a candidate of what each sentence has of another's phrases. */
export function partSentences(outline: Outline): Outline {
  const sentenceOf = sentenceOfTokens(outline);
  if (!sentenceOf) return outline;
  const candidates = outline.candidates.map((candidate): Candidate => {
    const { parent, predicate } = candidate;
    const apart = parent >= 0 && sentenceOf[predicate] !== sentenceOf[outline.candidates[parent].predicate];
    return apart ? { ...candidate, role: 'juxtaposed', parent: 0 } : candidate;
  });
  const remainders = new Map<number, number>();
  const owners = outline.owners.map((owner, at) => {
    const sentence = sentenceOf[at];
    if (outline.tags[at] === '.' || sentence === sentenceOf[candidates[owner].predicate]) return owner;
    if (!remainders.has(sentence)) {
      remainders.set(sentence, candidates.length);
      candidates.push({
        parent: 0,
        role: 'juxtaposed',
        form: 'verbless',
        hasSubject: false,
        predicate: at,
        governor: -1,
      });
    }
    return remainders.get(sentence)!;
  });
  return { ...outline, candidates, owners };
}
