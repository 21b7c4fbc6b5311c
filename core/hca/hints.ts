import { languageOf } from '../text/item.ts';
import { ruleOn } from './chinese/rules.ts';
import { connectiveAt } from './connectives.ts';
import { isReporting } from './reporting-verbs.ts';
import { boundariesOf } from './tree.ts';
import {
  auxiliary,
  closing,
  determiner,
  pause,
  preposition,
  sentenceEnd,
  subjectPronoun,
  wordLike,
} from './word-classes.ts';

/** The rules' boundaries, and the commas that they think may close a clause. */
function chineseGaps(words: readonly string[]): number[] {
  const { tree, chances } = ruleOn(words);
  const weighed = [...chances].filter(([at, chance]) => chance >= 0.1 && at > 0 && at < words.length).map(([at]) => at);
  return [...new Set([...boundariesOf(tree), ...weighed])].sort((a, b) => a - b);
}

/** The tokens at which a clause is likely to begin, judged from the words alone. It errs towards too many. */
export function likelyGaps(words: readonly string[]): number[] {
  if (languageOf(words.join(' ')) === 'zh') return chineseGaps(words);
  const gaps: number[] = [];
  const lastWord = words.findLastIndex((word) => wordLike.test(word));
  let quoted = false;
  let afterPause = false;
  let connectiveEnd = 0;
  for (let at = 0; at <= lastWord; at++) {
    const [previous, word] = [words[at - 1] ?? '', words[at]];
    if (word === '"') quoted = !quoted;
    // Punctuation stays with the clause that it ends.
    if (pause.test(word) || sentenceEnd.test(word) || closing.test(word) || (word === '"' && !quoted)) {
      // Most hyphens are inside compounds.
      const next = words[at + 1] ?? '';
      if (word !== '-' || determiner.test(next) || subjectPronoun.test(next))
        afterPause ||= pause.test(word) || sentenceEnd.test(word);
      continue;
    }
    const connective = at >= connectiveEnd ? connectiveAt(words, at) : undefined;
    const introduced = at <= connectiveEnd || !wordLike.test(previous);
    const subject =
      subjectPronoun.test(word) &&
      !introduced &&
      !auxiliary.test(previous) &&
      !preposition.test(previous) &&
      (!/^(?:it|you|there)$/i.test(word) || auxiliary.test(words[at + 1] ?? '') || /^['’]/.test(words[at + 1] ?? ''));
    const reported =
      isReporting(previous) &&
      !introduced &&
      (determiner.test(word) || subjectPronoun.test(word) || /^[\p{Lu}\p{Lo}"“]/u.test(word));
    if (at > 0 && (afterPause || (connective && at < lastWord) || subject || reported)) gaps.push(at);
    if (connective) connectiveEnd = at + connective.length;
    afterPause = false;
  }
  return gaps;
}
