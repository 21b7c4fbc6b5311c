import { expect, it } from 'vitest';
import { problemsOf } from '../../../core/discourse/checks.ts';
import { splitUnit } from '../../../core/discourse/edits.ts';
import { acceptedLabel, builtInSets, intoSet, setNamed } from '../../../core/discourse/relations/sets.ts';
import { readText, writeText } from '../../../core/formats/in-memory.ts';
import { linkTest } from '../../../core/team/query.ts';
import { withCorpora } from '../../support/corpora.ts';
import { corpus, readPath } from '../../support/data.ts';
import { arcsOf, discourse } from '../../support/discourse.ts';

const own = { name: 'set-0a1b2c3d', title: 'Songs', relations: [{ label: 'Contrast' }, { label: 'refrain' }] };
const sets = [...builtInSets, own];
const { tree } = discourse('We sang | but they slept | to rest and we left', '0 1:contrast 2:enablement');

it.each([
  ['scidtb', 'Enablement', 'enablement'],
  ['scidtb', 'Reasn', undefined],
  ['scidtb', 'ROOT', undefined],
  ['hit-cdtb', '直接因果', '直接因果'],
])('%s takes %s as %s', (set, label, spelt) => expect(acceptedLabel(setNamed(sets, set), label)).toBe(spelt));

it('marks the labels that are foreign to a chosen set', () => {
  const chosen = intoSet(tree, own.name, sets);
  expect(arcsOf(chosen)).toBe('0 1:Contrast 2:enablement');
  expect(problemsOf(chosen, own)).toEqual([
    { kind: 'foreign', unit: 3, message: 'unit 3 is labelled enablement, which is not in Songs' },
  ]);
});

it.each([['unified'], ['unified', own.name], ['unified', 'gum', 'unified'], [own.name]])(
  'has its labels again after a visit to %s',
  (...names) => {
    expect([...names, 'scidtb'].reduce((now, name) => intoSet(now, name, sets), tree)).toEqual(tree);
  },
);

it('guesses no foreign label in a split', () => {
  const whole = discourse('It rained | We sang , and they slept', '0 1:contrast');
  const split = (set) => splitUnit(whole.tree, whole.text, whole.text.indexOf('and'), set).tree.units[2].relation;
  expect([split(setNamed(sets, 'scidtb')), split(own)]).toEqual(['joint', '']);
});

it.each([
  ['label,unified\nEnablement,causality\n', 'enablement'],
  ['"Goal, wide",causality\n', 'goal, wide'],
])('maps by the table %j', (map, label) => {
  const entry = { ...discourse('a | b').entry, trees: { discourse: discourse('a | b', '0 1:enablement').tree } };
  const dep = writeText([entry], { format: 'dep' }).text.replace('enablement', label);
  const options = { format: 'dep', files: { map }, choices: { labels: 'unified', relations: 'map' } };
  expect(arcsOf(readText(dep, options).entries[0].trees.discourse)).toBe('0 1:causality');
});

it('finds a Chinese label by its beginning, and an English one only by whole parts', () => {
  const finds = (relation, label) => linkTest({ relation })({ relation: label, depth: 1 });
  expect([finds('因果', '因果关系'), finds('cont', 'contrast')]).toEqual([true, false]);
});

withCorpora('published trees', () => {
  it.each(['scidtb/dev/gold', 'cdtb/dev', 'scicdtb', 'gcdt/data/rsd', 'gum/rst/dependencies'])(
    '%s has no foreign label',
    (folder) => {
      const trees = readPath(corpus(folder)).entries.map(({ trees }) => trees.discourse);
      const problems = trees.flatMap((one) => problemsOf(one, setNamed(sets, one.relationSet)));
      expect(trees.length).toBeGreaterThan(10);
      expect(problems.filter(({ kind }) => kind === 'foreign')).toEqual([]);
    },
  );
});
