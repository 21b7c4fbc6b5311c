import { cpSync, existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { clauseworks, scratch } from '../../support/cli.ts';
import { root } from '../../support/data.ts';
import { hcaOf, lessons } from '../../support/lessons.ts';

const unfinished = '{"id":"bare","text":"No tree here."}\n';
const folder = scratch({
  'en.hca': hcaOf(lessons(60)) + unfinished + hcaOf(lessons(1, { language: 'zh' })),
  'zh.hca': hcaOf(lessons(60, { language: 'zh' })),
  'two.hca': hcaOf(lessons(2, { language: 'zh' })),
  'en.txt': 'if the cook washes the pans , my aunt sells a horse .\n',
  'zh.txt': '如果厨师洗碗，姑姑卖马。\n',
});
const at = (...names: string[]) => join(folder, ...names);
const train = (input: string, out: string, ...more: string[]) =>
  clauseworks('train', at(input), '--parser', 'clauses', '-o', at(out), ...more);
const parse = (input: string, model: string) => clauseworks('parse', at(input), '--model', at(model), '--to', 'hca');

function changed(model: string, copy: string, change: object) {
  cpSync(at(model), at(copy), { recursive: true });
  const path = at(copy, 'manifest.json');
  writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(path, 'utf8')), ...change }));
  return copy;
}

let trained: ReturnType<typeof train>;
beforeAll(() => void (trained = train('en.hca', 'en')));

test('an own label is learnt over the shipped network, with a curve, and what was left out is said', () => {
  expect(trained.stdout).toMatch(
    /learnt from 60 trees over en-clauses, adding Premise[^]*none \(en-clauses\)[^]*48 trees/,
  );
  expect(trained.stderr).toMatch(/no clause tree.*1 record, first bare[^]*not being in English: 1 record/);
  const { stdout, stderr } = parse('en.txt', 'en');
  expect(stdout).toContain('"relation":"Condition","label":"Premise"');
  expect(stderr).not.toContain('warning');
});

test('over another version of its base, a model learns its trees again, and says so', () => {
  const later = changed('en', 'later', { base: 'an earlier one' });
  // Whatever its weights were, they are not needed.
  writeFileSync(at(later, 'weights.json.gz'), '');
  const { stdout, stderr } = parse('en.txt', later);
  expect(stdout).toBe(parse('en.txt', 'en').stdout);
  expect(stderr).toContain('learns its trees again over en-clauses');
  rmSync(at(later, 'trees.hca'));
  expect(parse('en.txt', later)).toMatchObject({ status: 2, stderr: expect.stringMatching(/trees.hca is missing/) });
});

test('Chinese trees correct the Chinese rules; the same seed gives the same model, from its own trees too', () => {
  expect(JSON.parse(train('zh.hca', 'zh', '--json').stdout)).toMatchObject({
    base: 'zh-clauses',
    heldOut: { better: true },
  });
  expect(parse('zh.txt', 'zh').stdout).toContain('Premise');
  const first = readFileSync(at('zh', 'manifest.json'), 'utf8');
  expect(train('zh/trees.hca', 'zh').status).toBe(0);
  expect(readFileSync(at('zh', 'manifest.json'), 'utf8')).toBe(first);
  expect(parse('zh.txt', changed('zh', 'zh-0', { evidence: 0 })).stdout).toContain('Premise');
});

test('a model that is not clearly better parses as its base does', () => {
  expect(train('two.hca', 'two').stderr).toContain('not clearly better than zh-clauses');
  const { stdout, stderr } = parse('zh.txt', 'two');
  expect(stdout).toBe(clauseworks('parse', at('zh.txt'), '--to', 'hca').stdout);
  expect(stderr).toContain('so it parses as that does');
});

test('a base that is not shipped travels inside the model', () => {
  cpSync(join(root, 'resources/models/zh-clauses'), at('shipped'), { recursive: true });
  const own = changed('shipped', 'own', { version: 'ours' });
  expect(train('zh.hca', `${own}/inside`, '--base', at(own)).stderr).toContain('needs a folder of its own');
  train('zh.hca', 'over-own', '--base', at(own));
  rmSync(at(own), { recursive: true });
  renameSync(at('over-own'), at('moved'));
  expect(train('zh.hca', 'moved', '--base', at('moved')).stdout).toContain('over own');
  expect(parse('zh.txt', 'moved')).toMatchObject({
    stdout: expect.stringContaining('Premise'),
    stderr: expect.not.stringContaining('warning'),
  });
  train('zh.hca', 'moved');
  expect(existsSync(at('moved', 'base'))).toBe(false);
});

test('what cannot be learnt is refused with its cause', () => {
  expect(train('en.txt', 'none')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no clause tree to learn from'),
  });
  expect(train('zh.hca', 'none', '--base', 'zh').stderr).toContain('zh is no model for clause trees');
  expect(train('zh.hca', '.').stderr).toContain('holds other files');
  expect(existsSync(at('none'))).toBe(false);
});
