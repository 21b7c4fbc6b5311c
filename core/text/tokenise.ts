/**
 * Tokens as the English treebanks of Universal Dependencies have them, which the clause model was trained on.
 *
 *     Dr. Lee's well-known co-author can't pay $5m.   →   Dr. Lee 's well - known co-author ca n't pay $ 5 m .
 */
import type { TextRules } from './abbreviations.ts';
import { chineseWords, isSpacedIntoWords } from './chinese.ts';
import {
  closingAbbreviations,
  leadingAbbreviations,
  numberedAbbreviations,
  prefixes,
  sentenceOpeners,
} from './english.ts';
import { sentencesAmong } from './sentences.ts';
import type { Span } from './span.ts';
import { inCleanSpelling } from './spelling.ts';

const letter = String.raw`[[\p{L}\p{N}\p{M}_]--\p{Script=Han}]`;
const wordEnd = `(?!${letter})`;
// RGI_Emoji would say this exactly, but takes a tenth of a second to compile.
const emoji = String.raw`\p{Extended_Pictographic}[\p{M}\p{Emoji_Modifier}\u{e0020}-\u{e007f}]*`;

/** Tried in order at the start of each token. */
const whole = [
  String.raw`(?:https?://|www\.)[!-~]*[\w\/]`,
  String.raw`[\w.+\-]{1,64}@[\w\-]+(?:\.[\w\-]+)*`,
  String.raw`\w[\w\-]{0,63}(?:\.[\w\-]{1,63}){0,4}\.(?:com|org|net|edu|gov|io|docx?|xlsx?|pdf|txt|html?|jpe?g|png|DOC|XLS)\b(?:/[!-~]*[\w\/])?`,
  // Law reports: F.2d, N.E.2d, F.Supp.3d.
  String.raw`(?:[A-Z][a-z]{0,3}\.){1,3}\d(?:d|st|nd|rd|th)\b`,
  String.raw`(?:${leadingAbbreviations}|${closingAbbreviations})\.(?![A-Za-z]\.|\.\.)`,
  String.raw`(?:[A-Za-z]\.){2,}(?:[A-Za-z]\b)?|[A-Z]\.[A-Z]\b|[ap]\.m\b`,
  String.raw`${numberedAbbreviations}\.(?=\s?\d)|(?<=\()[bcdm]\.`,
  // Initials, and the genus in E. coli.
  String.raw`(?!I)\p{Lu}\.(?=[,;]|\s(?!${sentenceOpeners}\s)[\p{L}\(&]|\p{Lu}\p{Ll})`,
  // The number of a heading or of an entry in a list.
  String.raw`^\d{1,2}(?:\.\d{1,2}){0,3}\.(?=\s+\S)`,
  // Ions and the like: Ca2+, CD4+, C++.
  String.raw`[A-Z][A-Za-z\d]{0,7}(?:\+{1,2}|(?<=\d)[−⁺⁻])${wordEnd}`,
  // +44, .5, '90s, #tag.
  String.raw`(?<!\S)\+\d+|(?<![\w.\)”\x22])\.\d+\b|(?<!\S)['’]\d\ds?(?![\w'’])|(?<!\S)#[A-Za-z]\w+`,
  // In text that is tokenised already, a clitic stands alone and keeps its apostrophe.
  String.raw`(?<=\s)['’](?:s|re|ve|ll|d|m|S|RE|VE|LL|M)(?!${letter}|['’])`,
  String.raw`(?<!\S)[:;=]-?[\)\(DP](?![\w\)])`,
  String.raw`\.{2,}|[!?]{2,}|-{2,}|…+|—+|={2,}|\*{2,}|<{2,}|>{2,}|~{2,}|''|\x60\x60`,
  String.raw`\p{Regional_Indicator}{2}|${emoji}(?:\u200d${emoji})*`,
];
const word = String.raw`${letter}+(?:(?:[\-‐‑'’&]|(?<=\d)[.,:\/](?=\d))${letter}+)*`;
// The time that the dictionary takes grows as the square of a run's length, hence the bound.
const token = new RegExp(
  String.raw`(?<han>\p{Script=Han}{1,500})|${whole.join('|')}|(?<word>${word})|[^\s\u200b]\p{M}*`,
  'gv',
);

/** A hyphen that stays inside its word: after a prefix, in names such as COVID-19, and between numbers. */
const afterPrefix = new RegExp(`(?:^|[-‐‑])${prefixes}$|^(?:uh|mm|um)$`, 'i');
const inName = (before: string, after: string): boolean => /[\p{Lu}\d]$/u.test(before) && /^(?:\d|CoV)/.test(after);

function atHyphens(compound: string): string[] {
  const [first, ...rest] = compound.split(/([-‐‑])/);
  const parts = [first];
  for (let at = 0; at < rest.length; at += 2) {
    const before = rest[at - 1] ?? first;
    const [hyphen, after] = rest.slice(at, at + 2);
    if (afterPrefix.test(before) || inName(before, after)) parts[parts.length - 1] += hyphen + after;
    else parts.push(hyphen, after);
  }
  return parts;
}

/** The second word of two that are written as one. */
const secondWord = new RegExp(
  `(?:${[
    String.raw`(?<=.)n['’]t|(?<=\D)['’]s|(?<=.)['’](?:re|ve|ll|d|m)`,
    '(?<=^can)not|(?<=^(?:gon|wan))na|(?<=^got)ta',
    '(?<=^(?:do|does|did|is|are|was|were|has|have|could|would|should))nt',
    String.raw`(?<=^\d[\d.,:]{0,12})(?:[ap]m|[kcm]?m|[km]g|ml|ft|lbs?|oz|mph|k|bn)`,
  ].join('|')})$`,
  'i',
);

function atClitics(part: string): string[] {
  const parts = [part];
  for (let cut; parts.length < 3 && (cut = secondWord.exec(parts[0])?.index);)
    parts.splice(0, 1, parts[0].slice(0, cut), parts[0].slice(cut));
  return parts;
}

/** The longest of the corpus's own abbreviations that stands at a place. */
function ownAbbreviation(text: string, start: number, { abbreviations = [] }: TextRules): string | undefined {
  let longest: string | undefined;
  for (const own of abbreviations)
    if (text.startsWith(own, start) && own.length > (longest?.length ?? 0)) longest = own;
  return longest;
}

function tokensOf(text: string, rules: TextRules): Span[] {
  const spaced = isSpacedIntoWords(text);
  const tokens: Span[] = [];
  token.lastIndex = 0;
  for (let match; (match = token.exec(text));) {
    const { han, word } = match.groups!;
    const own = ownAbbreviation(text, match.index, rules);
    let parts = [match[0]];
    if (own && own.length >= match[0].length) parts = [own];
    else if (han && !spaced) parts = chineseWords(han);
    else if (word) parts = atHyphens(word).flatMap(atClitics);
    let end = match.index;
    for (const { length } of parts) tokens.push([end, (end += length)]);
    token.lastIndex = end;
  }
  return tokens;
}

/** Treebank-style tokens for English, dictionary words for Chinese, and either inside the other. */
export function tokenise(text: string, rules: TextRules = {}): Span[] {
  return inCleanSpelling(text, (clean) => tokensOf(clean, rules));
}

/** The character span of each sentence of a paragraph. */
export function splitSentences(text: string, rules: TextRules = {}): Span[] {
  return inCleanSpelling(text, (clean) => sentencesAmong(clean, tokensOf(clean, rules)));
}
