/** A document of a .rels, from its rows and its tokens. */
import { guessRelationSet } from '../../../discourse/relations/sets.ts';
import { withArc } from '../../../discourse/tree.ts';
import { joinWords } from '../../../text/item.ts';
import { indicesOf, type Span } from '../../../text/span.ts';
import { readConllu } from '../../conllu/read.ts';
import { attempt, BadInput, type Context, type Entry, type Report, type Source } from '../../format.ts';
import { recordsIn, squeezed, withRecord } from '../../records.ts';
import { baseNameOf, fileNameOf, textSource } from '../../source.ts';
import { readLabel } from './labels.ts';
import { arcsOf } from './links.ts';
import { columns, gapMark, header, readRows, type Row, spansIn } from './rows.ts';
import { type Token, tokensIn } from './sentences.ts';

export const companions = ['.conllu', '.tok'];
const sides = ['1', '2'] as const;

/** The sentences of each document of a .conllu or .tok, as they are written. */
function sentencesIn(source: Source, context: Context): Map<string, string[]> {
  const report: Report = (diagnostic) => context.report({ ...diagnostic, file: source.path });
  const documents = new Map<string, string[]>();
  attempt(report, undefined, () => {
    for (const entry of readConllu(source, { ...context, report })) {
      const { document } = entry.item;
      const [text] = recordsIn(entry, 'conllu');
      if (document && !documents.get(document)?.push(text)) documents.set(document, [text]);
    }
  });
  return documents;
}

/** The tokens that the rows spell out, by their numbers. A sentence that no row touches is missing. */
function tokensInRows(rows: readonly Row[]): Map<number, Token> {
  const tokens = new Map<number, Token>();
  const take = (row: Row, numbers: string, text: string, isSentence: boolean): void => {
    const spans = spansIn(row, numbers);
    const forms = row.cells[text].split(/\s+/).filter((form) => form !== '' && form !== gapMark);
    if (forms.length !== spans.reduce((sum, [first, end]) => sum + end - first, 0))
      throw new BadInput(
        `${text} has ${forms.length} words for the tokens ${row.cells[numbers]}; put the .conllu beside this file`,
        row.line,
      );
    indicesOf(spans).forEach((token, at) => {
      const endsSentence = (isSentence && at === forms.length - 1) || !!tokens.get(token)?.endsSentence;
      tokens.set(token, { form: forms[at], beginsUnit: false, endsSentence, spaced: true, fused: false });
    });
  };
  for (const row of rows) {
    for (const side of sides) {
      if (row.cells[`s${side}_toks`]) take(row, `s${side}_toks`, `unit${side}_sent`, true);
      take(row, `unit${side}_toks`, `unit${side}_txt`, false);
    }
  }
  return new Map([...tokens].sort(([a], [b]) => a - b));
}

/** The spans of a row's two arguments among `tokens`, whose `places` are by number. */
function argumentsOf(row: Row, tokens: readonly Token[], places: ReadonlyMap<number, number>): Span[][] {
  return sides.map((side) => {
    const column = `unit${side}_toks`;
    const spans = spansIn(row, column).map(([first, end]): Span => {
      if (!places.has(end - 1))
        throw new BadInput(`${column} reaches past the document's ${tokens.length} tokens`, row.line);
      return [places.get(first)!, places.get(end - 1)! + 1];
    });
    const words = spans.flatMap((span) => tokens.slice(...span).map(({ form }) => form)).join(' ');
    const said = row.cells[`unit${side}_txt`];
    const letters = (text: string): string => squeezed(text).replaceAll(gapMark, '').normalize('NFC');
    if (said && letters(said) !== letters(words))
      throw new BadInput(
        `the tokens ${row.cells[column]} are “${words.slice(0, 60)}”, not what unit${side}_txt says`,
        row.line,
      );
    return spans;
  });
}

