import fc from 'fast-check';
import { expect, test } from 'vitest';
import { crossingOf } from '../../../../core/discourse/checks.ts';
import { readText, writeText } from '../../../../core/formats/in-memory.ts';
import { arcsOf, discourse, headsFrom, unitsOf } from '../../../support/discourse.ts';
import { readSample } from '../../../support/samples.ts';

const write = (entry) => writeText([entry], { format: 'rs3' });
const back = (entry) => readText(write(entry).text, { path: 'd.rs3' }).entries[0];
const warnings = (entry) => write(entry).diagnostics.flatMap((own) => (own.severity === 'warning' ? own.message : []));

test('a satellite points at its nucleus, and nuclei at their group', () => {
  const { text } = write(discourse('If it rains | we stay | and read', '2:condition_r 0 2:joint_m').entry);
  expect(text.match(/<(?:segment|group).*/g)).toEqual([
    '<segment id="1" parent="4" relname="condition">If it rains</segment>',
    '<segment id="2" parent="4" relname="joint">we stay</segment>',
    '<segment id="3" parent="4" relname="joint">and read</segment>',
    '<group id="4" type="multinuc" parent="5" relname="span"/>',
    '<group id="5" type="span"/>',
  ]);
  expect(text).toMatch(/<rel name="condition" type="rst"\/>[^]*<rel name="joint" type="multinuc"\/>/);
});

test('a tree comes back with every arc, unless they cross, which is said', () => {
  const labels = fc.array(fc.constantFrom('list_m', 'contrast_m', 'contrast_r', 'cause_r'), { minLength: 8 });
  const property = fc.property(fc.array(fc.nat(50), { minLength: 1, maxLength: 7 }), labels, (keys, names) => {
    const heads = headsFrom(keys);
    const { entry, tree } = discourse(
      heads.map((_, at) => `u${at}`).join(' | '),
      heads.map((head, at) => `${head}:${head > at ? names[at].replace('_m', '_r') : names[at]}`).join(' '),
    );
    if (crossingOf(tree.units))
      expect([write(entry).text, warnings(entry)]).toEqual(['', [expect.stringContaining('crossing arcs')]]);
    else expect([arcsOf(back(entry).trees.discourse!), warnings(entry)]).toEqual([arcsOf(tree), []]);
  });
  fc.assert(property, { numRuns: 300 });
});

test.each([
  ['3:a 4:a 0 3:a', 'a tree with crossing arcs, which is left out: units'],
  ['0 3:a 2:a 1:a', 'a tree with a cycle, which is left out: unit 2 of d'],
  ['0 _ 1:a 1:a', 'an arc across a unit that has no head'],
  ['0 1 1:a 1:a', 'an arc without a label'],
  ['0 1:span 1:a:b 1:a', 'span as span-relation, a:b as a-b'],
  ['2:a_m 0 2:a 2:a', 'a later nucleus that stands before its head'],
])('%s gets a message', (arcs, message) => {
  expect(warnings(discourse('A | B | C | D', arcs).entry)).toEqual([expect.stringContaining(message)]);
});

test('markup stays text, and units without a head stay so', () => {
  const text = '<b> & "it" | 𠮷 </segment> | ]]>';
  const { item, trees } = back(discourse(text, '0 1:<"&_r _').entry);
  expect(unitsOf(item.text, trees.discourse!)).toBe(text);
  expect(trees.discourse!.units[1]).toMatchObject({ head: 1, relation: '<"&_r' });
  expect(write(discourse(text).entry).text).not.toMatch(/parent=|<group/);
});

test('the signals and secondary edges of an .rsd come back', () => {
  const [entry] = readSample('rsd').entries;
  const columns = (own) => writeText([own], { format: 'rsd' }).text.replace(/^((?:[^\t]*\t){5})[^\t]*/gm, '$1');
  expect(columns(back(entry))).toBe(columns(entry));
});
