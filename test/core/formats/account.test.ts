/** Each field that goes in comes out or is named, for every pair of formats. */
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { type Entry, Losses } from '../../../core/formats/format.ts';
import { graphsOf } from '../../../core/formats/graph/graphs.ts';
import { readText, writeText } from '../../../core/formats/in-memory.ts';
import { formatNamed, formats } from '../../../core/formats/table.ts';
import { boundariesOf, clauseOfTokens } from '../../../core/hca/tree.ts';
import { wordsOf } from '../../../core/text/item.ts';
import { fixture } from '../../support/data.ts';
import { readSample, samples } from '../../support/samples.ts';

const writable = formats.filter(({ write }) => write).map(({ name }) => name);
const parses = (kind) => (entry: Entry) =>
  entry.analyses.filter((own) => own.kind === kind).map(({ source }) => source);
/** Without the marks of segmentation, which each format spells in its own way. */
const rowsOfParses = (entry: Entry) =>
  parses('ud')(entry).map((source) =>
    source.match(/^\d.*/gm)!.map((row) => row.replace(/\b(?:Begin)?Seg=[\w-]+\|?/, '').replace(/\t_$/, '\t')),
  );
const edgesOf = ({ graph }) =>
  graph.edges
    .map(({ source, label, target }) => [graph.nodes[source].label, label, graph.nodes[target].label].join())
    .sort();
const ofUnits =
  (get) =>
  ({ trees, item }: Entry) =>
    trees.discourse?.units.map((unit) => get(unit, item.text));
const graphs = (kind) => (entry: Entry) => graphsOf(entry, kind).map(edgesOf);

/** How to get each field of an entry, and the message that names its loss. Written apart from the product's account. */
const fields: Record<string, [(entry: Entry) => unknown, RegExp]> = {
  id: [({ item }) => item.id, /hold ids/],
  letters: [({ item }) => item.text.replace(/\s/g, ''), /^$/],
  text: [({ item }) => item.text, /spacing/],
  tokens: [({ item }) => wordsOf(item), /hold tokens/],
  document: [({ item }) => item.document, /documents of/],
  status: [({ status }) => status, /statuses/],
  comment: [({ comment }) => comment, /hold comments/],
  boundaries: [({ trees }) => trees.clauses && [boundariesOf(trees.clauses)], /clause trees/],
  clauses: [({ trees }) => trees.clauses && clauseOfTokens(trees.clauses), /clause trees|discontinuous/],
  relations: [({ trees }) => trees.clauses?.nodes.flatMap(({ link }) => link ?? []), /clause trees|relations between/],
  markers: [({ trees }) => trees.clauses?.markers, /clause trees|markers/],
  units: [ofUnits(({ span }, text) => text.slice(...span).replace(/\s/g, '')), /discourse trees/],
  heads: [ofUnits(({ head }) => head), /discourse trees/],
  labels: [ofUnits(({ relation }) => relation), /discourse trees|without a suffix/],
  connectives: [
    ({ trees }) => trees.discourse?.units.flatMap(({ connective }) => connective ?? []),
    /discourse trees|connectives/,
  ],
  origins: [ofUnits(({ origin }) => origin), /discourse trees|who made/],
  ends: [
    ({ trees }) => trees.discourse?.units.flatMap((unit, at) => (unit.endsSentence ? at : [])),
    /discourse trees|ends of/,
  ],
  set: [({ trees }) => trees.discourse?.relationSet, /discourse trees|relation set/],
  constituents: [parses('discourse'), /constituents or relations/],
  ud: [rowsOfParses, /dependency parses/],
  constituency: [parses('constituency'), /constituency parses/],
  amr: [graphs('amr'), /AMR graphs/],
  sdg: [graphs('sdg'), /dependency graphs|dependency parses|several graphs/],
};
/** A table has these in its rows, which unit-table.test.ts reads; our reader takes only its texts and fields. */
const inRows =
  /^(?:status|comment|boundaries|clauses|relations|markers|units|heads|labels|connectives|origins|ends|set)$/;