function documentOf(
  id: string,
  rows: readonly Row[],
  sentences: readonly string[],
  { choices, report }: Context,
): Entry {
  const isShallow =
    sentences.length > 0
      ? sentences.some((text) => /[\t|](?:Conn=|Seg=[BI]-Conn)/i.test(text))
      : rows.some(({ cells }) => cells.orig_label.includes('.') && /plicit$/i.test(cells.rel_type));
  if (isShallow)
    throw new BadInput(
      `${id} has PDTB-style relations, whose arguments are no units of a tree; read the corpus's own files as pdtb`,
    );
  const numbered = sentences.length > 0 ? new Map(sentences.flatMap(tokensIn).entries()) : tokensInRows(rows);
  const tokens = [...numbered.values()];
  const places = new Map([...numbered.keys()].map((number, at) => [number, at]));
  const missing = [...numbered.keys()].findIndex((number, at) => number !== at);
  if (missing >= 0)
    report({
      severity: 'warning',
      line: rows[0].line,
      message: `${id}: no row has the words from token ${missing + 1}; put the .conllu beside this file`,
    });
  const spans = rows.map((row) => argumentsOf(row, tokens, places));
  const cuts = new Set([0, ...spans.flat(3)]);
  const starts = [...tokens.keys()].filter((at) => tokens[at].beginsUnit || cuts.has(at));
  const unitAt = new Map([...starts, tokens.length].map((token, at) => [token, at + 1]));

  const links = rows.map(({ cells, line }, at) => {
    const direction = squeezed(cells.dir);
    if (direction !== '1>2' && direction !== '1<2') throw new BadInput(`dir is “${cells.dir}”, not 1>2 or 1<2`, line);
    const [first, second] = spans[at].map((own) =>
      indicesOf(own.map(([start, end]) => [unitAt.get(start)!, unitAt.get(end)!])).sort((a, b) => a - b),
    );
    const own = readLabel(cells.orig_label || cells.label);
    const relation = choices['label-column'] === 'label' ? cells.label.replace(/^_$/, '') : own;
    const [dependent, head] = direction === '1>2' ? [first, second] : [second, first];
    return { dependent, head, relation, original: relation === own ? undefined : own, line };
  });
  const { arcs, spare } = arcsOf(links, starts.length);
  for (const { dependent, relation, line } of spare)
    report({ severity: 'warning', line, message: `${id}: lost ${relation}: unit ${dependent[0]} has a head already` });

  const words = joinWords(
    tokens.map(({ form }) => form),
    (at) => tokens[at].spaced,
  );
  const units = arcs.map((arc, at) => {
    const last = (starts[at + 1] ?? tokens.length) - 1;
    const span: Span = [words.tokens[starts[at]][0], words.tokens[last][1]];
    return withArc({ span, endsSentence: tokens[last].endsSentence || undefined }, arc);
  });
  const discourse = { relationSet: guessRelationSet(arcs.map(({ relation }) => relation)), units };
  return {
    item: { id, kind: 'document', text: words.text, tokens: [] },
    analyses: [],
    trees: { discourse },
    line: rows.at(0)?.line,
  };
}

/** A document as it was read: its rows under the header, and then its sentences, with a blank line before each. */
export function partsOfRecord(record: string): { rows: string; sentences: string[] } {
  const [rows, ...sentences] = record.split('\n\n');
  return { rows, sentences };
}

export function* readRecord(record: Source, context: Context): Generator<Entry> {
  const { rows, sentences } = partsOfRecord(record.text());
  const [[id, own] = ['', []]] = readRows(textSource(rows), context.report);
  yield documentOf(id, own, sentences, context);
}

export function* readRels(source: Source, context: Context): Generator<Entry> {
  const { report } = context;
  const documents = readRows(source, report);
  const names = companions.map((extension) => baseNameOf(source.path) + extension);
  const beside = names
    .filter((name) => name !== fileNameOf(source.path))
    .map((name) => source.beside(name))
    .find(Boolean);
  const sentences = beside ? sentencesIn(beside, context) : new Map<string, string[]>();
  if (!beside)
    report({ severity: 'note', message: `found no ${names.join(' or ')}, so the words are those of the rows` });
  for (const id of new Set([...sentences.keys(), ...documents.keys()])) {
    const rows = documents.get(id) ?? [];
    const own = sentences.get(id) ?? [];
    const line = rows.at(0)?.line;
    if (beside && own.length === 0)
      report({
        severity: 'warning',
        line,
        message: `${fileNameOf(beside.path)} lacks ${id}, so its words are those of the rows`,
      });
    const entry = attempt(report, line, () => documentOf(id, rows, own, context));
    const table = [header, ...rows.map(({ cells }) => columns.map((name) => cells[name]).join('\t'))].join('\n');
    if (entry) yield withRecord(entry, 'rels', [table, ...own].join('\n\n'));
  }
}
