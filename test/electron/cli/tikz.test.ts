import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { resourcePath } from '../../../electron/files/resources.ts';
import { clauseworks, scratch } from '../../support/cli.ts';

const runs = (program: string, ...args: string[]) => spawnSync(program, args).status === 0;
const installed = runs('xelatex', '--version') && runs('kpsewhich', 'ctex.sty', 'standalone.cls', 'tikz.sty');
if (!installed) console.warn('Skipped compiling TikZ: it needs xelatex with ctex, standalone and TikZ.');

const words = [
  '因为',
  '“研发”',
  'R&D',
  '涨',
  '了',
  '50%',
  '，',
  '所以',
  'α_1',
  '\\input{x}',
  '……',
  '①',
  'Ⅱ',
  '二○○○',
  '。',
];
const rows = words.map((word, at) => [at + 1, word, '_', 'X', '_', '_', at, at ? 'dep' : 'root', '_', '_'].join('\t'));
const sentence = join(scratch({ 's.conllu': `${rows.join('\n')}\n` }), 's.conllu');

test.runIf(installed).each([
  ['discourse', resourcePath('sample', 'night-library.dep')],
  ['dependency', sentence],
])('a Chinese %s tree compiles under xelatex, with a glyph for every character', (view, input) => {
  const cwd = scratch();
  expect(clauseworks('draw', input, '--view', view, '-o', join(cwd, 'tree.tex')).status).toBe(0);
  const { status, stdout } = spawnSync('xelatex', ['-halt-on-error', '-no-shell-escape', 'tree.tex'], { cwd });
  expect(status, `${stdout}`).toBe(0);
  const log = readFileSync(join(cwd, 'tree.log'), 'utf8');
  expect(log).toContain('Output written on tree.pdf (1 page)');
  expect(log.match(/^Missing character.*/gm)).toBeNull();
});
