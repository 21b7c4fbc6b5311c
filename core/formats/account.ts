/**
 * The one account of what a format can hold. `fields` lists all that an entry can say, each writer lists those that it
 * keeps, and `writer` names the rest. So a new field is reported as lost by every format until one claims it.
 */
import { guessRelationSet } from '../discourse/relations/sets.ts';
import type { Unit } from '../discourse/tree.ts';
import { ownLabelsIn } from '../hca/own-labels.ts';
import { clausesOf } from '../hca/tree.ts';
import { type Analysis, type Item, joinWords, wordsOf } from '../text/item.ts';
import { fieldName, valueIn } from '../text/metadata.ts';
import { type Choices, type Entry, type Format, type Lose, Losses } from './format.ts';
import { hasGraph } from './graph/graphs.ts';
import { featuresPrefix, fieldsIn, fieldWriter } from './metadata.ts';
import { recordsIn } from './records.ts';
import { type SourceFormat, sourceFieldsOf, sourceFormats } from './source-fields.ts';

interface FieldRule {
  readonly has: (entry: Entry, format: string) => unknown;
  /** The field that it is a part of. Where that is lost as a whole, its parts are not named too. */
  readonly partOf?: 'clause trees' | 'relations between clauses' | 'discourse trees';
  /** Bookkeeping rather than annotation: its loss is a note, not a warning. */
  readonly minor?: true;
  /** What of it is lost, for the report to list. */
  readonly names?: (entry: Entry) => string[];
}

const analysed = (kind: Analysis['kind']) => (entry: Entry) => entry.analyses.some((own) => own.kind === kind);
/** An id or a token that was made up on reading a format is not lost on writing it. */
const fromElsewhere = (entry: Entry, format: string): boolean => recordsIn(entry, format).length === 0;
export const ownLabelsLost = 'own clause labels, which become the built-in ones that they refine';
export const ownLabels = ({ trees }: Entry): string[] =>
  trees.clauses ? ownLabelsIn(trees.clauses).map(({ name, refines }) => `${name} as ${refines}`) : [];
const inUnits = (has: (unit: Unit) => unknown) => (entry: Entry) => entry.trees.discourse?.units.some(has);
const usualMeta = ['corpus', 'folder', 'rsd', 'standIn', 'features-tree'];

const fields = {
  ids: { has: fromElsewhere, minor: true },
  tokens: { has: (entry, format) => entry.item.tokens.length > 0 && fromElsewhere(entry, format), minor: true },
  'the spacing of the text': {
    has: ({ item }) => item.tokens.length > 0 && joinWords(wordsOf(item)).text !== item.text,
    minor: true,
  },
  'the documents of sentences': { has: ({ item }) => item.document, minor: true },
  'the name of the corpus': { has: ({ item }) => item.meta?.corpus, minor: true },
  // An import calls a tree without a status suggested, so that one comes back.
  statuses: { has: ({ status }) => status && status !== 'suggested', minor: true },
  comments: { has: ({ comment }) => comment },
  'other metadata': {
    has: ({ item }) =>
      Object.keys(item.meta ?? {}).some((key) => !usualMeta.includes(key) && !key.startsWith(featuresPrefix)),
  },
  'clause trees': { has: ({ trees }) => trees.clauses },
  'relations between clauses': {
    has: ({ trees }) => trees.clauses?.nodes.some(({ link }) => link),
    partOf: 'clause trees',
  },
  [ownLabelsLost]: {
    has: (entry) => ownLabels(entry).length,
    names: ownLabels,
    partOf: 'relations between clauses',
  },
  markers: { has: ({ trees }) => trees.clauses?.markers.length, partOf: 'clause trees' },
  'a discontinuous clause, whose pieces become clauses': {
    has: ({ trees }) => trees.clauses && clausesOf(trees.clauses).some(({ ranges }) => ranges.length > 1),
    partOf: 'clause trees',
  },
  'discourse trees': { has: ({ trees }) => trees.discourse },
  connectives: { has: inUnits(({ connective }) => connective), partOf: 'discourse trees' },
  'the labels before they were unified': { has: inUnits(({ original }) => original), partOf: 'discourse trees' },
  'labels without a suffix, which are read back with _r or _m': {
    has: inUnits(({ head, relation }) => head && !/_[rm]$/.test(relation)),
    partOf: 'discourse trees',
    minor: true,
  },
  'who made each arc': { has: inUnits(({ origin }) => origin !== 'source'), partOf: 'discourse trees', minor: true },
  'the ends of sentences': { has: inUnits(({ endsSentence }) => endsSentence), partOf: 'discourse trees', minor: true },
  'the name of the relation set': {
    has: ({ trees: { discourse } }) =>
      discourse && guessRelationSet(discourse.units.map(({ relation }) => relation)) !== discourse.relationSet,
    partOf: 'discourse trees',
    minor: true,
  },
  'clause trees but as dependencies, without antecedents, nested coordinations or every marker': {
    has: ({ item, trees }) => item.kind === 'sentence' && trees.discourse && !trees.clauses,
    partOf: 'discourse trees',
    minor: true,
  },
  'the constituents or relations that the arcs came from': {
    has: ({ analyses }, format) => analyses.some(({ kind, name }) => kind === 'discourse' && name !== format),
    minor: true,
  },
  'dependency parses': { has: analysed('ud') },
  'constituency parses': { has: analysed('constituency') },
  'AMR graphs': { has: (entry) => hasGraph(entry, 'amr') },
  'semantic dependency graphs': {
    has: (entry) => hasGraph({ ...entry, analyses: entry.analyses.filter(({ kind }) => kind !== 'ud') }, 'sdg'),
  },
} satisfies Record<string, FieldRule>;