const isEmpty = (value) => value === undefined || (Array.isArray(value) && value.length === 0);

describe.each(formats.map(({ name }) => name))('from %s', (from) => {
  const { entries, diagnostics } = readSample(from);

  test.each(writable)('to %s', (to) => {
    expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
    const [entry] = entries;
    const written = writeText([entry], { format: to });
    const said = written.diagnostics.map(({ message }) => message).join('\n');
    const { perDocument, extensions } = formatNamed(to)!;
    const path = `${perDocument ? entry.item.id : 'd'}${extensions[0]}`;
    const files = Object.fromEntries(Object.entries(written.beside ?? {}).map(([end, text]) => [`d${end}`, text]));
    const back = readText(written.text, { format: to, path, files }).entries.at(0);
    if (!back) return expect(said).toMatch(/, which is left out/);
    expect(said).not.toMatch(/, which is left out/);
    // A .rels is read as documents; the tokens and parse of a sentence are in its .conllu.
    const beside = files['d.conllu'] && readText(files['d.conllu'], { format: 'conllu' }).entries[0];
    const holderOf = (field: string) => (beside && ['tokens', 'ud', 'sdg'].includes(field) ? beside : back);
    const unnamed = Object.entries(fields).filter(
      ([field, [get, name]]) =>
        !(to === 'csv' && inRows.test(field)) &&
        !isEmpty(get(entry)) &&
        JSON.stringify(get(holderOf(field))) !== JSON.stringify(get(entry)) &&
        !name.test(said),
    );
    expect(
      unnamed.map(([field]) => field),
      said,
    ).toEqual([]);
    const wholeGraph = /hold (?:AMR|semantic dependency) graphs/.test(said);
    for (const [value, name] of Object.entries(samples[from].own ?? {})) {
      if (![written.text, ...Object.values(files)].join().includes(value) && !wholeGraph)
        expect(said, value).toContain(name);
    }
    if (from === to && to !== 'csv') expect(said).toBe('');
  });
});

test.each([
  ['sec.rsd', 'dep', 'these fields of rsd: features, secondary edges, signals (sec)'],
  ['meta.amr', 'mrp', 'these fields of penman: date, annotator, preferred, zh (a)'],
  ['frame.sdp', 'conllu', 'these properties of nodes: frame (a)'],
  ['misc.conllu', 'sdp', 'these fields of conllu: UPOS, FEATS, speaker, Entity (a)'],
  ['tags.features', 'conllu', 'these fields of hca-features: pos_tags, ner_tags (a)'],
])('%s as %s names %s', (path, format, loss) => {
  const { entries } = readText(readFileSync(fixture('cases/drops', path), 'utf8'), { path });
  const { diagnostics } = writeText(entries, { format });
  expect(diagnostics).toContainEqual({ severity: 'warning', message: `${format} cannot hold ${loss}` });
});

test('a writer tells which entries it wrote, and leaves shared losses for its caller to report once', () => {
  const [ids, said, losses] = [[] as string[], [] as string[], new Losses()];
  const report = ({ message }) => said.push(message);
  const context = { choices: {}, open: () => [], report, losses, wrote: ({ item }) => ids.push(item.id) };
  for (const from of ['text', 'dep', 'text']) Array.from(formatNamed('dep')!.write!(readSample(from).entries, context));
  expect([ids, said]).toEqual([['d'], []]);
  losses.report('dep', report);
  expect(said).toEqual(['dep cannot hold an item with no discourse units, which is left out (4 items, first d-1)']);
});

test.each([
  ['d.dep', 'the file is empty'],
  ['d.pdtb', 'the file has no relations'],
])('an empty %s is named', (path, message) => {
  expect(readText('', { path, files: { 'd.txt': 'It broke.' } }).diagnostics[0].message).toBe(message);
});

test('a key that hca does not have is named on reading', () => {
  const { diagnostics } = readText('{"id":"a","text":"Go","genre":"fable"}', { format: 'hca' });
  expect(diagnostics.map(({ message }) => message)).toEqual([
    'these keys are not read, and belong in “fields” or “meta”: genre (a)',
  ]);
});
