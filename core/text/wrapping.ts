/**
 * Tells the line ends that an editor made at its margin from those that the author meant.
 *
 *     Results                          |   short, so it ends a paragraph
 *     The ferry was late. We waited on |   reaches the margin in the middle of a sentence: wrapped
 *     the pier until the rain stopped. |   reaches the margin, but the next line is indented
 *         Then we left.                |
 */
import { languageOf } from './item.ts';

export interface Line {
  /** Trimmed, and not empty. */
  readonly text: string;
  readonly raw: string;
  readonly afterBlank: boolean;
}

/** How the lines of one text were broken. */
export interface Wrapping {
  /** The column of the right margin, if the text was wrapped at one. */
  readonly width?: number;
  /** How far the lines that continue a paragraph are usually indented. */
  readonly indent: number;
  /** Whether blank lines part its paragraphs. */
  readonly spaced: boolean;
  /** Whether many lines stop in the middle of a sentence. */
  readonly ragged: boolean;
  /** Whether some lines are longer than any margin allows. */
  readonly long: boolean;
}

/** Enough to judge a text by. */
export const sampledLines = 1_000;
const narrowest = 16;
const widest = 260;

const cjk = String.raw`\p{Script=Han}\u3000-\u30ff\uff01-\uff60`;
const wide = new RegExp(`[${cjk}]`, 'gu');
const firstWord = new RegExp(String.raw`^(?:[${cjk}]|[^\s${cjk}]{1,40})`, 'u');
const closing = /[.!?:;…。！？：；](?:\s?["'”’)\]）」』》*_])*(?:\s?\[[\d,–\s-]+\])*$/u;
const listMarker =
  /^(?:[•◦▪‣●*–-]\s|§|\(?(?:\d{1,3}|[a-z]|[ivx]{1,5})\)\s|\d{1,3}(?:\.\d+)*\.\s|\d{1,3}、|[（(][\d一二三四五六七八九十]+[）)]|[一二三四五六七八九十]+、|第[\d一二三四五六七八九十百千零]+[条章节款])/u;

/** A Chinese character takes two columns, and so do quotes and dashes beside it. */
function columns(text: string): number {
  const widened = text.replaceAll('\t', '    ').replace(wide, '..');
  return widened.length > text.length && languageOf(text) === 'zh'
    ? widened.replace(/[“”‘’—…]/g, '..').length
    : widened.length;
}

const widthOf = ({ raw }: Line): number => columns(raw.trimEnd());
const indentOf = ({ raw }: Line): number => columns(raw.slice(0, raw.length - raw.trimStart().length));
const closes = ({ text }: Line): boolean => closing.test(text.slice(-40));

/** How wide the line would be with the next one's first word. */
function reachOf(line: Line, next: Line): number {
  return widthOf(line) + 1 + columns(firstWord.exec(next.text)?.[0] ?? '');
}

const opensSmall = ({ text }: Line): boolean => /^\p{Ll}+(?![\p{L}\d@]|\.\p{L})/u.test(text) && !listMarker.test(text);

/** Whether the words alone show that a sentence goes on in the next line. */
function runsOn(line: Line, next: Line): boolean {
  if (closes(line) || listMarker.test(next.text)) return false;
  return /[,，、]$|[。！？]/.test(line.text) || opensSmall(next);
}

function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length * share)] ?? 0;
}

