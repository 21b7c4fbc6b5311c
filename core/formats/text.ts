import { noArc } from '../discourse/tree.ts';
import { limits } from '../limits.ts';
import { type TextRules, textRulesIn } from '../text/abbreviations.ts';
import { languageOf } from '../text/item.ts';
import { splitSentences, tokenise } from '../text/tokenise.ts';
import { writer } from './account.ts';
import { surfaceOf } from './conllu/read.ts';
import { documentOf } from './discourse/document.ts';
import { BadInput, type Context, type Entry, type Format, type Source } from './format.ts';
import { plainLines } from './markup.ts';
import { recordsIn, withRecord } from './records.ts';
import { baseNameOf, fileNameOf } from './source.ts';

function sentence(id: string, text: string, line: number, rules: TextRules, document?: string): Entry {
  return {
    item: { id, kind: 'sentence', text, tokens: tokenise(text, rules), document },
    analyses: [],
    trees: {},
    line,
  };
}

/** The lines that are not blank, less those too long to be text. */
function* textLines(source: Source, { report }: Context): ReturnType<typeof plainLines> {
  for (const filled of plainLines(source)) {
    if (filled.text.includes('\0'))
      throw new BadInput('this is not text; if it is UTF-16, choose that encoding', filled.line);
    if (/^[\s\u200b]*$/.test(filled.text)) continue;
    if (filled.text.length <= limits.documentCharacters) yield filled;
    else
      report({
        severity: 'error',
        line: filled.line,
        message: `the line has more than ${limits.documentCharacters} characters`,
      });
  }
}

function* readSentences(source: Source, context: Context): Generator<Entry> {
  const name = baseNameOf(source.path);
  const rules = textRulesIn(context.choices);
  let count = 0;
  for (const { text, raw, line } of textLines(source, context)) {
    yield withRecord(sentence(`${name}-${++count}`, text, line, rules), 'text', raw);
  }
}

/** Lines run on until a blank one, except for a short heading. */
function* paragraphsOf(source: Source, context: Context): Generator<{ text: string; line: number }> {
  let open: { text: string; line: number } | undefined;
  let last = '';
  for (const { text, line, afterBlank } of textLines(source, context)) {
    const chinese = languageOf(last) === 'zh';
    const heading =
      last === open?.text && last.length < text.length / 2 && !/[,，、;；]$/.test(last) && !/^\p{Ll}/u.test(text);
    // A file with no blank lines is cut at a sentence's end now and then, so that it streams.
    const full = open && open.text.length > 100_000 && /[.!?。！？]$/.test(last);
    if (open && (afterBlank || heading || full)) {
      yield open;
      open = undefined;
    }
    open = open ? { text: open.text + (chinese ? '' : ' ') + text, line: open.line } : { text, line };
    last = text;
  }
  if (open) yield open;
}

function* readParagraphs(source: Source, context: Context): Generator<Entry> {
  const name = baseNameOf(source.path);
  const rules = textRulesIn(context.choices);
  let count = 0;
  for (const { text, line } of paragraphsOf(source, context)) {
    for (const span of splitSentences(text, rules))
      yield sentence(`${name}-${++count}`, text.slice(...span), line, rules, name);
  }
}

/** One document, whose discourse units are the lines. */
function* readUnits(source: Source, context: Context): Generator<Entry> {
  const units = [...textLines(source, context)].map(({ text }) => ({ text, ...noArc }));
  if (units.length > 0) yield documentOf(baseNameOf(source.path), units);
}

function unsegmented(id: string, text: string, line: number): Entry {
  return { item: { id, kind: 'document', text, tokens: [] }, analyses: [], trees: {}, line };
}

function* readProse(source: Source, context: Context): Generator<Entry> {
  let whole = '';
  for (const { text, line } of textLines(source, context)) {
    whole += whole ? `\n${text}` : text;
    if (whole.length > limits.documentCharacters)
      throw new BadInput(`a document may have ${limits.documentCharacters} characters; divide the file`, line);
  }
  if (whole) yield unsegmented(baseNameOf(source.path), whole, 1);
}

function* readDocuments(source: Source, context: Context): Generator<Entry> {
  const name = baseNameOf(source.path);
  let count = 0;
  for (const { text, raw, line } of textLines(source, context)) {
    yield withRecord(unsegmented(`${name}-${++count}`, text, line), 'text', raw);
  }
}

const readers = {
  sentences: { read: readSentences, label: 'A sentence a line' },
  paragraphs: { read: readParagraphs, label: 'Sentences in running text' },
  prose: { read: readProse, label: 'A document a file' },
  documents: { read: readDocuments, label: 'A document a line' },
  units: { read: readUnits, label: 'A discourse unit a line' },
};

export const text: Format = {
  name: 'text',
  title: 'Plain text',
  extensions: ['.txt'],
  holds: [],
  choices: [
    {
      name: 'lines',
      title: 'how plain text is laid out',
      values: Object.keys(readers),
      labels: Object.values(readers).map(({ label }) => label),
    },
    { name: 'abbreviations', title: 'more abbreviations, parted by spaces', text: true },
  ],
  read(source, context) {
    // SciDTB and CDTB name their files of units `.edu` or `.edu.txt`.
    const usual = /\.edu(?:\.txt)?$/i.test(fileNameOf(source.path)) ? 'units' : 'sentences';
    return readers[(context.choices.lines ?? usual) as keyof typeof readers].read(source, context);
  },
  write: writer(
    { format: 'text', keeps: ['the spacing of the text'], cannotHold: 'an item with no units' },
    (choices) => (entry) => {
      const { item, trees } = entry;
      const spans = choices.lines === 'units' ? trees.discourse?.units.map((unit) => unit.span) : undefined;
      const read = spans ? undefined : recordsIn(entry, 'text').find((line) => line.trim() === item.text);
      const lines = spans?.map((span) => item.text.slice(...span)) ?? [read ?? surfaceOf(entry)];
      return lines.map((line) => `${line.replace(/\s*[\r\n]\s*/g, ' ')}\n`).join('');
    },
  ),
};
