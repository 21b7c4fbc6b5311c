/** The built-in segmenter: sentences, cut at punctuation and before discourse markers. */
import type { TextRules } from '../text/abbreviations.ts';
import { type Span, trimSpan } from '../text/span.ts';
import { splitSentences } from '../text/tokenise.ts';
import { wrapsIn } from '../text/wrapping.ts';
import { clauseOpening, cueOf, reportsSpeech } from './markers.ts';

/** Begin a unit even where no comma comes before them. */
const subordinators =
  /(?<=\S )(?<!\b(?:and|but|or|so|even|only|as|just|in|of|to|for|on|at|by|with|from) )(?:because|although|though|unless|whereas|if|when|while|until|so that|in order to|which|who|whose|but|and (?=then|I|we|you|he|she|it|they)\b)/;
const cuts = new RegExp(
  String.raw`[，；：;][”’」』]*|[,:](?!\S*[\d/])["”’]?|(?= [(—–]|（)|[)）][\s,，]*|(?=${subordinators.source}\b)`,
  'g',
);

/** Chinese counts two characters as a word. */
function wordCount(text: string): number {
  return (text.match(/\p{Script=Han}/gu)?.length ?? 0) / 2 + (text.match(/[A-Za-z]+/g)?.length ?? 0);
}

/** Whether the text after a cut can stand as a unit beside the text before it. */
function standsAlone(before: string, after: string): boolean {
  const [left, right] = [wordCount(before), wordCount(after)];
  const { reach, connective } = cueOf(before);
  if (/\p{Script=Han}/u.test(before)) return right >= 1.5 && left >= (connective && reach === 'ahead' ? 2 : 3);
  if (left < 2 || right < 2) return false;
  if (!/,\W*$/.test(before)) return true;
  // Most English commas part the members of a list, or a phrase from its clause.
  const opened = (reach === 'subordinate' || reportsSpeech(before)) && left >= 3;
  const cue = cueOf(after);
  const marked = cue.reach !== 'main' || cue.connective !== undefined;
  return opened || (left >= 4 && right >= 3 && (marked || clauseOpening.test(after)));
}

function unitsOfSentence(text: string, [start, end]: Span): Span[] {
  const sentence = text.slice(start, end);
  const edges = [...new Set([...sentence.matchAll(cuts)].map((cut) => cut.index + cut[0].length)), sentence.length];
  const units: Span[] = [];
  let from = 0;
  edges.forEach((edge, at) => {
    const last = at === edges.length - 1;
    const before = sentence.slice(Math.max(from, edge - 400), edge);
    if (!last && !standsAlone(before, sentence.slice(edge, edges[at + 1]))) return;
    units.push(trimSpan(text, [start + from, start + edge]));
    from = edge;
  });
  return units;
}

/** The sentences of a text. A line end parts two, unless the line was merely wrapped. */
export function sentencesOf(text: string, rules: TextRules = {}): Span[] {
  const sentences: Span[] = [];
  const wraps = wrapsIn(text);
  let start = 0;
  for (const { index } of `${text}\n`.matchAll(/(?<![,，、]\s{0,3})\n(?![ \t]*\p{Ll})|\n$/gu)) {
    if (wraps.has(index)) continue;
    for (const [from, to] of splitSentences(text.slice(start, index), rules))
      sentences.push([start + from, start + to]);
    start = index;
  }
  return sentences;
}

/** Units for a text that comes with none. A caller that has better ones passes those on instead. */
export function segmentUnits(text: string): Span[] {
  return sentencesOf(text).flatMap((sentence) => unitsOfSentence(text, sentence));
}
