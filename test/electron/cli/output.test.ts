import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeText } from '../../../core/index.ts';
import { clauseworks, scratch } from '../../support/cli.ts';
import { fixture } from '../../support/data.ts';
import { longDocument } from '../../support/discourse.ts';

function inPlace() {
  const folder = scratch({ 'old.txt': 'An earlier result.\n' });
  cpSync(fixture('cases/in-place'), folder, { recursive: true });
  const contents = () => readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'latin1')]);
  return { at: (name) => join(folder, name), contents };
}

test.each([
  ['an unreadable input', 'gbk.txt', 'text', 'gbk.txt'],
  ['another file, when nothing could be read', 'gbk.txt', 'text', 'old.txt'],
  ['another file, when only a heading could be written', 'gbk.txt', 'sdp', 'old.txt'],
  ['an input with one bad record', 'typo.features', 'hca-features', 'typo.features'],
  ['another file, when the format holds none of the records', 'old.txt', 'penman', 'gbk.txt'],
])('convert leaves untouched %s', (_, input, format, output) => {
  const { at, contents } = inPlace();
  const before = contents();
  const { status, stderr } = clauseworks('convert', at(input), '--to', format, '-o', at(output));
  expect(contents()).toEqual(before);
  expect(stderr).toContain(`${output} is untouched`);
  expect(status).toBe(1);
});

test('an input in which no record is found is not emptied', () => {
  const path = join(scratch({ 'g.amr': '# A comment, and no graph yet\n' }), 'g.amr');
  const { status } = clauseworks('convert', path, '--to', 'penman', '-o', path);
  expect([status, readFileSync(path, 'utf8')]).toEqual([1, '# A comment, and no graph yet\n']);
});

test('the records that could be read replace another file, and it is said', () => {
  const { at } = inPlace();
  const { status, stderr } = clauseworks('convert', at('typo.features'), '--to', 'text', '-o', at('old.txt'));
  expect(readFileSync(at('old.txt'), 'utf8')).toBe('We stay\n');
  expect(stderr).toMatch(/replaced .*old\.txt: 19 bytes became 8 bytes/);
  expect(status).toBe(1);
});

test('a run without errors replaces even its input', () => {
  const { at } = inPlace();
  const { status } = clauseworks(
    'convert',
    at('gbk.txt'),
    '--encoding',
    'gb18030',
    '--to',
    'text',
    '-o',
    at('gbk.txt'),
  );
  expect([status, readFileSync(at('gbk.txt'), 'utf8').slice(0, 2)]).toEqual([0, '因为']);
});

test('repair keeps its input when a graph cannot be read', () => {
  const { at } = inPlace();
  cpSync(fixture('cases/stray-bracket.amr'), at('g.amr'));
  const clauses = fixture('cases/astral.features');
  const { status } = clauseworks('repair', at('g.amr'), '--clauses', clauses, '-o', at('g.amr'));
  expect([status, readFileSync(at('g.amr'))]).toEqual([1, readFileSync(fixture('cases/stray-bracket.amr'))]);
});

test('ids that are too long or that Windows reserves become names that any system takes', () => {
  const record = JSON.parse(readFileSync(fixture('cases/long-chinese-id.hca'), 'utf8'));
  const ids = [record.id, '文'.repeat(200), 'CON', 'nul', 'aux.1', 'console'];
  const folder = scratch();
  writeFileSync(join(folder, 'in.hca'), ids.map((id) => JSON.stringify({ ...record, id })).join('\n'));
  expect(clauseworks('convert', join(folder, 'in.hca'), '--to', 'dep', '-o', join(folder, 'out')).status).toBe(0);
  const stems = ['CON_', 'aux_.1', 'console', 'nul_', `${'文'.repeat(66)}-2`, '文'.repeat(66)];
  expect(readdirSync(join(folder, 'out')).sort()).toEqual(stems.map((stem) => `${stem}.dep`));
});

test.skipIf(!existsSync('/dev/full'))('a full disk gets a message', () => {
  const { status, stderr } = clauseworks('convert', inPlace().at('old.txt'), '--to', 'text', '-o', '/dev/full');
  expect([status, stderr]).toEqual([1, 'error: the disk is full; free some space (/dev/full)\n']);
});

const manyNodes = Array.from({ length: 2999 }, (_, at) => `:op${at + 1} (n${at} / thing)`).join(' ');

test.each([
  ['long.dep', writeText([longDocument(5000).entry], { format: 'dep' }).text, 'out.png', 'the limit is 30,000 a side'],
  ['wide.amr', `# ::id g\n# ::snt and\n(a / and ${manyNodes})`, 'out.svg', 'at most 600'],
])('draw refuses %s, and names the limit', (name, text, out, limit) => {
  const folder = scratch({ [name]: text });
  const { status, stderr } = clauseworks('draw', join(folder, name), '-o', join(folder, out));
  expect([status, stderr, readdirSync(folder)]).toEqual([1, expect.stringContaining(limit), [name]]);
});
