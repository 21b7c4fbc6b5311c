/** Every reader, on files that slips of the hand and bad tools have changed. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readText, writeText } from '../../../core/formats/in-memory.ts';
import { formats } from '../../../core/formats/table.ts';
import { silverEntries } from '../../../core/silver/index.ts';
import { fixture, root } from '../../support/data.ts';
import { samples } from '../../support/samples.ts';

const sample = (name: string) => readFileSync(join(root, 'resources/sample', name), 'utf8');
const blocks = (name: string, count: number) => `${sample(name).split('\n\n').slice(0, count).join('\n\n')}\n`;
const converted = (text: string, from: string, format: string) =>
  writeText(readText(text, { format: from }).entries, { format }).text;
const pdtbRow = (fields) => Array.from({ length: 34 }, (_, at) => fields[at] ?? '').join('|');
const cdtbParagraph = (id: number) =>
  `<P ID="${id}">\n<R ID="1" ParentId="-1" Center="2" RelationType="因果关系" Sentence="下了雪，|路滑了，车慢了。" SentencePosition="1…4|5…12"/>\n` +
  `<R ID="2" ParentId="1" Center="3" RelationType="并列关系" Sentence="路滑了，|车慢了。" SentencePosition="5…8|9…12"/>\n</P>\n`;

const rels = writeText(readText(sample('street-trees.dep'), { format: 'dep' }).entries, { format: 'rels' });

const seeds: Record<string, { text: string; path?: string; beside?: Record<string, string> }> = {
  text: { text: 'The tide turned when we left.\n潮水退了，我们就走了。\nNobody spoke.\n' },
  csv: { text: 'id,sentence,genre\na,"It rained, so we stayed.",diary\nb,潮水退了。,news\nc,Nobody spoke.,\n' },
  'hca-features': { text: blocks('sentences.features', 4) },
  hca: {
    text:
      converted(blocks('sentences.features', 3), 'hca-features', 'hca') +
      converted(sample('street-trees.dep'), 'dep', 'hca'),
  },
  conllu: { text: blocks('parses.conllu', 3) },
  ptb: { text: sample('parses.ptb') },
  penman: { text: blocks('gold.amr', 4) },
  umr: { text: samples.umr.text + samples.umr.text.replace(/(?<=\bs|snt)1/g, '2') },
  sdp: { text: blocks('semantics.sdp', 2) },
  mrp: { text: converted(blocks('semantics.sdp', 2), 'sdp', 'mrp') },
  dep: { text: sample('night-library.dep') },
  rsd: { text: converted(sample('night-library.dep'), 'dep', 'rsd') },
  rels: { text: rels.text, path: 'd.rels', beside: { 'd.conllu': rels.beside!['.conllu'] } },
  rs3: { text: readFileSync(fixture('cases/label-of-both-types.rs3'), 'utf8') },
  dis: { text: readFileSync(fixture('cases/two-satellites.dis'), 'utf8') },
  cdtb: { text: `<DOC>\n${cdtbParagraph(1)}${cdtbParagraph(2)}</DOC>\n` },
  pdtb: {
    text: `${pdtbRow({ 0: 'Explicit', 1: '16..18', 8: 'Contingency.Cause.Result', 14: '0..14', 20: '19..34' })}\n`,
    path: 'd.pdtb',
    beside: { 'd.txt': 'The pump broke. So the field dried.' },
  },
  'hit-cdtb': {
    text: `${'-'.repeat(50)}\n____Implicit____\n____Connective____\nSpan:4\nContent:所以\n____Arg1____\nSpan:0...5\nContent:水泵坏了。\n____Arg2____\nSpan:5...10\nContent:田里很干。\n____Sense____\nRelNO:2-1\nContent:直接因果\n`,
    path: 'd.p2',
    beside: { 'd.txt': '水泵坏了。田里很干。' },
  },
};

const junk = [
  ...'()[]{}<>"\\/:|~&,.-_ \t0179x雨𠮷',
  '',
  '-1',
  '1e9',
  '99999999999',
  'null',
  '__proto__',
  'constructor',
];
const slip = fc.record({ at: fc.nat(), cut: fc.nat(3), put: fc.constantFrom(...junk), word: fc.boolean() });

/** Changes a few characters, or a whole word or number, within a line. No record goes away that way. */
function slipped(text: string, { at, cut, put, word }) {
  if (word) {
    const { index, 0: found } = ((words) => words[at % words.length])([...text.matchAll(/\w+|\p{L}/gu)]);
    return text.slice(0, index) + put + text.slice(index + found.length);
  }
  const start = at % text.length;
  return text.slice(0, start) + put + text.slice(start).replace(new RegExp(`^.{0,${cut}}`), '');
}

const shuffle = fc.record({ from: fc.nat(), to: fc.nat(), keep: fc.boolean(), drop: fc.boolean() });

/** Moves, copies or deletes a line. */
function shuffled(text: string, { from, to, keep, drop }) {
  const lines = text.split('\n');
  const line = keep ? lines[from % lines.length] : lines.splice(from % lines.length, 1)[0];
  if (!drop) lines.splice(to % (lines.length + 1), 0, line);
  return lines.join('\n');
}

describe.each(formats.map(({ name }) => name))('%s', (format) => {
  const { text: seed, path = 'd', beside } = seeds[format];
  const read = (text: string) => readText(text, { format, path, files: { ...beside, [path]: text } });
  const clean = read(seed);

  /** Whatever a reader lets in, the silver rules and every writer must take, and our own format must read back. */
  function passOn({ entries }) {
    const all = [...entries, ...silverEntries(entries, () => {})];
    for (const { name, write } of formats) if (write) writeText(all, { format: name });
    const again = readText(writeText(entries, { format: 'hca' }).text, { format: 'hca' });
    expect(again.diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  }

  test('reads its seed, and drops no record in silence after slips within lines', () => {
    expect([clean.entries.length > 0, clean.diagnostics.filter(({ severity }) => severity === 'error')]).toEqual([
      true,
      [],
    ]);
    const property = fc.property(fc.array(slip, { minLength: 1, maxLength: 2 }), (slips) => {
      const text = slips.reduce(slipped, seed);
      const result = read(text);
      const complaints = result.diagnostics.filter(({ severity }) => severity !== 'note').length;
      expect(result.entries.length >= clean.entries.length || complaints > 0, text).toBe(true);
      passOn(result);
    });
    fc.assert(property, { numRuns: +(process.env.CLAUSEWORKS_MUTATIONS ?? 120) });
  });

  test('survives lines out of place, and a file cut short', () => {
    const property = fc.property(fc.array(shuffle, { maxLength: 3 }), fc.option(fc.nat()), (moves, end) => {
      const text = moves.reduce(shuffled, seed);
      passOn(read(end === null || end % 2 ? text : text.slice(0, end % (text.length + 1))));
    });
    fc.assert(property, { numRuns: +(process.env.CLAUSEWORKS_MUTATIONS ?? 60) });
  });

  test.each(['(', '(a / b :c ', '( Nucleus (span 1 2) ', '[', '{"a":', '<a>', '<Snt> <REL> '])(
    'survives %s nested 50,000 deep',
    (opening) => {
      const deep = opening.repeat(50_000);
      for (const text of [deep, seed.replace(/[([<]|$/, (first) => deep + first)]) passOn(read(text));
    },
  );
});
