/** Learning from corrections: its time beside parsing, and typing while it runs. */
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { learningJob } from '../../core/api/learn.ts';
import { isWorthLearning } from '../../core/parse/clauses/learn/lessons.ts';
import { seededRandom, shuffled } from '../../core/score/random.ts';
import { startApp } from '../e2e/app.ts';
import { bin, clauseworks, scratch } from '../support/cli.ts';
import { inOtherConvention } from '../support/convention.ts';
import { corpus, hasCorpora, readPath } from '../support/data.ts';
import { hcaOf } from '../support/lessons.ts';
import { figure, ms, percentile, skipped, timed } from './harness.ts';
import { keyToPaint } from './key-to-paint.ts';
import { largeProject } from './large-project.ts';

const folder = scratch();
const trees = join(folder, 'trees.hca');

function run(...args: string[]) {
  const { status, stderr } = clauseworks(...args);
  if (status !== 0) throw new Error(stderr);
}

function writeTrees() {
  const examples = ['dev.txt.features', 'ood_new3_hca_feature.txt']
    .flatMap((name) => readPath(corpus('hca', name)).entries)
    .filter(({ trees: { clauses } }) => clauses && isWorthLearning(clauses));
  const sample = shuffled(examples, seededRandom(1)).slice(0, 2000);
  if (sample.length < 2000) throw new Error(`The corpora have only ${sample.length} trees`);
  writeFileSync(trees, hcaOf(sample.map(({ item, trees }) => ({ item, tree: inOtherConvention(trees.clauses!) }))));
}

async function commands() {
  const parsing = await timed(() =>
    run('parse', trees, '--to', 'hca', '--device', 'cpu', '-o', join(folder, 'out.hca')),
  );
  const learning = await timed(() =>
    run('train', trees, '--parser', 'clauses', '--device', 'cpu', '-o', join(folder, 'model')),
  );
  const ratio = learning / parsing;
  const value = `${ms(learning)} and ${ms(parsing)}, ${ratio.toFixed(1)} ×`;
  figure('train on 2,000 trees, test included, against parse', value, { text: '5 ×', met: ratio <= 5 });
}

async function typing() {
  const { folder: made, project } = largeProject(2000, bin);
  const { page, close } = await startApp({ project, browser: true });
  const open = (name: string) => page.getByRole('navigation').getByRole('button', { name, exact: true }).click();
  try {
    await open('Models');
    await page.getByRole('tab', { name: 'Train' }).click();
    await page.getByRole('checkbox', { name: /^imported/ }).check();
    await page.getByRole('button', { name: 'Learn now' }).click();
    await open('Annotate');
    const slow = percentile(await keyToPaint(page, 15), 0.95);
    if (!(await page.getByText(learningJob).isVisible())) return skipped('key to paint', 'learning ended too soon');
    figure('key to paint while 2,000 trees are learnt, p95', ms(slow), { text: 'under 50 ms', met: slow < 50 });
  } finally {
    await close();
    rmSync(made, { recursive: true });
  }
}

if (hasCorpora) {
  writeTrees();
  await commands();
  await typing();
} else skipped('learning from corrections', 'the corpora are absent');
