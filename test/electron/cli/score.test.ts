import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { clauseworks, scratch } from '../../support/cli.ts';
import { root } from '../../support/data.ts';
import { conlluOf } from '../../support/parses.ts';

const sample = (name) => join(root, 'resources/sample', name);
const withCycle = conlluOf('a/NN/2/nsubj b/VB/1/conj', 'cycle') + conlluOf('We/PRP/2/nsubj won/VBD/0/root', 'fine');

test('silver trees are written, then scored against the gold, and unpaired items are named', () => {
  const out = join(scratch(), 'silver.hca');
  expect(clauseworks('silver', sample('parses.ptb'), '--to', 'hca', '-o', out)).toMatchObject({
    status: 0,
    stderr: '',
  });
  const { status, stdout, stderr } = clauseworks('score', sample('sentences.features'), out, '--json');
  const json = JSON.parse(stdout);
  expect([status, json.items, json.onlyPredicted]).toEqual([0, 11, ['sample-30']]);
  expect(json.boundary).toEqual({ p: 100, r: 100, f1: 100 });
  expect(Object.keys(json.parseval)).toEqual(['span', 'nuclearity', 'relation', 'full']);
  expect(json.details.clauses.confusion.Reason).toEqual({ Time: 1 });
  expect(stderr).toContain(`left out 1 item only in ${out}: sample-30`);
});

test('a malformed parse makes the status 1, and the rest is written', () => {
  const folder = scratch({ 'in.conllu': withCycle });
  const { status, stdout, stderr } = clauseworks('silver', join(folder, 'in.conllu'), '--to', 'hca-features');
  expect([status, stdout.match(/::id .*/g)]).toEqual([1, ['::id fine']]);
  expect(stderr).toMatch(/in\.conllu:1: error: cycle: the heads form a cycle/);
});

test('files with nothing to work on say so', () => {
  const [parses, trees] = [sample('parses.ptb'), sample('sentences.features')];
  expect(clauseworks('score', trees, parses)).toMatchObject({ status: 1, stdout: '' });
  const silver = clauseworks('silver', trees, '--to', 'hca');
  expect([silver.status, silver.stderr]).toEqual([1, expect.stringContaining('30 items with no dependency or')]);
});

test('importing parses fills the silver layers, which can be counted and scored', () => {
  const folder = scratch({ 'more.conllu': withCycle });
  const project = join(folder, 'project');
  const imported = clauseworks(
    'import',
    project,
    sample('parses.conllu'),
    sample('parses.ptb'),
    join(folder, 'more.conllu'),
  );
  expect(imported.stdout).toContain('13 trees in silver-dependency, 12 trees in silver-constituency');
  expect(imported.stderr).toContain('cycle gets no silver tree');
  const stats = clauseworks('stats', project, '--layer', 'silver-dependency', '--json');
  expect(JSON.parse(stats.stdout)).toMatchObject({ sentences: 13, clauses: 32, unannotated: 1 });
  expect(clauseworks('stats', project)).toMatchObject({ status: 2, stderr: expect.stringContaining('--layer') });
  const layers = ['--gold-layer', 'silver-dependency', '--layer', 'silver-constituency'];
  expect(clauseworks('score', project, project, ...layers).stdout).toMatch(/^Boundary +100\.0 +100\.0 +100\.0/m);
});

test('a parse is drawn with its text escaped', () => {
  const folder = scratch({ 'in.ptb': '(S (NP (NN <b>&)) (VP (VBZ goes)))' });
  const out = join(folder, 'out.svg');
  expect(clauseworks('draw', join(folder, 'in.ptb'), '--view', 'constituency', '-o', out).status).toBe(0);
  expect(readFileSync(out, 'utf8')).not.toContain('<b>');
  expect(readFileSync(out, 'utf8')).toMatch(/>VP<.*>goes</s);
});

test('a sentence in which a segmenter marks nothing counts as one clause, and so as a miss', () => {
  const rows = (id, mark) => `# sent_id = ${id}\n1\t${id}${'\t_'.repeat(8)}\n2\tgo${'\t_'.repeat(7)}\t${mark}\n\n`;
  const folder = scratch({
    'gold.conllu': rows('a', 'BeginSeg=Yes') + rows('b', 'BeginSeg=Yes'),
    'predicted.conllu': rows('a', 'BeginSeg=Yes') + rows('b', '_'),
  });
  const { stdout } = clauseworks('score', join(folder, 'gold.conllu'), join(folder, 'predicted.conllu'), '--json');
  expect(JSON.parse(stdout)).toMatchObject({ items: 2, boundary: { p: 100, r: 50 } });
});

test('a project’s layers are scored on their own graphs, and on no other layer’s', () => {
  const folder = scratch({
    'x.features': '# ::id s1\n# ::sentence We left\n# ::clause_index ["0", "0"]',
    'x.amr': '# ::id s1\n# ::snt We left\n(l / leave-11 :ARG0 (w / we))',
  });
  const project = join(scratch(), 'p');
  clauseworks('import', project, folder);
  clauseworks('import', project, join(folder, 'x.features'), '--layer', 'other');
  const scored = (layer) => {
    const flags = ['--gold-layer', 'imported', '--layer', layer, '--json'];
    const { clause, smatch } = JSON.parse(clauseworks('score', project, project, ...flags).stdout);
    return [clause.f1, smatch?.f1];
  };
  expect([scored('other'), scored('imported')]).toEqual([
    [100, undefined],
    [100, 100],
  ]);
});

test('several systems share a table, with tests, a CSV of errors, and tables in other formats', () => {
  const folder = scratch();
  const [gold, silver, errors] = [sample('sentences.features'), join(folder, 'silver.hca'), join(folder, 'errors.csv')];
  clauseworks('silver', sample('parses.ptb'), '--to', 'hca', '-o', silver);
  const alone = JSON.parse(clauseworks('score', gold, silver, '--json').stdout);
  const { status, stdout, stderr } = clauseworks('score', gold, silver, gold, '--json', '--errors', errors);
  const { systems, comparison } = JSON.parse(stdout);
  expect([status, systems[0]]).toEqual([0, { name: 'silver.hca', ...alone }]);
  expect(systems[1]).toMatchObject({ name: 'sentences.features', items: 11, rstParseval: { full: 100 } });
  expect(comparison.clauses.tests[0].difference).toBeCloseTo(alone.rstParseval.full - 100, 1);
  expect(stderr).toMatch(/left out \d+ items that silver\.hca lacks/);
  const rows = readFileSync(errors, 'utf8').trim().split('\r\n');
  expect(rows.length - 1).toBe(comparison.clauses.errors.all['silver.hca']);

  clauseworks('score', gold, silver, silver, '-o', join(folder, 'table.tex'));
  expect(readFileSync(join(folder, 'table.tex'), 'utf8')).toMatch(/multicolumn\{2\}\{c\}\{.*silver\.hca \(2\)\}/);
  const misspelt = clauseworks('score', gold, silver, '--metric', 'las');
  expect(misspelt).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining('rstParseval.full') });
  const unfit = clauseworks('score', gold, silver, sample('parses.ptb'), '--format', 'markdown');
  expect(unfit).toMatchObject({ status: 1, stdout: expect.stringContaining('| silver.hca F1 |') });
});
