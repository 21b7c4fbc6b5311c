/** HIT-CDTB: a text `x.txt`, with relations among sentence groups, sentences and clauses in `x.p1`, `x.p2`, `x.p3`. */
import type { SourceRelation } from '../../discourse/source-analysis.ts';
import { attempt, BadInput, type Format, type Report, type Source } from '../format.ts';
import { baseNameOf, extensionOf, filledLines } from '../source.ts';
import { spansIn, standoffDocument } from './standoff.ts';

const layers = ['.p1', '.p2', '.p3'];
const opening = /^_+(ex|im)plicit_+$/i;

interface Block {
  readonly type: string;
  readonly line: number;
  /** By section and key, such as `arg1 span`. */
  readonly fields: Map<string, string>;
}

function blocksOf(source: Source): Block[] {
  const blocks: Block[] = [];
  let section = '';
  for (const { text, line } of filledLines(source)) {
    const kind = opening.exec(text)?.[1].toLowerCase();
    if (kind) blocks.push({ type: kind === 'ex' ? 'Explicit' : 'Implicit', line, fields: new Map() });
    section = /^_+([a-z\d]+)_+$/i.exec(text)?.[1] ?? section;
    const [, key, value] = /^(span|content|relno)\s*[:：]\s*(.*)$/i.exec(text) ?? [];
    if (key) blocks.at(-1)?.fields.set(`${section} ${key}`.toLowerCase(), value);
  }
  return blocks;
}

function relationOf({ type, line, fields }: Block, file: string): SourceRelation {
  const sense = fields.get('sense content') || fields.get('sense relno');
  if (!sense) throw new BadInput('the relation has no ____Sense____');
  const [anchor, arg1, arg2] = ['connective', 'arg1', 'arg2'].map((part) => spansIn(fields.get(`${part} span`) ?? ''));
  const connective = fields.get('connective content')?.replace(/^null$/i, '');
  return { type, sense, connective, anchor: type === 'Explicit' ? anchor : [], arg1, arg2, file, line };
}

function relationsOf(source: Source, report: Report): SourceRelation[] {
  const here: Report = (diagnostic) => report({ ...diagnostic, file: source.path });
  return blocksOf(source).flatMap((block) => attempt(here, block.line, () => relationOf(block, source.path)) ?? []);
}

function companion(source: Source, extension: string): Source | undefined {
  if (extensionOf(source.path) === extension) return source;
  const name = baseNameOf(source.path);
  return source.beside(name + extension) ?? source.beside(name + extension.toUpperCase());
}

export const hitCdtb: Format = {
  name: 'hit-cdtb',
  title: 'HIT-CDTB relations',
  extensions: layers,
  holds: ['discourse'],
  perDocument: true,
  recordOf: (path) => path.slice(0, path.length - extensionOf(path).length),
  recognise: (_, source) => extensionOf(source.path) === '.txt' && layers.some((layer) => companion(source, layer)),
  *read(source, { report }) {
    const id = baseNameOf(source.path);
    const raw = companion(source, '.txt');
    const files = layers.flatMap((layer) => companion(source, layer) ?? []);
    if (!raw || files.length === 0) throw new BadInput(`${id}.txt and ${id}.p1, .p2 or .p3 must lie side by side`);
    const relations = files.flatMap((file) => relationsOf(file, report));
    yield standoffDocument({ id, format: 'hit-cdtb', raw: raw.text() }, relations, report);
  },
};
