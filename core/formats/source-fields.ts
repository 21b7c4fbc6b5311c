/** What the records of each format may say that only that format has a place for. */
import { columnsNamed, furtherColumns } from './conllu/plus.ts';
import type { Entry } from './format.ts';
import { fieldsOf } from './graph/penman/fields.ts';
import { furtherFields } from './graph/umr/block.ts';
import { featuresPrefix } from './metadata.ts';
import { recordsIn } from './records.ts';

export const ownFeatures = ['id', 'sentence', 'clause_keyword', 'clause_index', 'dfs_clauses'];
export const ownDepKeys = [
  'root',
  'relationSet',
  'corpus',
  'id',
  'parent',
  'text',
  'relation',
  'origin',
  'connective',
  'original',
];

/** The first group of each match, but for `known` in any letter case. */
function keysIn(text: string, key: RegExp, known: readonly string[]): string[] {
  const found = new Set<string>();
  for (let match; (match = key.exec(text));) found.add(match[1]);
  const lower = known.map((name) => name.toLowerCase());
  return [...found].filter((name) => !lower.includes(name.toLowerCase()));
}

function present(text: string, patterns: Readonly<Record<string, RegExp>>): string[] {
  return Object.keys(patterns).filter((name) => patterns[name].test(text));
}

/** The last column of every row, as one list. That of CoNLL-U Plus may be any. */
function miscOf(text: string): string {
  const rows = columnsNamed(text) ? [] : text.split('\n').filter((line) => line[0] !== '#' && !line.endsWith('\t_'));
  return rows.map((row) => (row.includes('\t') ? row.slice(row.lastIndexOf('\t') + 1).trim() : '')).join('|');
}

const jsonKey = /[{,]\s*"([^"\\]+)"\s*:/g;
const mrpKeys =
  'id flavor framework version input tops nodes edges label properties values anchors from to source target normal';

/** The names of such fields in the text of a record. */
const namesIn = {
  conllu: (text: string) => [
    ...furtherColumns(columnsNamed(text) ?? []),
    ...present(text, {
      'multiword tokens': /^\d+-\d+\t/m,
      LEMMA: /^\d+\t[^\t]+\t(?!_\t)[^\t]+\t_\t_\t[^\t]+\t_\t_\t_\t/m,
      UPOS: /^\d+(?:\t[^\t]+){2}\t(?!_\t)([^\t]+)\t(?!_\t|\1\t)/m,
      FEATS: /^\d+(?:\t[^\t]+){4}\t(?!_\t)/m,
    }),
    ...keysIn(text, /^#\s*([^=\n]*[^=\s])/gm, ['sent_id', 'text', 'newdoc id', 'newdoc_id', 'global.columns']),
    ...keysIn(miscOf(text), /(?:^|\|)([^|=]+)/g, ['_', 'SpaceAfter', 'Seg', 'BeginSeg']),
  ],
  'hca-features': (text: string) => keysIn(text, /^\s*#?\s*::(\S+)[ \t]+\S/gm, ownFeatures),
  penman: (text: string) =>
    [...fieldsOf(text.split('\n').filter((line) => /^\s*#/.test(line))).keys()].filter(
      (key) => !['id', 'snt', 'sentence', 'tok', 'tokens', 'alignments', 'homes', 'declined'].includes(key),
    ),
  umr: furtherFields,
  mrp: (text: string) => [
    ...keysIn(text, jsonKey, mrpKeys.split(' ')),
    ...present(text, { source: /"source"\s*:\s*"\D/ }),
  ],
  dep: (text: string) => keysIn(text, jsonKey, ownDepKeys),
  rsd: (text: string) =>
    present(text, {
      'order of attachment': /^\d+\t[^\t\n]*\t[1-9]/m,
      'columns 4 and 5': /^\d+(?:\t[^\t\n]*){2}\t(?![_0]?\t[_0]?\t)/m,
      features: /^\d+(?:\t[^\t\n]*){4}\t(?!_?\t|cw_)/m,
      'secondary edges': /^\d+(?:\t[^\t\n]*){7}\t[^_\s]/m,
      signals: /^\d+(?:\t[^\t\n]*){8}\t[^_\s]/m,
    }),
  rs3: (text: string) => present(text, { 'secondary edges': /<secedge\s/i, signals: /<signal\s/i }),
  rels: (text: string) =>
    present(text, {
      rel_type: /\t1[<>]2\t(?!none\t)[^\t\n]+\t[^\t\n]*\t/,
      'the parses in its .conllu': /^\d+\t(?:[^\t\n]+\t){5}\d+(?:\t[^\t\n]+){3}$/m,
    }),
  pdtb: (text: string) =>
    present(text, {
      attribution: /^(?:[^|\n]*\|){6}[^|\s]/m,
      'further senses': /^(?:[^|\n]*\|){9}\|{0,3}[^|\s]/m,
      supplements: /^(?:[^|\n]*\|){13}(?:(?:[^|\n]*\|){13})?[^|\s]/m,
    }),
};

export type SourceFormat = keyof typeof namesIn;
export const sourceFormats = Object.keys(namesIn) as SourceFormat[];

/** The fields of one format that an entry has. They may be in its records, its analyses, its `meta` or its AMR. */
export function sourceFieldsOf(entry: Entry, format: SourceFormat): string[] {
  const { item, analyses, trees } = entry;
  const texts = recordsIn(entry, format);
  if (texts.length > 0) return texts.flatMap(namesIn[format]);
  if (format === 'hca-features') {
    const kept = Object.entries(item.meta ?? {}).filter(([key, value]) => key.startsWith(featuresPrefix) && value);
    return kept.map(([key]) => key.slice(featuresPrefix.length));
  }
  for (const analysis of analyses) if (analysis.format === format) texts.push(analysis.source);
  if (format === 'rsd' && item.meta?.rsd) texts.push(item.meta.rsd);
  if (format === 'penman' && trees.amr?.comments) texts.push(trees.amr.comments.join('\n'));
  return texts.flatMap(namesIn[format]);
}
