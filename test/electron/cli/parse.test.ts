import { cpSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { clauseOfTokens, rootsOf } from '../../../core/hca/tree.ts';
import { pulled } from '../../../electron/cli/parsing.ts';
import { resourcePath } from '../../../electron/files/resources.ts';
import { clauseworks, scratch } from '../../support/cli.ts';
import { structureOf } from '../../support/notation.ts';

const lines = ['If it rains, we will stay at home.', 'The lamp went out.', 'We knocked twice, but nobody answered.'];
const folder = scratch({
  'plain.txt': lines.join('\n'),
  'long.txt': Array.from({ length: 211 }, (_, at) => lines[at % 3]).join('\n'),
  'windows.TXT': `\ufeff${lines.join(' \r\n\r\n')}\r\n`,
  'mixed.txt': '因为下雨，我们没去。\nIt rained.\n天晴了，可是很冷。',
  'cut.features':
    '# ::id a\n# ::sentence we left early because it rained\n# ::clause_index ["0", "0", "1", "1", "1", "1"]\n',
});

function parse(file: string, ...flags: string[]) {
  const { stdout, ...rest } = clauseworks('parse', join(folder, file), '--to', 'hca', ...flags);
  return { ...rest, records: stdout.split('\n').flatMap((line) => (line ? JSON.parse(line) : [])) };
}

test.each(['plain.txt', 'windows.TXT'])('%s is segmented and parsed', (file) => {
  const { status, records, stderr } = parse(file, '--device', 'cpu');
  expect([status, ...records.map(({ clauses }) => structureOf(clauses))]).toEqual([
    0,
    '2[Condition 1]',
    '1',
    'But(1, 2)',
  ]);
  expect(stderr).toContain('3 records parsed by en-clauses on the CPU');
});

test('a long input comes out the same, in order, on one thread or several', () => {
  const [one, several] = ['1', '3'].map((threads) => parse('long.txt', '--device', 'cpu', '--threads', threads));
  expect([several.status, several.records.length, several.records]).toEqual([0, 211, one.records]);
});

test('--keep-units attaches the clauses of the input, even odd ones', () => {
  const [{ clauses }] = parse('cut.features', '--keep-units').records;
  expect([clauseOfTokens(clauses), rootsOf(clauses).length]).toEqual([[0, 0, 1, 1, 1, 1], 1]);
});

test('shards divide the records, numbered from 1 or from 0', () => {
  const ids = (shard: string) => parse('plain.txt', '--shard', shard).records.map(({ id }) => id);
  expect(['1/2', '2/2', '0/2'].map(ids)).toEqual([['plain-1', 'plain-3'], ['plain-2'], ['plain-2']]);
});

test("each sentence goes to its script's model", () => {
  const { status, records, stderr } = parse('mixed.txt');
  expect([status, ...records.map(({ clauses }) => structureOf(clauses))]).toEqual([0, '2[Reason 1]', '1', 'But(1, 2)']);
  expect(stderr).toContain('zh-clauses');
});

test.each([
  [['--shard', '3/2'], 'Give I/N'],
  [['--model', 'nonesuch'], 'there is no model nonesuch'],
  [['--model', folder], 'is not a model'],
  [['--to', 'penman'], 'holds no clause or discourse trees'],
  [['--to', 'dep', '--model', 'en-clauses'], 'which dep cannot hold'],
])('%j is a wrong call', (flags, message) => {
  expect(parse('plain.txt', ...flags)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});

describe('a copy of the model', () => {
  const change = (path: string, edit) => writeFileSync(path, edit(readFileSync(path)));
  test.each([
    ['tagger.weights', (path) => truncateSync(path, 1000), 'tagger.weights is missing or damaged'],
    [
      'tagger.weights',
      (path) => change(path, (bytes) => bytes.fill(0, 5000, 6000)),
      'tagger.weights is missing or damaged',
    ],
    ['spans.onnx', (path) => truncateSync(path, 1000), 'spans.onnx is missing or damaged'],
    ['tokenizer.json', (path) => writeFileSync(path, '{}'), 'tokenizer.json is damaged'],
    [
      'manifest.json',
      (path) => change(path, (bytes) => `${bytes}`.replace('"Time"', '"When"')),
      'another set of relations',
    ],
  ])('with a damaged %s is refused by name', (file, damage, message) => {
    const copy = scratch();
    cpSync(resourcePath('models', 'en-clauses'), copy, { recursive: true });
    damage(join(copy, file));
    expect(parse('plain.txt', '--model', copy)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  });

  test('that is damaged is refused by name on several threads too', () => {
    const copy = scratch();
    cpSync(resourcePath('models', 'en-clauses'), copy, { recursive: true });
    truncateSync(join(copy, 'spans.onnx'), 1000);
    const { status, stderr } = parse('long.txt', '--model', copy, '--device', 'cpu', '--threads', '2');
    expect([status, stderr]).toEqual([2, expect.stringContaining('spans.onnx is missing or damaged')]);
  });
});

test('output begins before the input has been read', async () => {
  let read = 0;
  async function* chunks() {
    for (; read < 100; read++) yield Array.from({ length: 50 }, (_, at) => 50 * read + at);
  }
  function* write(records: Iterable<number>) {
    for (const record of records) yield `${record}`;
  }
  const ahead: number[] = [];
  for await (const piece of pulled(chunks(), write)) ahead.push(50 * read - +piece);
  expect([ahead.length, Math.max(...ahead) < 200]).toEqual([5000, true]);
});
