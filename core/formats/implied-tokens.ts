/**
 * The tokens that a record counts when it does not list them: those of `::snt`, for `::homes`, and those of an `hca`
 * record with a clause tree. Saved files depend on them, so unlike those of `tokenise` these rules never change.
 */
import type { Span } from '../text/span.ts';

const titles = 'Mr Mrs Ms Dr Prof Sr St Mt Gen Sen Rep Gov Lt Col Sgt Capt Rev Fig Figs Eq vs cf approx';
const abbreviations = 'Jr Inc Ltd Co Corp Dept Ave etc al pp vol Jan Feb Aug Sept Sep Oct Nov Dec Ph\\.D';
const anyOf = (words: string): string => `(?:${words.replaceAll(' ', '|')})`;

const letter = String.raw`[[\p{L}\p{N}\p{M}_]--\p{Script=Han}]`;
const emoji = String.raw`\p{Extended_Pictographic}[\p{M}\p{Emoji_Modifier}\u{e0020}-\u{e007f}]*`;
const token = new RegExp(
  [
    String.raw`\p{Script=Han}+`,
    String.raw`(?:https?://|www\.)[!-~]*[\w\/]`,
    String.raw`[\w.+\-]{1,64}@[\w\-]+(?:\.[\w\-]+)+`,
    String.raw`(?:[A-Za-z]\.){2,}`,
    String.raw`${anyOf(`${titles} ${abbreviations}`)}\.`,
    String.raw`No\.(?=\s?\d)`,
    String.raw`[A-HJ-Z]\.(?= \p{Lu})`,
    String.raw`${letter}+(?:(?:[\-'’&]|(?<=\d)[.,:\/](?=\d))${letter}+)*`,
    String.raw`\.{2,}|-{2,}|…+|—+`,
    String.raw`\p{Regional_Indicator}{2}|${emoji}(?:\u200d${emoji})*`,
    String.raw`[^\s\u200b]\p{M}*`,
  ].join('|'),
  'gv',
);
const clitic = /(?<=.)(?:n['’]t|['’](?:s|re|ve|ll|d|m)|(?<=^can)not)$/i;
const chineseWords = new Intl.Segmenter('zh', { granularity: 'word' });

export function impliedTokens(text: string): Span[] {
  const tokens: Span[] = [];
  for (const { 0: word, index: start } of text.matchAll(token)) {
    if (/^\p{Script=Han}/u.test(word)) {
      for (const { index, segment } of chineseWords.segment(word)) {
        tokens.push([start + index, start + index + segment.length]);
      }
      continue;
    }
    const stem = clitic.exec(word)?.index;
    if (stem) tokens.push([start, start + stem]);
    // In text that is tokenised already, a clitic stands alone and keeps its apostrophe.
    const alone = /^(?:s|re|ve|ll|d|m)$/.test(word) && /^\s['’]$/.test(text.slice(Math.max(0, start - 2), start));
    if (alone) tokens.pop();
    tokens.push([start + (stem ?? (alone ? -1 : 0)), start + word.length]);
  }
  return tokens;
}
