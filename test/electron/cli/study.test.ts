import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { clauseworks, scratch } from '../../support/cli.ts';
import { root } from '../../support/data.ts';

const [faulty, sdp, trees] = ['faulty.amr', 'semantics.sdp', 'sentences.features'].map((name) =>
  join(root, 'resources/sample', name),
);
const project = join(scratch(), 'p');
const stats = (...args: string[]) => JSON.parse(clauseworks('stats', ...args, '--json').stdout);
const found = (...args: string[]) =>
  JSON.parse(clauseworks('search', project, ...args, '--json').stdout).hits.map(
    ({ item, relation }) => `${item} ${relation}`,
  );

beforeAll(() => void clauseworks('import', project, trees, faulty, sdp));

test('stats counts relations against edges, as JSON and as a table', () => {
  const { relationEdges, relationAgreement } = stats(faulty, '--clauses', trees);
  expect(relationEdges).toContainEqual({ relation: 'Condition', edge: ':time', count: 1, agrees: false });
  expect(relationEdges).toContainEqual({ relation: 'But', edge: 'contrast-01', count: 1, agrees: true });
  expect(relationAgreement).toMatchObject({ sentences: 3, count: 6, agreeing: 4 });
  expect(clauseworks('stats', sdp, '--clauses', trees, '--format', 'latex').stdout).toContain('\\_but\\_c');
  expect(clauseworks('stats', trees, '--clauses', trees)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no graphs'),
  });
});

test('stats splits by a field of the graphs', () => {
  const text = readFileSync(faulty, 'utf8').replace('::id sample-14', '$&\n# ::genre news');
  const { relationEdgesBy } = stats(join(scratch({ 'g.amr': text }), 'g.amr'), '--clauses', trees, '--by', 'genre');
  expect(relationEdgesBy.map(({ value, relationAgreement }) => [value, relationAgreement.count])).toEqual([
    ['news', 1],
    ['(none)', 5],
  ]);
});

test('search finds by the graph, alone or within a relation’s clause', () => {
  expect(found('--relation', 'Condition', '--role', 'no :condition')).toEqual(['sample-1 Condition']);
  expect(found('--edge', 'cause-01')).toEqual(['sample-14 Reason']);
  expect(found('--concept', 'gale')).toEqual(['sample-14 undefined']);
  expect(found('--relation', 'Condition', '--concept', 'ferry')).toEqual([]);
});

test('stats and repair obey a project’s rulings', () => {
  writeFileSync(join(project, 'edge-agreement.csv'), 'amr,Condition,:time,yes\n');
  expect(stats(faulty, '--clauses', trees, '--project', project).relationAgreement.agreeing).toBe(5);
  expect(clauseworks('repair', faulty, '--clauses', trees, '--project', project).stderr).toContain('1 repair in');
});

test('draw puts the tree and both graphs in one figure', () => {
  const { stdout } = clauseworks('draw', trees, '--id', 'sample-1', '--graphs', sdp, '--graphs', faulty);
  expect(stdout.match(/\([abc]\) [\w ]+/g)).toEqual(['(a) Clause tree', '(b) AMR', '(c) Semantic dependencies ']);
  expect(clauseworks('draw', faulty, '--view', 'figure').stderr).toContain('needs a clause tree and a graph');
});
