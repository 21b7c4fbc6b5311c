/** The lines and paragraphs of a plain text file, and the layout that they suggest. */
import { limits } from '../limits.ts';
import { splitSentences } from '../text/tokenise.ts';
import { type continues, gapBetween, sampledLines, type Wrapping, wrappingOf } from '../text/wrapping.ts';
import { BadInput, type Report, type Source } from './format.ts';
import { plainLines } from './markup.ts';
import { fileNameOf, type FilledLine } from './source.ts';

/** In plain words, what each value of `--lines` reads and gives. The first is the default. */
export const layouts = {
  sentences: { label: 'A sentence a line', gives: 'A sentence from each line, for clause trees.' },
  running: {
    label: 'Running text',
    gives: 'A document for discourse and its sentences for clause trees, with paragraphs kept.',
  },
  paragraphs: { label: 'Running text, sentences only', gives: 'Its sentences, for clause trees.' },
  prose: { label: 'Running text, document only', gives: 'One document a file, for discourse.' },
  documents: { label: 'A document a line', gives: 'A document from each line, for discourse.' },
  units: { label: 'A discourse unit a line', gives: 'One document a file, already cut into units.' },
};
export type Layout = keyof typeof layouts;

/** Those that differ on writing. The others are written as the first. */
export const writtenLayouts: Readonly<Partial<Record<Layout, string>>> = {
  sentences: 'An item a line',
  running: 'Running text, in paragraphs',
  units: layouts.units.label,
};

/** SciDTB and CDTB name their files of units `.edu` or `.edu.txt`. */
export function usualLayout(path: string): Layout {
  return /\.edu(?:\.txt)?$/i.test(fileNameOf(path)) ? 'units' : 'sentences';
}

/** The lines that are not blank, less those too long to be text. */
export function* textLines(source: Source, report: Report): Generator<FilledLine, void> {
  let skipped = false;
  for (const filled of plainLines(source)) {
    const { text, line } = filled;
    if (text.includes('\0')) throw new BadInput('this is not text; if it is UTF-16, choose that encoding', line);
    const tooLong = text.length > limits.documentCharacters;
    if (tooLong)
      report({ severity: 'error', line, message: `the line has more than ${limits.documentCharacters} characters` });
    const skip = tooLong || /^[\s\u200b]*$/.test(text);
    if (!skip) yield skipped ? { ...filled, afterBlank: true } : filled;
    skipped = skip;
  }
}

const sampledCharacters = 200_000;

/** Takes the first lines, and leaves the rest to come. */
function sampleOf(lines: Iterator<FilledLine, void>): FilledLine[] {
  const sample: FilledLine[] = [];
  for (let length = 0; sample.length < sampledLines && length < sampledCharacters;) {
    const { value } = lines.next();
    if (!value) break;
    sample.push(value);
    length += value.text.length;
  }
  return sample;
}

/** Runs a reader over a file's lines, telling it first how they were broken. The file is read once. */
export function* withWrapping<T>(
  source: Source,
  report: Report,
  read: (lines: Iterable<FilledLine>, wrapping: Wrapping) => Iterable<T>,
): Generator<T> {
  const rest = textLines(source, report);
  try {
    const sample = sampleOf(rest);
    const all = function* (): Generator<FilledLine> {
      yield* sample;
      yield* rest;
    };
    yield* read(all(), wrappingOf(sample));
  } finally {
    rest.return();
  }
}

export interface Paragraph {
  readonly text: string;
  readonly line: number;
}

/** The file's lines, joined wherever `joins` says so. */
export function paragraphsOf(source: Source, report: Report, joins: typeof continues): Generator<Paragraph> {
  return withWrapping(source, report, (lines, wrapping) => joined(lines, wrapping, joins));
}

function* joined(lines: Iterable<FilledLine>, wrapping: Wrapping, joins: typeof continues): Generator<Paragraph> {
  let open: { text: string; line: number; last: FilledLine } | undefined;
  for (const next of lines) {
    // An endless paragraph is cut at a sentence's end now and then, so that it streams.
    const full = open && open.text.length > 100_000 && /[.!?。！？]$/.test(open.last.text);
    if (open && !full && joins(open.last, next, open.last.line === open.line, wrapping)) {
      open.text += gapBetween(open.last.text, next.text) + next.text;
      open.last = next;
    } else {
      if (open) yield open;
      open = { text: next.text, line: next.line, last: next };
    }
  }
  if (open) yield open;
}

export interface Proposal {
  readonly layout: Layout;
  /** What in the file speaks for it, as a clause. */
  readonly reason: string;
}

/** The layout that fits a file, judged by its name and its first lines. Throws `BadInput` if it is no text. */
export function proposeLayout(source: Source): Proposal {
  if (usualLayout(source.path) === 'units') return { layout: 'units', reason: 'files of units are named .edu' };
  const lines = textLines(source, () => {});
  const sample = sampleOf(lines);
  lines.return();
  if (wrappingOf(sample).width !== undefined) return { layout: 'running', reason: 'the lines are wrapped at a margin' };
  const lengthOf = (lines: readonly FilledLine[]): number => lines.reduce((sum, { text }) => sum + text.length, 0);
  const several = sample.filter(({ text }) => splitSentences(text.slice(0, 2_000)).length > 1);
  return lengthOf(several) > lengthOf(sample) / 3
    ? { layout: 'running', reason: 'many lines hold several sentences' }
    : { layout: 'sentences', reason: 'most lines hold one sentence' };
}
