// Converts all of GUM's .rs4 beside PyPI's rst2dep, measures the other conversions, and times the editor.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GrowingTree } from '../../core/discourse/completion.ts';
import { writeText } from '../../core/index.ts';
import { chromiumPath, electronPath, itemOpen, press, startApp } from '../e2e/app.ts';
import { clauseworks, scratch } from '../support/cli.ts';
import { corpus, hasCorpora, readPath } from '../support/data.ts';
import { longDocument } from '../support/discourse.ts';
import { figure, hasPythonModule, ms, percentile, python, skipped, timed } from './harness.ts';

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
  // It loads Stanza, which is slow the first time.
  spawnSync(python, ['-c', 'import rst2dep']);
  const peer = await timed(() => {
    const args = ['-m', 'rst2dep', join(source, '*.rs4'), '-f', 'rs4', '--outdir', theirs];
    const { status, stderr } = spawnSync(python, args, { encoding: 'utf8' });
    if (status !== 0) throw new Error(stderr);
  });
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

/** What the relations add: the same documents and units, joined by the marker rules alone, or each to the one before. */
function floors() {
  const ids = new Set(readdirSync(corpus('gum/rst/gdtb/pdtb/gold/00')));
  const { entries } = readPath(corpus('gum/rst/dependencies'));
  const hits = entries
    .filter(({ item }) => ids.has(item.id))
    .flatMap(({ item, trees }) => {
      const { units } = trees.discourse!;
      const arcs = new GrowingTree(
        item.text,
        units.map(({ span }) => span),
        undefined,
      ).finish();
      return units.map(({ head }, at) => [head === arcs[at].head, head === at]);
    });
  ['the rules alone', 'the unit before'].forEach((name, at) =>
    figure(`  UAS of ${name}`, ((100 * hits.filter((hit) => hit[at]).length) / hits.length).toFixed(1)),
  );
}

/** From each key to the end of the frame that shows it, in a short document and a long one. */
async function editor() {
  if (!chromiumPath && !electronPath) return skipped('the editor', 'there is no browser');
  const sizes = [20, 500];
  const files = sizes.map((size) => [
    `units-${size}.dep`,
    writeText([longDocument(size).entry], { format: 'dep' }).text,
  ]);
  const project = join(scratch(), 'p');
  run('import', project, scratch(Object.fromEntries(files)));
  const { page, close } = await startApp({ project });
  const actions = { moving: ['ArrowDown', 'Shift+ArrowDown'], editing: ['x', 'ArrowDown'] };
  try {
    for (const size of sizes) {
      await itemOpen(page, `units-${size}`);
      for (const [name, keys] of Object.entries(actions)) {
        await press(page, 'Home', 'ArrowDown');
        const times: number[] = [];
        for (let at = 0; at < 60; at++) {
          await page.evaluate(`window.painted = new Promise((done) => 
            addEventListener('keydown', function on({ key, timeStamp }) {
              if (key === 'Shift') return;
              removeEventListener('keydown', on);
              requestAnimationFrame(() => setTimeout(() => done(performance.now() - timeStamp)));
            })); 0`);
          await press(page, keys[at % keys.length]);
          times.push(await page.evaluate('window.painted'));
        }
        const slow = percentile(times, 0.95);
        const target = size === 500 ? { text: 'under 50 ms', met: slow < 50 } : undefined;
        figure(
          `editor, ${size} units, ${name}: key to paint, median and p95`,
          `${ms(percentile(times, 0.5))}, ${ms(slow)}`,
          target,
        );
      }
      await press(page, 'PageDown');
    }
  } finally {
    await close();
  }
}

await editor();
if (hasCorpora) {
  await rst();
  pdtb("GUM's PDTB layer, GUM's units", 'gum/rst/gdtb/pdtb/gold', '--units', corpus('gum/rst/dependencies'));
  floors();
  pdtb("GUM's PDTB layer, built-in units", 'gum/rst/gdtb/pdtb/gold');
  pdtb('ted-zh-16, built-in units', 'ted-zh-16/Ann16');
} else skipped('discourse', 'the corpora are absent');
