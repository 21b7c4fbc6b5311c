const dictionary = new Intl.Segmenter('zh', { granularity: 'word' });

/**
 * Whether the text's owner has spaced it into words. Subtitles and headings have spaces too, but between phrases,
 * which are longer, and never before punctuation.
 */
export function isSpacedIntoWords(text: string): boolean {
  if (!/\p{Script=Han}\s+[\p{Script=Han}，。；：！？、]/u.test(text)) return false;
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  const meanLength = count(/\p{Script=Han}/gu) / count(/\p{Script=Han}+/gu);
  const stopsApart = count(/\p{Script=Han}\s+[，。；：！？、]/gu) > count(/\p{Script=Han}[，。；：！？、]/gu);
  return meanLength <= (stopsApart && /\p{Script=Han}\s+\p{Script=Han}/u.test(text) ? 5 : 3);
}

/** The words of a run of Han characters. */
export function chineseWords(run: string): string[] {
  return Array.from(dictionary.segment(run), ({ segment }) => segment);
}
