/** What PDTB and HIT-CDTB share: relations that point into a text in another file. */
import { type SourceRelation, toAnalysis } from '../../discourse/source-analysis.ts';
import { type Span, trimSpan } from '../../text/span.ts';
import { BadInput, type Entry, type Report } from '../format.ts';

/** `3..9;12..20`, with two dots or three. A bare offset is a place of insertion, and no span. */
export function spansIn(field: string): Span[] {
  return field.split(';').flatMap((piece): Span[] => {
    if (/^\s*(?:-?\d*|null|-1\.+-1)\s*$/i.test(piece)) return [];
    const [, start, end] = /^\s*(\d+)(?:\.{2,3}|…)(\d+)\s*$/.exec(piece) ?? [];
    if (!start || +end < +start) throw new BadInput(`“${piece.trim()}” is not a span like 12..40`);
    return [[+start, +end]];
  });
}

type Counting = (offset: number) => number;

/** The ways in which a tool may have counted a text with LF line ends, the likeliest first. */
function countingsOf(text: string, crFirst: boolean): Counting[] {
  const plain = [0, 1].flatMap((bom) => (offset: number) => offset - bom);
  const table = (width: (at: number) => number): Counting[] => {
    const places: number[] = [];
    for (let at = 0; at < text.length; at++) for (let left = width(at); left > 0; left--) places.push(at);
    return plain.map((shift) => (offset) => places[shift(offset)] ?? shift(offset) + text.length - places.length);
  };
  const withCr = text.includes('\n') ? table((at) => (text[at] === '\n' ? 2 : 1)) : [];
  const byCodePoint = /[\udc00-\udfff]/.test(text) ? table((at) => +!/[\udc00-\udfff]/.test(text[at])) : [];
  return crFirst ? [...withCr, ...plain, ...byCodePoint] : [...plain, ...withCr, ...byCodePoint];
}

/** How many of the offsets fall where a phrase can begin or end. */
function fitOf(text: string, spans: readonly Span[], counting: Counting): number {
  const [blank, pause] = [/^\s?$/, /^[\s\p{P}]?$/u];
  let fit = 0;
  for (const span of spans) {
    const [start, end] = span.map(counting);
    if (!/^[\s,.;，。；]?$/.test(text.charAt(start)) && pause.test(text.charAt(start - 1))) fit++;
    if (!blank.test(text.charAt(end - 1)) && [end - 1, end].some((at) => pause.test(text.charAt(at)))) fit++;
  }
  return fit;
}

/**
 * A document with its relations, which the conversion step turns into a tree. Files differ on whether
 * offsets count a byte order mark or carriage returns, so the counting that fits the text best is taken.
 */
export function standoffDocument(
  { id, format, raw }: { id: string; format: string; raw: string },
  written: readonly SourceRelation[],
  report: Report,
): Entry {
  const text = raw.replace(/\r\n?/g, '\n');
  if (text.trim() === '') throw new BadInput('the text that the relations point into is empty');
  if (written.length === 0) report({ severity: 'warning', message: 'there are no relations, so rules add every arc' });
  const all = written.flatMap(({ arg1, arg2, anchor }) => [...arg1, ...arg2, ...anchor]);
  const [{ counting }] = countingsOf(text, format === 'pdtb' && raw.includes('\r\n'))
    .map((counting) => ({ counting, fit: fitOf(text, all, counting) }))
    .sort((a, b) => b.fit - a.fit);
  const place = (spans: readonly Span[]): Span[] =>
    spans.map(([start, end]) => trimSpan(text, [Math.max(0, counting(start)), Math.min(text.length, counting(end))]));
  const relations = written.flatMap((relation) => {
    const past = [...relation.arg1, ...relation.arg2].find(([, end]) => counting(end) > text.length + 1);
    if (past) {
      const message = `the span ${past.join('..')} reaches past the text's ${text.length} characters; is it the right text?`;
      report({ severity: 'error', line: relation.line, message, ...(relation.file && { file: relation.file }) });
      return [];
    }
    const anchor = place(relation.anchor);
    const connective = relation.connective || anchor.map((span) => text.slice(...span)).join(' … ') || undefined;
    return { ...relation, connective, anchor, arg1: place(relation.arg1), arg2: place(relation.arg2) };
  });
  return {
    item: { id, kind: 'document', text, tokens: [] },
    analyses: [toAnalysis(format, { style: 'relations', relationSet: format, text, relations })],
    trees: {},
    line: 1,
  };
}