export type Field = keyof typeof fields;
export const allFields = Object.keys(fields) as Field[];

/** Why an entry has to be left out, where it is not of the kind that the account names. */
export interface Unheld {
  readonly kind: string;
  /** Where in the entry the cause is. */
  readonly place?: string;
}

/** A record's text, or nothing if the entry has to be left out. */
export type Print = (entry: Entry, lose: Lose) => string | Unheld | undefined;

export interface Account {
  readonly format: string;
  readonly keeps: readonly Field[];
  /** The formats whose own fields it keeps for an entry. Without this, only its own. */
  readonly keepsFieldsOf?: (source: SourceFormat, entry: Entry) => boolean;
  /** Whether its printer writes all metadata. Otherwise `fieldWriter` writes what the format has a place for. */
  readonly printsMetadata?: true;
  /** The kind of item that it leaves out. */
  readonly cannotHold?: string;
  readonly heading?: string;
  /** Stands between two records. */
  readonly separator?: string;
}

/** Of a source's fields, those that were not `written` as metadata, removed by somebody, or named as a document's. */
function stillLost(names: string[], { item }: Entry, written: () => Pick<Item, 'fields'>): string[] {
  if (names.length === 0 || !(item.fields ?? item.documentFields)) return names;
  const { fields } = written();
  return names.filter((key) => {
    const name = fieldName(key.replace(/^meta::/i, ''));
    if (/^meta::/i.test(key) && Object.hasOwn(item.documentFields ?? {}, name)) return false;
    return !Object.hasOwn(item.fields ?? {}, name) || valueIn(fields, name) !== valueIn(item.fields, name);
  });
}

/** A format's `write`. `printer` is called once for each file, with the user's choices. */
export function writer(account: Account, printer: (choices: Choices) => Print): NonNullable<Format['write']> {
  const { format, keeps, heading, separator = '', keepsFieldsOf = (source) => source === format } = account;
  const lost = (Object.entries(fields) as [Field, FieldRule][]).filter(
    ([field, { partOf }]) => !keeps.includes(field) && (!partOf || keeps.includes(partOf)),
  );
  return function* (entries, context) {
    const losses = context.losses ?? new Losses();
    const print = printer(context.choices);
    const withFields = account.printsMetadata ? undefined : fieldWriter(format);
    let before = '';
    if (heading) yield heading;
    for (const entry of entries) {
      const { id } = entry.item;
      const lose: Lose = (what, names) => losses.add(what, id, names);
      const printed = print(entry, lose);
      if (typeof printed !== 'string') {
        const { kind = account.cannotHold, place } = printed ?? {};
        losses.add(`${kind}, which is left out`, id, place ? [`${place} of ${id}`] : []);
        continue;
      }
      for (const [field, { has, minor, names }] of lost) {
        if (has(entry, format)) losses.add(field, id, names?.(entry) ?? [], minor ? 'note' : 'warning');
      }
      const { text, unwritten } = withFields?.(printed, entry, lose) ?? { text: printed, unwritten: [] };
      const unnamed = new Set(unwritten);
      for (const source of sourceFormats) {
        const own = keepsFieldsOf(source, entry) ? [] : sourceFieldsOf(entry, source);
        const names = stillLost(own, entry, () => (withFields ? fieldsIn(format, text) : entry.item));
        if (names.length > 0) lose(`these fields of ${source}`, names);
        for (const name of names) unnamed.delete(fieldName(name));
      }
      if (unnamed.size > 0) lose('these fields', unnamed);
      context.wrote?.(entry);
      yield before + text;
      before = separator;
    }
    if (!context.losses) losses.report(format, context.report);
  };
}