/** A text is wrapped if most of the lines that stop in the middle of a sentence stop near one column. */
export function wrappingOf(lines: readonly Line[]): Wrapping {
  const ends = lines.slice(1).flatMap((next, at) => (next.afterBlank ? [] : { line: lines[at], next }));
  const open = ends.filter(({ line }) => !closes(line));
  const widths = open.map(({ line }) => widthOf(line));
  const width = quantile(widths, 0.9);
  const full = open.filter(({ line, next }) => reachOf(line, next) >= width * 0.85);
  // Headlines and lines of verse may be of one length too.
  const telling = full.filter(({ line, next }) => runsOn(line, next) || /[,，、]|[.!?] /.test(line.text + next.text));
  const longer = lines.filter((line) => widthOf(line) > width * 1.25);
  const wrapped =
    width >= narrowest &&
    width <= widest &&
    full.length >= Math.max(open.length / 2, Math.min(ends.length / 5, 20)) &&
    full.length > longer.length * 2 &&
    telling.length >= full.length / 4;
  const indents = full.map(({ next }) => indentOf(next));
  return {
    width: wrapped ? width : undefined,
    indent: quantile(indents, 0.5),
    spaced: lines.length - 1 - ends.length >= lines.length / 25,
    ragged: open.length >= ends.length * 0.6,
    long: lines.some((line) => widthOf(line) > widest),
  };
}

/** Whether a line was wrapped into the next. `opens` says that it is the first of its paragraph. */
export function isWrapped(line: Line, next: Line, opens: boolean, { width, indent, spaced }: Wrapping): boolean {
  if (width === undefined || next.afterBlank) return false;
  const reach = reachOf(line, next) / width;
  const listed = listMarker.test(next.text);
  const inLine = indentOf(next) === indent || (!opens && indentOf(next) === indentOf(line));
  const aligned = inLine || (opens && listMarker.test(line.text) && indentOf(next) > indentOf(line));
  if (closes(line)) return !listed && aligned && reach >= (spaced ? 0.8 : 0.98) && widthOf(line) <= width * 1.25;
  if (listed) return reach >= 0.95 && !/[;,；，](?: and| or)?$/.test(line.text);
  // A short first line is a heading, whatever follows it.
  if (opensSmall(next)) return !opens || reach >= 0.5;
  return aligned ? reach >= 0.8 || (spaced && runsOn(line, next)) : reach >= 0.98;
}

/** Whether running text goes on in the next line, though it may have been broken by hand at no margin. */
export function continues(line: Line, next: Line, opens: boolean, wrapping: Wrapping): boolean {
  if (wrapping.width !== undefined || next.afterBlank) return isWrapped(line, next, opens, wrapping);
  if (wrapping.long) return !closes(line) && opensSmall(next);
  if (runsOn(line, next)) return true;
  const heading = opens && line.text.length < next.text.length / 2;
  return wrapping.ragged && !closes(line) && !heading && !listMarker.test(next.text);
}

/** What stood between two lines before they were wrapped: a space, or nothing in Chinese and after a hyphen or dash. */
export function gapBetween(line: string, next: string): string {
  if (/\u00ad$|\S[—/]$/.test(line) || /^—\S/.test(next)) return '';
  if (/[\p{L}\p{N}][-–]$/u.test(line)) return /^(?:and|or|to)\b/.test(next) ? ' ' : '';
  const both = `${line}\n${next}`;
  const seam = line.slice(-1) + next[0];
  if (languageOf(both) !== 'zh') return seam.replace(wide, '') === '' ? '' : ' ';
  const inWords = (both.match(/\p{Script=Han} (?=\p{Script=Han})/gu)?.length ?? 0) > both.length / 10;
  return inWords || /^[A-Za-z,.;:][A-Za-z]$/.test(seam) ? ' ' : '';
}

/** The offsets of the line ends in a text that are mere wrapping. */
export function wrapsIn(text: string): Set<number> {
  const lines = Array.from(text.matchAll(/(?<![^\n])[^\S\n]*\S[^\n]*/g), ({ 0: raw, index }) => ({ raw, index })).map(
    ({ raw, index }, at, all) => ({
      raw,
      text: raw.trim(),
      end: index + raw.length,
      afterBlank: at > 0 && index > all[at - 1].index + all[at - 1].raw.length + 1,
    }),
  );
  const wrapping = wrappingOf(lines.slice(0, sampledLines));
  const wraps = new Set<number>();
  lines.slice(0, -1).forEach((line, at) => {
    if (isWrapped(line, lines[at + 1], !wraps.has(lines[at - 1]?.end), wrapping)) wraps.add(line.end);
  });
  return wraps;
}
