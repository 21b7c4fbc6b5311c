import type { TextRules } from './abbreviations.ts';
import type { Span } from './span.ts';

/** Never end a sentence. */
const titles = 'Mr Mrs Ms Dr Prof Sr St Mt Gen Sen Rep Gov Lt Col Sgt Capt Rev Fig Figs Eq vs cf approx';
/** End a sentence when a capital follows. */
const abbreviations = 'Jr Inc Ltd Co Corp Dept Ave etc al pp vol Jan Feb Aug Sept Sep Oct Nov Dec Ph\\.D';
const anyOf = (words: string): string => `(?:${words.replaceAll(' ', '|')})`;

const letter = String.raw`[[\p{L}\p{N}\p{M}_]--\p{Script=Han}]`;
// RGI_Emoji would say this exactly, but takes a tenth of a second to compile.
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

/** Treebank-style tokens for English, dictionary words for Chinese, and either inside the other. */
export function tokenise(text: string, rules: TextRules = {}): Span[] {
  const tokens: Span[] = [];
  for (const { 0: word, index: start } of text.matchAll(token)) {
    if (start < (tokens.at(-1)?.[1] ?? 0)) continue;
    const own = rules.abbreviations?.find((abbreviation) => text.startsWith(abbreviation, start));
    if (own) {
      tokens.push([start, start + own.length]);
      continue;
    }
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

const mayEndSentence = new RegExp(String.raw`^(?:[.!?]|\.{2,}|…+|${anyOf('etc Inc Ltd Corp Jr')}\.)$`);

/** The character span of each sentence of a paragraph. */
export function splitSentences(text: string, rules: TextRules = {}): Span[] {
  const tokens = tokenise(text, rules);
  const word = (index: number): string => (index < tokens.length ? text.slice(...tokens[index]) : '');
  const touchesNext = (index: number): boolean => tokens[index][1] === tokens[index + 1]?.[0];
  const sentences: Span[] = [];
  for (let first = 0, last = 0; last < tokens.length; last++) {
    const chinese =
      /^[。！？]$/.test(word(last)) || (/^[!?]$/.test(word(last)) && /\p{Script=Han}/u.test(word(last + 1)));
    let ends = false;
    if (chinese || mayEndSentence.test(word(last))) {
      while (touchesNext(last) && /^[.!?。！？"'”’)\]）」』》]$/.test(word(last + 1))) last++;
      ends = chinese || (!touchesNext(last) && /^[\p{Lu}\p{Lo}\p{N}"'“‘([]/u.test(word(last + 1)));
    }
    if (ends || last === tokens.length - 1) {
      sentences.push([tokens[first][0], tokens[last][1]]);
      first = last + 1;
    }
  }
  return sentences;
}
