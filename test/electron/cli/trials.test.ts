import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { clauseworks, scratch } from '../../support/cli.ts';
import { hcaOf, lessons } from '../../support/lessons.ts';
import { depFolder, treebank } from '../../support/treebank.ts';

const documents = depFolder(treebank(9, 1));
const jsonOf = (...args: string[]) => JSON.parse(clauseworks(...args, '--json').stdout);

test('cross-validation scores every document once for each seed, and needs no model', () => {
  const found = jsonOf('train', '--parser', 'graph', documents, '--folds', '3', '--seeds', '2', '--seed', '7');
  expect(found).toMatchObject({ items: 9, folds: [3, 3, 3], seeds: [7, 8] });
  expect([found.bySeed.las.values.length, found.byFold['rstParseval.full'].values.length]).toEqual([2, 3]);
});

test('the figure on --test is what score gives the model that is written, which has not seen the test', () => {
  const tested = lessons(12, { seed: 2, label: 'Proviso' });
  const others = lessons(20).filter(({ item }) => !tested.some((own) => own.item.text === item.text));
  const folder = scratch({
    'train.hca': hcaOf([...others, ...tested.slice(0, 4)]),
    'test.hca': hcaOf(tested),
  });
  const [input, held, model, parsed] = ['train.hca', 'test.hca', 'model', 'out.hca'].map((name) => join(folder, name));
  const run = clauseworks('train', '--parser', 'clauses', input, '--test', held, '--keep-units', '-o', model, '--json');
  expect(run.stderr).toMatch(new RegExp(`having a text of --test: 4 records[^]*learnt from ${others.length} trees`));
  clauseworks('parse', held, '--model', model, '--keep-units', '--to', 'hca', '-o', parsed);
  const { full } = jsonOf('score', held, parsed).rstParseval;
  expect(full).toBeLessThan(100);
  expect(JSON.parse(run.stdout).bySeed['rstParseval.full']).toEqual({ mean: full, deviation: null, values: [full] });
});

test('a trial that cannot be run writes no model', () => {
  const model = join(scratch(), 'model');
  const run = clauseworks('train', '--parser', 'graph', documents, '--folds', '10', '-o', model);
  expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining('fewer different texts than the 10 folds') });
  expect(existsSync(model)).toBe(false);
});
