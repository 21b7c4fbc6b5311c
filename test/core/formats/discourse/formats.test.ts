import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { origins } from '../../../../core/discourse/tree.ts';
import { documentOf, withMeta } from '../../../../core/formats/discourse/document.ts';
import { describeDiagnostic } from '../../../../core/formats/format.ts';
import { readText, type TextOptions, writeText } from '../../../../core/formats/in-memory.ts';
import { fixture } from '../../../support/data.ts';
import { arcsOf, discourse, hitBlock, unitsOf } from '../../../support/discourse.ts';

function read(text: string, path: string, options: TextOptions = {}) {
  const { entries, diagnostics } = readText(text, { path, ...options });
  const trees = entries.map(({ trees }) => trees.discourse!);
  return {
    entries,
    tree: trees[0],
    arcs: trees.map(arcsOf).join('; '),
    units: entries.map(({ item }, at) => unitsOf(item.text, trees[at])).join('; '),
    said: diagnostics.map(describeDiagnostic),
  };
}
const readCase = (name: string) => read(readFileSync(fixture('cases', name), 'utf8'), name);

describe('files that have broken other tools', () => {
  it.each([
    ['label-of-both-types.rs3', '0 1:list_m 1:contrast_r', 'We packed the tent |'],
    ['untyped-relation.rs3', '0 1:cause_r', 'The ferry'],
    ['bare-ampersand.rs3', '0 1:cause_r', 'Salt & pepper'],
    ['two-satellites.dis', '2:condition_r 0 2:purpose_r', '(as forecast) , | cover the beds :) |'],
    ['unattached.dep', '0 1:enablement _', 'We built a kiln | to fire tiles . | It cracked .'],
  ])('%s', (name, arcs, units) =>
    expect(readCase(name)).toMatchObject({ arcs, units: expect.stringContaining(units) }),
  );

  it('warns of a unit with no head', () => {
    expect(readCase('unattached.dep').said).toEqual(['unattached.dep:1: warning: unattached: unit 3 has no head']);
  });
});

describe.each(['dep', 'rsd'])('%s', (format) => {
  it('round-trips any tree, with what it knows of each arc', () => {
    const word = fc.constantFrom('a', '"b" & <c>', '因为', '𠮷', 'x|y=%7C');
    const unit = fc.record({
      text: fc.tuple(word, fc.constantFrom('', ' <S>')).map((parts) => parts.join('')),
      head: fc.option(fc.nat(1)),
      relation: fc.constantFrom('joint', '并列关系', 'odd_r'),
      origin: fc.constantFrom(...origins),
      connective: fc.option(word, { nil: undefined }),
      original: fc.option(word, { nil: undefined }),
    });
    fc.assert(
      fc.property(fc.array(unit, { minLength: 1 }), fc.constantFrom('unified', 'mine'), (units, set) => {
        const entry = withMeta(documentOf('d', units, set), { corpus: 'c' });
        const [back] = read(writeText([entry], { format }).text, `d.${format}`).entries;
        expect([back.item, back.trees]).toEqual([entry.item, entry.trees]);
      }),
    );
  });

  it('reads the same whatever the line ends, blank rows and extension', () => {
    const { text } = writeText([discourse('a b | c', '0 1:joint').entry], { format });
    const saved = `\uFEFF\r\n${text.replaceAll('\n', ' \r\n\r\n')}`;
    for (const path of [`D.${format.toUpperCase()}`, 'd.txt']) {
      expect(read(saved, path)).toMatchObject({ arcs: '0 1:joint', units: 'a b | c', said: [] });
    }
  });
});

it("keeps GUM's own columns while their arcs stand", () => {
  const text = '1\ta\t2\t_\t_\tlen=1\t0\tROOT\t_\t_\n2\tb\t0\t_\t_\tlen=1\t1\tjoint-list_m\t_\tdm-and-2\n';
  const { entries, tree } = read(text, 'd.rsd');
  expect(writeText(entries, { format: 'rsd' })).toEqual({ text, diagnostics: [] });
  const units = tree.units.with(1, { ...tree.units[1], relation: 'causal-cause_r' });
  const changed = writeText([{ ...entries[0], trees: { discourse: { ...tree, units } } }], { format: 'rsd' });
  expect([changed.text.includes('dm-and'), changed.diagnostics.length]).toEqual([false, 1]);
});

it.each([
  '1\t"Say ""hi"""\t0\t_\t_\t_\t0\tROOT\t_\t_',
  '"1"\t"Say ""hi"""\t"0"\t"_"\t"_"\t"_"\t"0"\t"ROOT"\t"_"\t"_"',
  '1\t\tSay "hi"\t0\t_\t_\t_\t0\tROOT\t_\t_\t',
])('reads an rsd file that a spreadsheet has saved (%#)', (text) => {
  expect(read(text, 'd.rsd')).toMatchObject({ arcs: '0', units: 'Say "hi"', said: [] });
});

