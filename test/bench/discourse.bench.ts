// Converts all of GUM's .rs4 beside PyPI's rst2dep, and measures the conversion of PDTB relations.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { clauseworks, scratch } from '../support/cli.ts';
import { corpus, hasCorpora } from '../support/data.ts';
import { figure, hasPythonModule, ms, python, skipped, timed } from './harness.ts';

function run(...args: string[]) {
  const result = clauseworks(...args);
  if (result.status !== 0) throw new Error(result.stderr);
  return result;
}

const arcsIn = (folder: string) =>
  readdirSync(folder)
    .sort()
    .flatMap((name) => readFileSync(join(folder, name), 'utf8').trim().split('\n'))
    .map((row) => row.split('\t').slice(6, 8).join(' '));

async function rst() {
  const [source, ours, theirs] = [corpus('gum/rst/rstweb'), scratch(), scratch()];
  const own = await timed(() => run('convert', source, '--to', 'rsd', '-o', ours), 3);
  const [written, gold] = [ours, corpus('gum/rst/dependencies')].map(arcsIn);
  const same = written.filter((arc, at) => arc === gold[at]).length;
  figure('GUM .rs4 to .rsd, the whole command', ms(own));
  figure('  heads and labels as published', `${same} of ${gold.length}`, { text: 'all', met: same === gold.length });
  if (!hasPythonModule('rst2dep')) return skipped('rst2dep', 'not installed (pip install rst2dep)');
  const peer = await timed(() => {
    const args = ['-m', 'rst2dep', join(source, '*.rs4'), '-f', 'rs4', '--outdir', theirs];
    const { status, stderr } = spawnSync(python, args, { encoding: 'utf8' });
    if (status !== 0) throw new Error(stderr);
  }, 2);
  const starts = [
    await timed(() => run('--version'), 3),
    await timed(() => spawnSync(python, ['-c', 'import rst2dep'])),
  ];
  figure('  rst2dep, the whole command', ms(peer));
  figure('  times as fast', (peer / own).toFixed(1), { text: 'at least 10', met: peer / own >= 10 });
  figure("  times as fast, less each program's start", ((peer - starts[1]) / (own - starts[0])).toFixed(1));
}

function pdtb(name: string, path: string, ...flags: string[]) {
  const out = scratch();
  const { stderr } = run('convert', corpus(path), ...flags, '--to', 'dep', '-o', out);
  figure(`${name}: relations that survive`, /[\d,]+ of .*%\)/.exec(stderr)![0].replace(/ source.* /, ' '));
  if (!path.startsWith('gum')) return;
  const { uas } = JSON.parse(run('score', corpus('gum/rst/dependencies'), out, '--json').stdout);
  figure("  UAS against GUM's .rsd", uas.toFixed(1));
}

if (hasCorpora) {
  await rst();
  pdtb("GUM's PDTB layer, GUM's units", 'gum/rst/gdtb/pdtb/gold', '--units', corpus('gum/rst/dependencies'));
  pdtb("GUM's PDTB layer, built-in units", 'gum/rst/gdtb/pdtb/gold');
  pdtb('ted-zh-16, built-in units', 'ted-zh-16/Ann16');
} else skipped('discourse', 'the corpora are absent');
