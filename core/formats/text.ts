import { noArc } from '../discourse/tree.ts';
import { limits } from '../limits.ts';
import { type TextRules, textRulesIn } from '../text/abbreviations.ts';
import { splitSentences, tokenise } from '../text/tokenise.ts';
import { continues, isWrapped } from '../text/wrapping.ts';
import { writer } from './account.ts';
import { surfaceOf } from './conllu/read.ts';
import { documentOf } from './discourse/document.ts';
import { BadInput, type Context, type Entry, type Format, type Source } from './format.ts';
import { recordsIn, withRecord } from './records.ts';
import { baseNameOf } from './source.ts';
import {
  type Layout,
  layouts,
  type Paragraph,
  paragraphsOf,
  textLines,
  usualLayout,
  withWrapping,
} from './text-layout.ts';

function sentence(id: string, text: string, line: number, rules: TextRules, document?: string): Entry {
  return {
    item: { id, kind: 'sentence', text, tokens: tokenise(text, rules), document },
    analyses: [],
    trees: {},
    line,
  };
}

function readSentences(source: Source, { choices, report }: Context): Generator<Entry> {
  const name = baseNameOf(source.path);
  const rules = textRulesIn(choices);
  return withWrapping(source, report, function* (lines, { width }) {
    if (choices.lines === undefined && width !== undefined) {
      const message = 'the lines look wrapped, yet each is read as a sentence; the layout “running” joins them';
      report({ severity: 'warning', message, choice: 'lines' });
    }
    let count = 0;
    for (const { text, raw, line } of lines)
      yield withRecord(sentence(`${name}-${++count}`, text, line, rules), 'text', raw);
  });
}

function* sentencesIn(paragraphs: Iterable<Paragraph>, name: string, { choices }: Context): Generator<Entry> {
  const rules = textRulesIn(choices);
  let count = 0;
  for (const { text, line } of paragraphs) {
    for (const span of splitSentences(text, rules))
      yield sentence(`${name}-${++count}`, text.slice(...span), line, rules, name);
  }
}

function readParagraphs(source: Source, context: Context): Generator<Entry> {
  return sentencesIn(paragraphsOf(source, context.report, continues), baseNameOf(source.path), context);
}

/** One document, whose discourse units are the lines. */
function* readUnits(source: Source, { report }: Context): Generator<Entry> {
  const units = [...textLines(source, report)].map(({ text }) => ({ text, ...noArc }));
  if (units.length > 0) yield documentOf(baseNameOf(source.path), units);
}

function unsegmented(id: string, text: string, line: number): Entry {
  return { item: { id, kind: 'document', text, tokens: [] }, analyses: [], trees: {}, line };
}

/** Gives a document with a line for each paragraph, and returns the paragraphs. */
function* wholeDocument(name: string, paragraphs: Iterable<Paragraph>): Generator<Entry, Paragraph[]> {
  const all: Paragraph[] = [];
  let length = -1;
  for (const paragraph of paragraphs) {
    length += paragraph.text.length + 1;
    if (length > limits.documentCharacters)
      throw new BadInput(
        `a document may have ${limits.documentCharacters} characters; divide the file, or read only its sentences`,
        paragraph.line,
      );
    all.push(paragraph);
  }
  if (all.length > 0) yield unsegmented(name, all.map(({ text }) => text).join('\n'), 1);
  return all;
}

function* readProse(source: Source, { report }: Context): Generator<Entry> {
  yield* wholeDocument(baseNameOf(source.path), paragraphsOf(source, report, isWrapped));
}

function* readRunning(source: Source, context: Context): Generator<Entry> {
  const name = baseNameOf(source.path);
  const paragraphs = yield* wholeDocument(name, paragraphsOf(source, context.report, continues));
  yield* sentencesIn(paragraphs, name, context);
}

function* readDocuments(source: Source, { report }: Context): Generator<Entry> {
  const name = baseNameOf(source.path);
  let count = 0;
  for (const { text, raw, line } of textLines(source, report)) {
    yield withRecord(unsegmented(`${name}-${++count}`, text, line), 'text', raw);
  }
}

const readers: Readonly<Record<Layout, Format['read']>> = {
  sentences: readSentences,
  running: readRunning,
  paragraphs: readParagraphs,
  prose: readProse,
  documents: readDocuments,
  units: readUnits,
};

const account = { format: 'text', keeps: ['the spacing of the text'] } as const;

const writeLines = writer({ ...account, cannotHold: 'an item with no units' }, (choices) => (entry) => {
  const { item, trees } = entry;
  const spans = choices.lines === 'units' ? trees.discourse?.units.map((unit) => unit.span) : undefined;
  const read = spans ? undefined : recordsIn(entry, 'text').find((line) => line.trim() === item.text);
  const lines = spans?.map((span) => item.text.slice(...span)) ?? [read ?? surfaceOf(entry)];
  return lines.map((line) => `${line.replace(/\s*[\r\n]\s*/g, ' ')}\n`).join('');
});

/** A blank line parts paragraphs. The sentences of a document that has been written are not written again. */
const writeRunning = writer({ ...account, cannotHold: 'a sentence apart from its document', separator: '\n' }, () => {
  const written = new Set<string | undefined>();
  return (entry) => {
    const { id, kind, document } = entry.item;
    if (kind === 'document') written.add(id);
    return written.has(document) ? undefined : `${surfaceOf(entry).replace(/\s*[\r\n]\s*/g, '\n\n')}\n`;
  };
});

export const text: Format = {
  name: 'text',
  title: 'Plain text',
  extensions: ['.txt'],
  holds: [],
  choices: [
    {
      name: 'lines',
      title: 'how plain text is laid out',
      values: Object.keys(layouts),
      labels: Object.values(layouts).map(({ label }) => label),
    },
    { name: 'abbreviations', title: 'more abbreviations, parted by spaces', text: true, onReading: true },
  ],
  read: (source, context) => readers[(context.choices.lines ?? usualLayout(source.path)) as Layout](source, context),
  write: (entries, context) => (context.choices.lines === 'running' ? writeRunning : writeLines)(entries, context),
};
