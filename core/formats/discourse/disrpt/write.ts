/** Writes a .rels, and hands the .conllu and .tok that it points into to the context. */
import { hasArcs, type Unit } from '../../../discourse/tree.ts';
import { counted } from '../../../text/count.ts';
import type { Item } from '../../../text/item.ts';
import { type Span, unite } from '../../../text/span.ts';
import { type Account, type Print, writer } from '../../account.ts';
import { conlluPrinter } from '../../conllu/write.ts';
import { attempt, type Context, type Entry, type Lose } from '../../format.ts';
import { readingsOf, recordsIn, squeezed } from '../../records.ts';
import { textSource } from '../../source.ts';
import { unchanged } from '../document.ts';
import { sharedLabel, writtenLabel } from './labels.ts';
import { arcsOf, type Link, linksOf } from './links.ts';
import { partsOfRecord, readRecord } from './read.ts';
import { columns, gapMark, header, readRows, writeSpans } from './rows.ts';
import { bareSentences, markedSentences, markedTokens, type Token, tokensIn } from './sentences.ts';

type Cells = Readonly<Record<string, string>>;

/** A document's sentences, their tokens, and the first token of each unit. */
interface Layout {
  readonly sentences: readonly string[];
  readonly tokens: readonly Token[];
  readonly starts: readonly number[];
}

const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();
/** DISRPT calls SciDTB's `D14-1051.edu.txt` by its first part. */
const nameOf = (id: string): string => oneLine(id).replace(/(?<=.)\.edu(?:\.txt)?$/, '');

/** Undefined unless the sentences spell the text, and every unit begins with a token. */
function layoutOver(sentences: readonly string[], { text }: Item, units: readonly Unit[]): Layout | undefined {
  const tokens =
    attempt(
      () => {},
      1,
      () => sentences.flatMap(tokensIn),
    ) ?? [];
  if (tokens.length === 0 || squeezed(tokens.map(({ form }) => form).join('')) !== squeezed(text)) return undefined;
  const tokenAt = new Map<number, number>();
  let letters = 0;
  tokens.forEach(({ form }, at) => {
    tokenAt.set(letters, at);
    letters += squeezed(form).length;
  });
  letters = 0;
  const starts = units.map(({ span }, at) => {
    if (at > 0) letters += squeezed(text.slice(at > 1 ? units[at - 1].span[0] : 0, span[0])).length;
    return tokenAt.get(letters) ?? -1;
  });
  return starts.includes(-1) ? undefined : { sentences, tokens, starts };
}

/** The columns of one argument: its tokens, its words with and without the spaces that tokenising adds, its sentences. */
function argumentCells({ tokens, starts }: Layout, units: readonly number[], side: number): Cells {
  const spans = unite(units.map((unit) => [starts[unit - 1], starts[unit] ?? tokens.length]));
  let [first, end] = [spans[0][0], spans.at(-1)![1]];
  while (first > 0 && !tokens[first - 1].endsSentence) first--;
  while (!tokens[end - 1].endsSentence) end++;
  const spell = (own: readonly Span[], gap: (token: Token) => string = () => ' '): string =>
    own
      .map((span) =>
        tokens
          .slice(...span)
          .map((token) => token.form + gap(token))
          .join('')
          .trim(),
      )
      .join(` ${gapMark} `);
  return {
    [`unit${side}_toks`]: writeSpans(spans),
    [`unit${side}_txt`]: spell(spans),
    [`u${side}_raw`]: spell(spans, ({ spaced, fused }) => (spaced && !fused ? ' ' : '')),
    [`s${side}_toks`]: writeSpans([[first, end]]),
    [`unit${side}_sent`]: spell([[first, end]]),
  };
}

function cellsOf(doc: string, { dependent, head, relation, original }: Link, layout: Layout): Cells {
  const leads = dependent[0] < head[0];
  const orig_label = oneLine(writtenLabel(original ?? relation));
  return {
    doc,
    ...argumentCells(layout, leads ? dependent : head, 1),
    ...argumentCells(layout, leads ? head : dependent, 2),
    dir: leads ? '1>2' : '1<2',
    rel_type: 'none',
    orig_label,
    // A tree whose labels were mapped has both columns already.
    label: original ? oneLine(relation) : (sharedLabel(relation) ?? ''),
  };
}

const keyOf = (cells: Cells): string =>
  ['unit1_toks', 'unit2_toks', 'dir', 'orig_label'].map((name) => cells[name]).join('\t');

