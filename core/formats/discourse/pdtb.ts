/** The PDTB Annotator's rows of 34 fields. Offsets point into a raw text of the same name. */
import type { SourceRelation } from '../../discourse/source-analysis.ts';
import { attempt, BadInput, type Choices, type Context, type Format, type Source } from '../format.ts';
import { withRecord } from '../records.ts';
import { baseNameOf, fileNameOf, filledLines } from '../source.ts';
import { spansIn, standoffDocument } from './standoff.ts';

const types = ['Explicit', 'Implicit', 'AltLex', 'AltLexC', 'EntRel', 'NoRel', 'Hypophora'];
const typeOf = (field: string): string | undefined => types.find((type) => type.toLowerCase() === field.toLowerCase());

function relationOf(row: string, line: number): SourceRelation {
  const fields = row.split('|').map((field) => field.trim());
  if (fields.length < 21) throw new BadInput(`a relation has 34 fields parted by |, not ${fields.length}`);
  const type = typeOf(fields[0]) ?? fields[0];
  const [anchor, arg1, arg2] = [1, 14, 20].map((at) => spansIn(fields[at]));
  const connective = fields[7].replace(/^NONE$/, '');
  return { type, sense: fields[8] || type, connective, anchor, arg1, arg2, line };
}

/** The raw folder is listed once for all the files of a run. */
const listings = new WeakMap<Choices, Source[]>();

function chosenRaw({ path }: Source, { choices, open }: Context): Source | undefined {
  if (!listings.has(choices)) listings.set(choices, open(choices.raw!));
  const files = listings.get(choices)!.filter((file) => file.path !== path);
  const sharedFolders = (file: Source): number => {
    const [own, other] = [path, file.path].map((name) => name.split(/[\\/]/).reverse());
    return own.findIndex((folder, at) => at > 0 && folder !== other[at]);
  };
  const named = (name: (path: string) => string): Source | undefined =>
    files
      .filter((file) => name(file.path).toLowerCase() === name(path).toLowerCase())
      .sort((a, b) => sharedFolders(b) - sharedFolders(a))[0];
  const alone = files.length === 1 && fileNameOf(files[0].path) === fileNameOf(choices.raw!) ? files[0] : undefined;
  return named(fileNameOf) ?? named(baseNameOf) ?? alone;
}

/** In a sister folder as the PDTB lays it out (`gold/00/x`, `raw/00/x`; `Ann`, `Raw`), or beside it as `x.txt`. */
function rawNearby(source: Source): Source | undefined {
  const parts = source.path.split(/[\\/]/);
  const at = parts.slice(0, -1).findLastIndex((folder) => /^(?:gold|ann)/i.test(folder));
  const sisters = at < 0 ? [] : ['raw', 'Raw'].map((raw) => parts[at].replace(/^(?:gold|ann)/i, raw));
  const up = '../'.repeat(parts.length - at - 1);
  const paths = sisters.map((sister) => up + [sister, ...parts.slice(at + 1)].join('/'));
  const beside = `${baseNameOf(source.path)}.txt`;
  if (beside !== fileNameOf(source.path)) paths.push(beside);
  return paths.map((path) => source.beside(path)).find(Boolean);
}

export const pdtb: Format = {
  name: 'pdtb',
  title: 'PDTB relations',
  extensions: ['.pdtb', '.pipe'],
  holds: ['discourse'],
  perDocument: true,
  choices: [{ name: 'raw', title: 'raw text of PDTB relations' }],
  recognise: (head) =>
    head.slice(0, 5).some((line) => typeOf(line.split('|')[0].trim()) && line.split('|').length > 20),
  *read(source, context) {
    const raw = context.choices.raw === undefined ? rawNearby(source) : chosenRaw(source, context);
    if (!raw)
      throw new BadInput(
        `found no raw text named ${fileNameOf(source.path)}; choose the folder of the raw text`,
        undefined,
        'raw',
      );
    const relations = [...filledLines(source)].flatMap(
      ({ text, line }) => attempt(context.report, line, () => relationOf(text, line)) ?? [],
    );
    if (relations.length === 0) context.report({ severity: 'warning', message: 'the file has no relations' });
    const entry = standoffDocument(
      { id: baseNameOf(source.path), format: 'pdtb', raw: raw.text() },
      relations,
      context.report,
    );
    yield withRecord(entry, 'pdtb', source.text());
  },
};
