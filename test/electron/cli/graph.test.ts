import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { clauseworks, scratch } from '../../support/cli.ts';
import { root } from '../../support/data.ts';

const [faulty, gold, sdp, trees] = ['faulty.amr', 'gold.amr', 'semantics.sdp', 'sentences.features'].map((name) =>
  join(root, 'resources/sample', name),
);
const scores = (predicted: string) =>
  JSON.parse(clauseworks('score', gold, predicted, '--clauses', trees, '--json').stdout);

test('repair mends the faults between clauses, and says what it did', () => {
  const out = join(scratch(), 'out.amr');
  const { status, stderr } = clauseworks('repair', faulty, '--clauses', trees, '-o', out);
  expect(status).toBe(0);
  expect(stderr).toContain('sample-1: C1 is the Condition clause of C2: replace :time with :condition');
  expect(stderr).toContain('2 repairs in 2 of 3 records');
  expect(scores(faulty).interClause.smatch.f1).toBeLessThan(70);
  expect(scores(out).interClause.smatch.f1).toBe(100);
});

test.each([gold, sdp])('repair writes sound graphs back as they were (%#)', (path) => {
  expect(clauseworks('repair', path, '--clauses', trees).stdout.trim()).toBe(readFileSync(path, 'utf8').trim());
});

test('repair lists its proposals, and refuses a file without graphs', () => {
  const rows = clauseworks('repair', faulty, '--clauses', trees, '--list').stdout.trim().split('\n');
  expect(rows.at(-1)).toBe('sample-14\tamr\tC2 is the Reason clause of C1\tswap the arguments of cause-01\tyes');
  expect(clauseworks('repair', trees, '--clauses', trees)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('has no graphs'),
  });
});

test('draw writes an AMR against its gold, by clause, with a clause folded', () => {
  const { stdout } = clauseworks('draw', faulty, '--id', 'sample-1', '--clauses', trees, '--gold', gold, '--fold', '5');
  for (const text of ['<svg', '>:condition<', '>:time<', 'stroke-dasharray', '>C4<', '>2 nodes<'])
    expect(stdout).toContain(text);
});

test.each([
  [sdp, 'out.tex', '\\begin{tikzpicture}'],
  [trees, 'out.tex', '\\textbf{Condition}'],
  [gold, 'out.png', 'PNG'],
])('draw takes the kind of image from the name (%#)', (path, name, mark) => {
  const out = join(scratch(), name);
  expect(clauseworks('draw', path, '--id', 'sample-1', '-o', out).status).toBe(0);
  expect(readFileSync(out, 'latin1')).toContain(mark);
});

test('draw names an item that is not there', () => {
  expect(clauseworks('draw', gold, '--id', 'nine')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no item nine'),
  });
});
