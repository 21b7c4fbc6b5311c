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
  return meanLength <= (stopsApart && /\p{Script=Han}\s+\p{Script=Han}/u.test(text) ? 5 : 2.5);
}

/** The dictionary holds common pairs of words, which treebanks part. Each pattern matches the first of a pair. */
const firstOfPair = new RegExp(
  `^(?:${[
    '(?:[我你您他她它]们?|[也都就又才更很不并则却这那])(?=(?:是|在|有|要|会|能|可以|能够|没有|知道|想)$)',
    '[一两二三四五六七八九十几多每各](?=[个位种次段条句名年天件张部]$)',
    '是(?=不$)|[无不]论(?=是$)|[若如](?=有$)',
    '[很更太](?=[好大]$|可能$)',
    '(?![目真似]的|[为除罢不得]了).+(?=[的了]$)',
  ].join('|')})`,
);

/** Where the dictionary would run across a clause boundary: 他说|明天 is not 他|说明|天, nor 他说的|话 他|说|的话. */
const clauseStart = /(?<=[说說])(?=明[天年早晚](?![气氣空然地龄齡度轻輕]))|(?<=[我你他她们們][说說讲講]的)(?=[话話])/u;

/** The words of a run of Han characters. */
export function chineseWords(run: string): string[] {
  const segments = run.split(clauseStart).flatMap((part) => [...dictionary.segment(part)]);
  return segments.flatMap(({ segment }) => {
    const first = firstOfPair.exec(segment)?.[0];
    return first ? [first, segment.slice(first.length)] : segment;
  });
}