it.each(['d.dep', 'd.json'])('reads %s with its keys in another letter case', (path) => {
  const text = `{"Root": [{"ID": 1, "Parent": 0, "Text": "a"}, {"Id": 2, "PARENT": 1, "TEXT": "b", "Relation": "joint"}],
    "relationset": "unified"}`;
  expect(read(text, path)).toMatchObject({
    arcs: '0 1:joint',
    units: 'a | b',
    tree: { relationSet: 'unified' },
    said: [],
  });
});

it.each(['odd\tgoal', ';"odd";;Goal', 'Unified,Label\ngoal,odd'])('reads the table of labels %j', (map) => {
  const { text } = writeText([discourse('a | b', '0 1:odd').entry], { format: 'dep' });
  const options = { files: { map }, choices: { labels: 'unified', relations: 'map' } };
  expect(read(text, 'd.dep', options)).toMatchObject({ arcs: '0 1:goal', said: [] });
});

const rs3 = (body: string) =>
  `<rst><header><relations><rel name="list" type="multinuc"/></relations></header>\n<body>\n${body}</body></rst>`;

describe('rs3', () => {
  const members = ['a', 'and b', 'c'].map(
    (text, at) => `<segment id="${at + 1}" parent="9" relname="list">${text}</segment>`,
  );
  const list = `${members.join('\n')}<group id="9" type="multinuc"/>`;

  it('hangs later nuclei from the first, or in a chain', () => {
    expect(read(rs3(list), 'd.rs3').arcs).toBe('0 1:list_m 1:list_m');
    expect(read(rs3(list), 'd.rs3', { choices: { multinuclear: 'chain' } }).arcs).toBe('0 1:list_m 2:list_m');
  });

  it("takes connectives from rs4's signals", () => {
    const { tree } = read(rs3(`${list}<signals><signal source="2" type="dm" tokens="2"/></signals>`), 'd.rs4');
    expect(tree.units.map(({ connective }) => connective)).toEqual([undefined, 'and', undefined]);
  });

  it('reads a tree far deeper than the call stack', () => {
    const chain = Array.from(
      { length: 15_000 },
      (_, at) => `<segment id="${at + 1}" parent="${at}" relname="x">a</segment>`,
    );
    expect(read(rs3(chain.join('')), 'd.rs3').tree.units.at(-1)!.head).toBe(14_999);
  });
});

describe('cdtb', () => {
  const xml = `<?xml version="1.0"?>\n<DOC><P ID="1">
<R ID="2" ParentId="1" Center="3" RelationType="并列关系" Sentence="路滑了，|车慢了，|人少了。" SentencePosition="7…10|11…14|15…18"/>
<R ID="1" ParentId="-1" Center="2" RelationType="因果关系" Connective="因为" Sentence="因为下了雪，|路滑了，车慢了，人少了。" SentencePosition="1…6|7…18"/>
</P><P ID="2">
<R ID="1" ParentId="-1" Center="4" RelationType="因果关系" Sentence="甲|乙" SentencePosition="1…1|2…2"/></P></DOC>`;

  it.each([xml, xml.replace(/<P ID="\d">/g, '$&<Relations>').replaceAll('</P>', '</Relations></P>')])(
    'reads each good paragraph',
    (text) => {
      const { arcs, units, said, tree } = read(text, 'd.xml');
      expect([arcs, units]).toEqual([
        '2:因果关系 0 2:并列关系 2:并列关系',
        '因为下了雪， | 路滑了， | 车慢了， | 人少了。',
      ]);
      expect([tree.units[0].connective, tree.relationSet]).toEqual(['因为', 'cdtb']);
      expect(said).toEqual(['d.xml:6: error: Center is 1, 2 or 3, not “4”']);
    },
  );
});