/** An unchanged document keeps its rows. In a changed one, a row that is still there keeps its type and its shared label. */
function rowsOf(doc: string, entry: Entry, layout: Layout, lose: Lose): Cells[] {
  const { units } = entry.trees.discourse!;
  const readings = readingsOf(entry, { name: 'rels', read: readRecord });
  const kept = unchanged(readings, entry);
  const read = kept ?? readings.at(0);
  const [old = []] = read ? readRows(textSource(partsOfRecord(read.text).rows), () => {}).values() : [];
  const isAsRead = kept && partsOfRecord(kept.text).sentences.join() === layout.sentences.join();
  if (isAsRead && old.every(({ cells }) => columns.every((name) => cells[name])))
    return old.map(({ cells }) => ({ ...cells, doc }));
  if (read && old.length > linksOf(read.trees.discourse!.units).length)
    lose('the further heads of units in a document that has changed');

  const links = linksOf(units);
  const { arcs } = arcsOf(links, units.length);
  const moved = units.filter(({ head }, at) => head !== null && head !== arcs[at].head);
  if (moved.some(({ head }) => head === 0))
    lose('a further root, which hangs from the first if it has a relation, and is otherwise unattached');
  if (moved.some(({ head }) => head)) lose('which piece of an interrupted unit is its head, so the first is');
  const before = new Map(old.map(({ cells }) => [keyOf(cells), cells]));
  return links.map((link) => {
    const cells = cellsOf(doc, link, layout);
    const known = before.get(keyOf(cells));
    if (known?.rel_type)
      return { ...cells, rel_type: known.rel_type, label: link.original ? cells.label : known.label };
    if (!cells.label && link.relation)
      lose('these labels as one of DISRPT’s 17, so they stand in both columns', [link.relation]);
    return { ...cells, label: cells.label || cells.orig_label };
  });
}

/** `members` are the sentences of each document that came with it. */
function printer(members: ReadonlyMap<string, Entry[]>, { writeBeside }: Context): Print {
  const taken = new Set<string>();
  return (entry, lose) => {
    const { item, trees } = entry;
    const units = trees.discourse?.units;
    if (!units) return undefined;
    const empty = units.findIndex(({ span }) => !item.text.slice(...span).trim());
    if (empty >= 0) return { kind: 'a tree with an empty unit', place: `unit ${empty + 1}` };
    if (!writeBeside && linksOf(units).length === 0) return { kind: 'a document without relations, having no .conllu' };
    let doc = nameOf(item.id);
    for (let copy = 2; taken.has(doc); copy++) doc = `${nameOf(item.id)}-${copy}`;
    if (doc !== nameOf(item.id)) lose('two documents of one id, so these were renamed', [doc]);
    taken.add(doc);

    const own = item.kind === 'sentence' ? [entry] : (members.get(nameOf(item.id)) ?? []);
    const print = conlluPrinter();
    const given = [
      own.map((sentence) =>
        (print({ ...sentence, trees: {} }, () => {}) as string).replace(/^# global\.columns.*\n/, '').trimEnd(),
      ),
      ...recordsIn(entry, 'rels').map((record) => partsOfRecord(record).sentences),
    ].filter((sentences) => sentences.length > 0);
    const fitting = given.map((sentences) => layoutOver(sentences, item, units)).find(Boolean);
    if (given.length > 0 && !fitting)
      lose('the tokens and parses of sentences that do not fit their document’s text or units');
    const layout = fitting ?? layoutOver(bareSentences(item, units, doc), item, units);
    if (!layout) return { kind: 'a text that CoNLL-U cannot spell' };
    const starts = new Set(layout.starts);
    writeBeside?.('.conllu', markedSentences(doc, layout.sentences, starts));
    writeBeside?.('.tok', markedTokens(doc, layout.tokens, starts));
    return rowsOf(doc, entry, layout, lose)
      .map((cells) => `${columns.map((name) => cells[name]).join('\t')}\n`)
      .join('');
  };
}

const account: Account = {
  format: 'rels',
  keeps: [
    'ids',
    'tokens',
    'the spacing of the text',
    'discourse trees',
    'labels without a suffix, which are read back with _r or _m',
    'the labels before they were unified',
    'the ends of sentences',
  ],
  cannotHold: 'an item with no discourse units',
  heading: `${header}\n`,
};

/** A sentence whose document has a tree is no document itself: it gives that one its tokens and its parse. */
export function* writeRels(entries: Iterable<Entry>, context: Context): Generator<string> {
  const all: Entry[] = [];
  for (const entry of entries) {
    all.push(entry);
    yield '';
  }
  const documents = all.filter(({ item, trees }) => item.kind === 'document' && trees.discourse);
  const members = new Map(documents.map(({ item }): [string, Entry[]] => [nameOf(item.id), []]));
  const others: Entry[] = [];
  for (const entry of all) {
    const { kind, document } = entry.item;
    const siblings = kind === 'sentence' && document !== undefined ? members.get(nameOf(document)) : undefined;
    (siblings ?? others).push(entry);
  }
  const sentences = [...members.values()].flat();
  for (const entry of sentences) context.wrote?.(entry);
  if (sentences.length > 0) {
    const message = `${counted(sentences.length, 'sentence')} gave tokens and parses to their documents; rels holds no other annotation of theirs`;
    const isAnnotated = sentences.some(({ trees }) => trees.discourse && hasArcs(trees.discourse));
    context.report({ severity: isAnnotated ? 'warning' : 'note', message });
  }
  const keeps = context.writeBeside ? [...account.keeps, 'dependency parses' as const] : account.keeps;
  const keepsFieldsOf = (source: string): boolean =>
    source === 'rels' || (source === 'conllu' && !!context.writeBeside);
  yield* writer({ ...account, keeps, keepsFieldsOf }, () => printer(members, context))(others, context);
}