describe('pdtb', () => {
  const lines = ['A title 𠮷', 'Another line', 'The pump broke.', 'So the field dried.'];
  const relationIn = (counted: string) => {
    const span = (words: string) => `${counted.indexOf(words)}..${counted.indexOf(words) + words.length}`;
    const fields = {
      0: 'Explicit',
      1: span('So'),
      8: 'Contingency.Cause.Result',
      14: span('The pump broke'),
      20: span('the field dried'),
    };
    return Array.from({ length: 34 }, (_, at) => fields[at] ?? '').join('|');
  };
  const [lf, crlf] = [lines.join('\n'), lines.join('\r\n')];

  it.each([
    ['plain', lf, lf],
    ['a counted BOM', `\uFEFF${lf}`, `\uFEFF${lf}`],
    ['an uncounted BOM', `\uFEFF${lf}`, lf],
    ['counted CRs', crlf, crlf],
    ['uncounted CRs', crlf, lf],
    ['a BOM and CRs', `\uFEFF${crlf}`, `\uFEFF${crlf}`],
    ['code points', lf, lf.replace('𠮷', 'x')],
  ])('finds the offsets with %s', (_, raw, counted) => {
    const { tree } = read(relationIn(counted), 'd', { choices: { raw: 'raw/d' }, files: { 'raw/d': raw } });
    expect(tree.units[3]).toMatchObject({ head: 3, connective: 'So', origin: 'source' });
  });

  it('takes the given units, and reports what survives', () => {
    const files = { 'd.txt': lf, 'd.edu': 'A title 𠮷 Another line\nThe pump broke . So the field dried .' };
    const { units, said } = read(relationIn(lf), 'd.pdtb', { choices: { units: 'd.edu' }, files });
    expect(units).toBe(files['d.edu'].replace('\n', ' | '));
    expect(said[0]).toBe(
      'd.pdtb:1: warning: d: lost Explicit Contingency.Cause.Result: both arguments lie in one unit',
    );
    expect(said[1]).toContain('0 of 1 source relation');
  });
});

describe('hit-cdtb', () => {
  const files = {
    'd.txt': '水泵 坏 了 。\r\n田里 很 干 ， 麦子 黄 了 。\r\n',
    'd.p2': hitBlock('0...8', '9...26', '直接因果'),
    'd.p3': hitBlock('9...17', '18...26', '并列'),
    map: 'label,unified\r\n直接因果,Causality\r\n',
  };

  it.each(['d.txt', 'd.p3'])('reads all the layers, from %s', (path) => {
    expect(read(files[path], path, { files }).arcs).toBe('0? 1:直接因果 2:并列');
  });

  it("maps its labels by the user's table, and reports the rest", () => {
    const { arcs, said } = read(files['d.txt'], 'd.txt', { files, choices: { labels: 'unified', relations: 'map' } });
    expect(arcs).toBe('0? 1:causality 2:并列');
    expect(said.at(-1)).toBe('warning: the unmapped label “并列” stays as it is on 1 arc, first in d');
  });
});

it.each([
  ['d.dep', '{"root": [\n{"id": 1,}]}', 'd.dep:2: error: this is not JSON'],
  ['d.dep', '{"root": [\n{"id": 0, "text": "ROOT"},\n{"id": "x", "text": "a"}]}', 'd.dep:3: error: root[1].id'],
  ['d.dep', '{"root": [{"id": 1, "parent": 7, "text": "a"}]}', 'unit 1 depends on 7, which does not exist'],
  ['d.rsd', '1\ta\t0\t_\t_\t_\t0\tROOT\n2 b 1 x', 'd.rsd:2: error: a row has ten columns'],
  ['d.rsd', '1;a;0;_;_;_;0;ROOT;_;_', 'd.rsd:1: error: a row has ten columns parted by tabs, not 1'],
  ['d.rsd', '1\ta\tb\t0\t_\t_\t_\t0\tROOT\t_\t_', 'parted by tabs, not 11'],
  ['d.rs3', rs3('<segment id="1" parent="5">a</segment>'), 'd.rs3:3: error: the parent “5” does not exist'],
  ['d.rs3', rs3('<segment id="1" parent="1">a</segment>'), 'run in a circle'],
  ['d.rs3', rs3('<segment id="1">a'), 'd.rs3:3: error: this is not XML'],
  ['d.rs3', '<a>'.repeat(50_000), '<a> is never closed'],
  ['d.rs3', rs3('<segment id="1>a</segment>'), 'd.rs3:3: error: this is not XML: the quotes'],
  ['d.dis', '( Root (span 1 2)\n( Nucleus (leaf 1) (text _!a_!)', 'd.dis:2: error: a bracket is never closed'],
  ['d.pdtb', 'EntRel|', 'found no raw text named d.pdtb'],
  ['d.p1', '____Explicit____', 'must lie side by side'],
])('names the cause in a bad %s (%#)', (path, text, message) => {
  expect(read(text, path)).toMatchObject({ entries: [], said: [expect.stringContaining(message)] });
});

it.each([
  ['a .dis under a title', 'two-satellites.dis', 'My tree\n\n', 'x.dis', ['warning']],
  ['an RST tree saved as .xml', 'label-of-both-types.rs3', '', 'x.XML', []],
])('%s gives the same tree', (_, name, title, path, severities) => {
  const text = readFileSync(fixture(`cases/${name}`), 'utf8');
  const { entries, diagnostics } = readText(title + text, { path });
  expect([entries[0].trees, diagnostics.map(({ severity }) => severity)]).toEqual([
    readText(text, { path: name }).entries[0].trees,
    severities,
  ]);
});
